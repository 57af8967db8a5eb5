// Builds a whole tensor from a backend's passes.
import { pickRows } from '../data/matrix';
import { SumLayout } from '../exact/cluster-sums';
import type { SumGrid } from '../exact/sum-grid';
import type { Points, Tally, Tensor, TensorBackend } from './backend';
import type { Passes, PassesWithRuns } from './passes';
import { ResidentRun, ResidentShortlistRun } from './resident-run';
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
  const weightOf = (index: number): number => (weights ? weights[rows[index]] : 1);
  return {
    costs: weights ? squares.map((square, index) => weightOf(index) * square) : squares,
    // Summing takes far longer than the search did, and a sample is drawn from the costs alone.
    get sums() {
      const sums = new Float64Array((centroids.length / matrix.cols) * layout.stride);
      for (let index = 0; index < rows.length; index++)
        layout.add(sums, labels[index], matrix.data, rows[index] * matrix.cols, weightOf(index), 1);
      return sums;
    },
  };
}

type ShortlistOperations = Required<Pick<Tensor, 'nearestN' | 'startShortlistRun'>>;

/** A tensor with the operations that a backend may leave out. */
export type FullTensor = Tensor & ShortlistOperations;

/** Those of the operations that the passes supply. */
function shortlistOperations(
  passes: Pick<Passes, 'points' | 'nearestN' | 'startShortlister'> & Pick<Tensor, 'startShortlistRun'>,
): Partial<ShortlistOperations> {
  const startShortlister = passes.startShortlister?.bind(passes);
  return {
    nearestN: passes.nearestN?.bind(passes),
    startShortlistRun:
      passes.startShortlistRun?.bind(passes) ??
      (startShortlister && ((grid) => new ResidentShortlistRun(passes, startShortlister(grid)))),
  };
}

export function isFull(tensor: Tensor): tensor is FullTensor {
  return Boolean(tensor.nearestN && tensor.startShortlistRun);
}

/** Uploads the points, and supplies what the backend's tensor leaves out. */
export async function uploadInFull(backend: TensorBackend, points: Points): Promise<FullTensor> {
  const tensor = await backend.upload(points);
  if (isFull(tensor)) return tensor;
  const { plainShortlistPasses } = await import('../kernels/tile-shortlists');
  const plain = shortlistOperations({ points, ...plainShortlistPasses(points) });
  tensor.nearestN ??= plain.nearestN;
  tensor.startShortlistRun ??= plain.startShortlistRun;
  return tensor as FullTensor;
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
    startRun: (grid, brief) =>
      'startRun' in passes
        ? passes.startRun(grid, brief)
        : new ResidentRun(passes, passes.startAssigner(grid, brief)),
    ...shortlistOperations(passes),
    dispose: async () => passes.dispose(),
  };
}
