// Centroids are dense, so a fit of sparse rows leaves out the columns that no row uses, as most hashed ones are.
import type { SparseMatrix } from './sparse-matrix';

/** Narrower centroids cost little, and above this share of columns in use there is little to save. */
const LEAST_COLS = 2 ** 14;
const MOST_USED = 0.9;

/** Where the columns of narrowed rows came from. */
export interface UsedColumns {
  /** For each column, its number among all of them, or −1 if it only pads. */
  origins: Int32Array;
  /** How many there were. */
  cols: number;
}

/**
 * Each column keeps its lane of `squaredDistance`, and its order there, so every distance keeps its last bit.
 * The labels of a fit are then those that its model gives on all the columns, even where distances tie.
 * Columns in which any of `centroids` is not zero are kept too.
 */
export function narrowColumns(
  matrix: SparseMatrix,
  centroids?: Float64Array,
): { matrix: SparseMatrix; used: UsedColumns } | undefined {
  const { indices, cols } = matrix;
  if (cols <= LEAST_COLS) return undefined;
  const places = new Int32Array(cols).fill(-1);
  for (let at = 0; at < indices.length; at++) places[indices[at]] = 0;
  for (let at = 0; centroids && at < centroids.length; at++) if (centroids[at] !== 0) places[at % cols] = 0;
  const counts = [0, 0, 0, 0];
  for (let column = 0; column < cols; column++)
    if (places[column] === 0) places[column] = 4 * counts[column & 3]++ + (column & 3);
  const origins = new Int32Array(4 * Math.max(1, ...counts)).fill(-1);
  if (origins.length > MOST_USED * cols) return undefined;
  for (let column = 0; column < cols; column++) if (places[column] >= 0) origins[places[column]] = column;
  const narrow = new Int32Array(indices.length);
  for (let at = 0; at < indices.length; at++) narrow[at] = places[indices[at]];
  return { matrix: { ...matrix, indices: narrow, cols: origins.length }, used: { origins, cols } };
}

export function narrowCentroids(centroids: Float64Array, used?: UsedColumns): Float64Array {
  if (!used) return centroids;
  const { origins, cols } = used;
  return new Float64Array((centroids.length / cols) * origins.length).map((_, at) => {
    const origin = origins[at % origins.length];
    return origin < 0 ? 0 : centroids[Math.floor(at / origins.length) * cols + origin];
  });
}

/** Puts centroids back among all the columns. */
export function widenRows(rows: number[][], used?: UsedColumns): number[][] {
  if (!used) return rows;
  // Made of fractions first, so that the engine need not convert each copy when it meets one.
  const zeros = new Array<number>(used.cols).fill(0.5).fill(0);
  return rows.map((row, index) => {
    const wide = index + 1 < rows.length ? zeros.slice() : zeros;
    for (let place = 0; place < row.length; place++)
      if (used.origins[place] >= 0) wide[used.origins[place]] = row[place];
    return wide;
  });
}
