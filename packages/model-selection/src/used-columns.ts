// A sample of sparse rows uses fewer columns than all the rows do, and its centroids need no more.
import { isSparse, type Job, narrowColumns, type UsedColumns, withSideJob } from '@kmeans-kit/core/internal';

export function withUsedColumns<T>(job: Job, use: (side: Job, used?: UsedColumns) => Promise<T>): Promise<T> {
  const { matrix, weights } = job.dataset;
  const narrow = isSparse(matrix) ? narrowColumns(matrix) : undefined;
  return narrow ? withSideJob(job, narrow.matrix, weights, (side) => use(side, narrow.used)) : use(job);
}
