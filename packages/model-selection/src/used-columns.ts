// Centroids are dense, so a sweep of sparse rows leaves out the columns that no row uses, as most hashed ones are.
import { isSparse, type Job, toRows, withSideJob } from '@kmeans-kit/core/internal';

/** Takes centroids between all the columns and those in use. */
export interface Columns {
  narrow(centroids: number[][]): Float64Array;
  widen(centroids: Float64Array): number[][];
}

/** Above this share of columns in use, a copy of the rows does not pay. */
const MOST_USED = 0.9;

export function withUsedColumns<T>(job: Job, use: (side: Job, columns: Columns) => Promise<T>): Promise<T> {
  const { matrix, cols, weights } = job.dataset;
  const used = isSparse(matrix) ? Int32Array.from(new Set(matrix.indices)).sort() : [];
  if (!isSparse(matrix) || used.length === 0 || used.length > MOST_USED * cols)
    return use(job, {
      narrow: (rows) => Float64Array.from(rows.flat()),
      widen: (flat) => toRows(flat, cols),
    });
  const places = new Int32Array(cols);
  used.forEach((column, place) => (places[column] = place));
  const narrow = { ...matrix, indices: matrix.indices.map((column) => places[column]), cols: used.length };
  const columns: Columns = {
    narrow: (rows) => Float64Array.from(rows.flatMap((row) => Array.from(used, (column) => row[column]))),
    widen: (flat) =>
      toRows(flat, used.length).map((row) => {
        const wide = new Array<number>(cols).fill(0);
        row.forEach((value, place) => (wide[used[place]] = value));
        return wide;
      }),
  };
  return withSideJob(job, narrow, weights, (side) => use(side, columns));
}
