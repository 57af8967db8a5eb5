// Centroids are dense, so a sweep of sparse rows leaves out the columns that no row uses, as most hashed ones are.
import { isSparse, type Job, withSideJob } from '@kmeans-kit/core/internal';

/** Puts centroids back among all the columns. */
export type Widen = (centroids: Float64Array) => Float64Array;

/** Above this share of columns in use, a copy of the rows does not pay. */
const MOST_USED = 0.9;

export function withUsedColumns<T>(job: Job, use: (side: Job, widen: Widen) => Promise<T>): Promise<T> {
  const { matrix, cols, weights } = job.dataset;
  const used = isSparse(matrix) ? Int32Array.from(new Set(matrix.indices)).sort() : [];
  if (!isSparse(matrix) || used.length === 0 || used.length > MOST_USED * cols)
    return use(job, (centroids) => centroids);
  const places = new Int32Array(cols);
  used.forEach((column, place) => (places[column] = place));
  const narrow = { ...matrix, indices: matrix.indices.map((column) => places[column]), cols: used.length };
  const widen: Widen = (centroids) => {
    const wide = new Float64Array((centroids.length / used.length) * cols);
    centroids.forEach(
      (value, at) => (wide[Math.floor(at / used.length) * cols + used[at % used.length]] = value),
    );
    return wide;
  };
  return withSideJob(job, narrow, weights, (side) => use(side, widen));
}
