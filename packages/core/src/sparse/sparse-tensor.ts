// Sparse rows as a tensor. Every pass takes time in step with the non-zeros.
import { SumLayout } from '../exact/cluster-sums';
import { extentOf } from '../exact/extent';
import type { SparsePoints, Tensor } from '../tensor/backend';
import type { Passes } from '../tensor/passes';
import { residentTensor } from '../tensor/resident';
import { addSparseRow, SparseAssigner } from './sparse-assigner';
import { plainSparseKernel } from './sparse-kernel';
import { SparseProber, sparseSeeding } from './sparse-prober';
import { SparseRun } from './sparse-run';
import { type SparseRows, SparseSearch, sparseRows } from './sparse-search';

function sparsePasses(matrix: SparseRows, weights?: Float64Array): Passes {
  return {
    points: { matrix, weights },
    extent: extentOf(matrix.data),
    async classify(centroids, rows = matrix.all) {
      const search = new SparseSearch(matrix, centroids);
      const labels = new Int32Array(rows.length);
      await search.scan((row, index) => (labels[index] = search.nearest(row)), rows);
      return labels;
    },
    nearest: (centroids, rows) => new SparseSearch(matrix, centroids).measure(rows),
    async nearestN(centroids, count) {
      const search = new SparseSearch(matrix, centroids);
      const labels = new Int32Array(matrix.rows * count);
      const squares = new Float64Array(labels.length);
      await search.scan((row) => {
        for (let at = row * count; at < (row + 1) * count; at++) {
          labels[at] = search.nearest(row);
          squares[at] = search.known(row, labels[at]);
          search.estimates[labels[at]] = Infinity;
        }
      });
      return { labels, squares };
    },
    async distanceSums(probes, labels, k) {
      const search = new SparseSearch(matrix, probes);
      const sums = new Float64Array(search.k * k);
      await search.scan((row) => {
        for (let probe = 0; probe < search.k; probe++)
          sums[probe * k + labels[row]] += (weights ? weights[row] : 1) * Math.sqrt(search.cost(row, probe));
      });
      return sums;
    },
    startAssigner: (grid) => new SparseAssigner(matrix, weights, grid),
    startProber: () => new SparseProber(matrix, weights),
    dispose: () => matrix.kernel.dispose(),
  };
}

export function createSparseTensor(points: SparsePoints, kernel = plainSparseKernel(points.matrix)): Tensor {
  const { weights } = points;
  const matrix = sparseRows(points.matrix, kernel);
  const { data, indices, indptr, cols } = matrix;
  const passes = sparsePasses(matrix, weights);
  return {
    ...residentTensor(passes),
    async gather(rows) {
      const values = new Float64Array(rows.length * cols);
      for (let index = 0; index < rows.length; index++) {
        for (let at = indptr[rows[index]]; at < indptr[rows[index] + 1]; at++)
          values[index * cols + indices[at]] = data[at];
      }
      return values;
    },
    async tally(rows, centroids, grid) {
      const { labels, squares } = await passes.nearest(centroids, rows);
      const layout = new SumLayout(grid, cols);
      const sums = new Float64Array((centroids.length / cols) * layout.stride);
      const costs = squares.map((square, index) => {
        const weight = weights ? weights[rows[index]] : 1;
        addSparseRow(layout, sums, labels[index], matrix, rows[index], weight, 1);
        return weight * square;
      });
      return { sums, costs };
    },
    startSeeding: () => sparseSeeding(passes, matrix),
    startRun: (grid) => new SparseRun(passes, new SparseAssigner(matrix, weights, grid)),
  };
}
