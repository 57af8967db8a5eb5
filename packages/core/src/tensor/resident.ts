// Builds a whole tensor from a backend's passes.
import { pickRows } from '../data/matrix';
import { SumLayout } from '../exact/cluster-sums';
import type { SumGrid } from '../exact/sum-grid';
import type { Tally, Tensor } from './backend';
import type { Passes, PassesWithRuns } from './passes';
import { ResidentRun } from './resident-run';
import { ResidentSeeding } from './resident-seeding';

async function tally(
  passes: Pick<Passes, 'points' | 'nearest'>,
  rows: Int32Array,
  centroids: Float64Array,
  grid: SumGrid,
): Promise<Tally> {
  const { labels, squares } = await passes.nearest(centroids, rows);
  const { matrix, weights } = passes.points;
  const layout = new SumLayout(grid, matrix.cols);
  const sums = new Float64Array((centroids.length / matrix.cols) * layout.stride);
  const costs = squares.map((square, index) => {
    const weight = weights ? weights[rows[index]] : 1;
    layout.add(sums, labels[index], matrix.data, rows[index] * matrix.cols, weight, 1);
    return weight * square;
  });
  return { sums, costs };
}

export function residentTensor(passes: Passes | PassesWithRuns): Tensor {
  const { rows, cols } = passes.points.matrix;
  return {
    rows,
    cols,
    extent: passes.extent,
    gather: async (picked) => pickRows(passes.points.matrix.data, cols, picked),
    classify: (centroids) => passes.classify(centroids),
    tally: (batch, centroids, grid) => tally(passes, batch, centroids, grid),
    distanceSums: (probes, labels, k) => passes.distanceSums(probes, labels, k),
    startSeeding: () => new ResidentSeeding(passes, cols),
    startRun: (grid) =>
      'startRun' in passes ? passes.startRun(grid) : new ResidentRun(passes, passes.startAssigner(grid)),
    dispose: async () => passes.dispose(),
  };
}
