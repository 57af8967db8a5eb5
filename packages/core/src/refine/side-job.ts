// Small fits on the side of a large one.
import { type Dataset, withRows } from '../data/dataset';
import type { DenseMatrix } from '../data/matrix';
import type { Job } from '../job';
import { isSparse, type SparseMatrix } from '../sparse/sparse-matrix';

const MOST_DENSE_VALUES = 2 ** 26;

/** The most rows in a sample that fits in this process, wherever the data lies. */
export function largestSample({ matrix, rows, cols }: Dataset): number {
  return matrix && isSparse(matrix) ? rows : Math.floor(MOST_DENSE_VALUES / cols);
}

export function canSample(dataset: Dataset, size: number): boolean {
  return size <= largestSample(dataset);
}

/** The same job on other data, with k lowered to its number of rows if need be. */
export function sideJob(job: Job, dataset: Dataset): Job {
  return { ...job, dataset, settings: { ...job.settings, k: Math.min(job.settings.k, dataset.rows) } };
}

/** The rows must be as the metric measures them, as those from `Tensor.gather` are. */
export function withSideJob<T>(
  job: Job,
  matrix: DenseMatrix | SparseMatrix,
  weights: Float64Array | undefined,
  use: (side: Job) => Promise<T>,
): Promise<T> {
  return withRows(job.dataset, matrix, weights, (dataset) => use(sideJob(job, dataset)));
}

/** Repeats the first centroid until there are k. `Clustering.place` moves the repeats onto the costliest rows. */
export function padCentroids(centroids: Float64Array, k: number, cols: number): Float64Array {
  const padded = new Float64Array(k * cols);
  padded.set(centroids);
  for (let at = centroids.length; at < padded.length; at += cols) padded.set(centroids.subarray(0, cols), at);
  return padded;
}
