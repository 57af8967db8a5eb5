// Checks sparse rows, and puts each row's entries in the order that dense rows have.
import { badCell, isNumericArray, type NumericArray } from '../data/matrix';
import { describe, KMeansError } from '../errors';

/**
 * Compressed sparse rows, as in SciPy: row `i` has the values `data[indptr[i]]` up to `data[indptr[i + 1]]`,
 * in the columns that `indices` gives at the same places. Entries may come in any order, and repeats add up.
 */
export interface SparseData {
  data: NumericArray | readonly number[];
  indices: NumericArray | readonly number[];
  indptr: NumericArray | readonly number[];
  rows: number;
  cols: number;
}

/** Checked sparse rows: in each, the columns ascend, at least within each lane of `squaredDistance`. */
export interface SparseMatrix {
  data: NumericArray;
  indices: Int32Array;
  indptr: Int32Array;
  rows: number;
  cols: number;
}

/** Centroids are dense, and a fit keeps several copies of them. */
export const MOST_CENTROID_VALUES = 2 ** 26;

export function checkCentroidValues(k: number, cols: number): void {
  if (k * cols <= MOST_CENTROID_VALUES) return;
  const message = `Centroids are dense, so ${k} of them over ${cols} columns would hold ${k * cols} values, and the limit is ${MOST_CENTROID_VALUES}. Lower k, or drop the rarest columns.`;
  throw new KMeansError('too-large', message, { option: 'k' });
}

export function isSparse<T>(data: T): data is Extract<T, SparseData> {
  return typeof data === 'object' && data !== null && ('indptr' in data || 'indices' in data);
}

function badSparse(fault: string, row?: number): KMeansError {
  return new KMeansError('invalid-data', `The sparse data ${fault}.`, { row });
}

function checkLayout(sparse: SparseData): void {
  const { data, indices, indptr, rows, cols } = sparse;
  for (const name of ['data', 'indices', 'indptr'] as const) {
    if (Array.isArray(sparse[name]) || isNumericArray(sparse[name])) continue;
    throw badSparse(
      `needs ${name} as an array of numbers (not of bigints), but has ${describe(sparse[name])}`,
    );
  }
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || cols < 1) {
    throw badSparse(
      `is said to be ${describe(rows)} rows × ${describe(cols)} cols, and needs 1 or more of each`,
    );
  }
  if (cols > MOST_CENTROID_VALUES) {
    const message = `The sparse data has ${cols} columns, and the limit is ${MOST_CENTROID_VALUES}.`;
    throw new KMeansError('too-large', message);
  }
  if (indptr.length !== rows + 1) {
    throw badSparse(`has ${indptr.length} values in indptr, but ${rows} rows need ${rows + 1}`);
  }
  if (indices.length !== data.length) {
    throw badSparse(`has ${data.length} values in data, but ${indices.length} in indices`);
  }
  if (indptr[0] !== 0 || indptr[rows] !== data.length) {
    const span = `${describe(indptr[0])} to ${describe(indptr[rows])}`;
    throw badSparse(
      `has an indptr from ${span}, but it must run from 0 to ${data.length}, the number of values`,
    );
  }
  for (let row = 0; row < rows; row++) {
    if (Number.isInteger(indptr[row + 1]) && indptr[row] <= indptr[row + 1]) continue;
    throw badSparse(
      `has an indptr that goes from ${indptr[row]} to ${describe(indptr[row + 1])} at row ${row}`,
      row,
    );
  }
}

/** Gives whether every row's columns ascend. */
export function checkSparse(sparse: SparseData): boolean {
  checkLayout(sparse);
  const { data, indices, indptr, rows, cols } = sparse;
  let ascending = true;
  for (let row = 0; row < rows; row++) {
    for (let at = indptr[row], end = indptr[row + 1], previous = -1; at < end; at++) {
      const column = indices[at];
      if (!Number.isInteger(column) || column < 0 || column >= cols) {
        throw badSparse(
          `has the index ${describe(column)} in row ${row}, but its columns are 0 to ${cols - 1}`,
          row,
        );
      }
      if (!Number.isFinite(data[at])) throw badCell(data[at], row, column);
      if (column <= previous) ascending = false;
      previous = column;
    }
  }
  return ascending;
}

function sortEntries(matrix: SparseMatrix): SparseMatrix {
  const { rows, cols } = matrix;
  const indices = matrix.indices.slice();
  const indptr = new Int32Array(rows + 1);
  const data = new (matrix.data instanceof Float32Array ? Float32Array : Float64Array)(indices.length);
  const dense = new Float64Array(cols);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    const [start, end] = [matrix.indptr[row], matrix.indptr[row + 1]];
    for (let at = start; at < end; at++) dense[indices[at]] += matrix.data[at];
    indices.subarray(start, end).sort();
    for (let at = start; at < end; at++) {
      const column = indices[at];
      if (dense[column] === 0) continue;
      indices[count] = column;
      data[count++] = dense[column];
      dense[column] = 0;
    }
    indptr[row + 1] = count;
  }
  return { data: data.subarray(0, count), indices: indices.subarray(0, count), indptr, rows, cols };
}

function asInt32(values: ArrayLike<number>): Int32Array {
  return values instanceof Int32Array ? values : new Int32Array(values);
}

/** The caller's arrays are never changed, and are copied only if they have to be. */
export function toSparseMatrix(sparse: SparseData): SparseMatrix {
  const ascending = checkSparse(sparse);
  const { data, indices, indptr, rows, cols } = sparse;
  const values = isNumericArray(data) ? data : new Float64Array(data);
  const matrix = { data: values, indices: asInt32(indices), indptr: asInt32(indptr), rows, cols };
  return ascending ? matrix : sortEntries(matrix);
}

/** A copy of the given rows, in the given order. */
export function pickSparseRows(matrix: SparseMatrix, rows: Int32Array): SparseMatrix {
  const indptr = new Int32Array(rows.length + 1);
  rows.forEach(
    (row, index) => (indptr[index + 1] = indptr[index] + matrix.indptr[row + 1] - matrix.indptr[row]),
  );
  const indices = new Int32Array(indptr[rows.length]);
  const data = new (matrix.data instanceof Float32Array ? Float32Array : Float64Array)(indices.length);
  rows.forEach((row, index) => {
    indices.set(matrix.indices.subarray(matrix.indptr[row], matrix.indptr[row + 1]), indptr[index]);
    data.set(matrix.data.subarray(matrix.indptr[row], matrix.indptr[row + 1]), indptr[index]);
  });
  return { data, indices, indptr, rows: rows.length, cols: matrix.cols };
}
