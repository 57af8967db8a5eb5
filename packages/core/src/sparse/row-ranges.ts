// Cuts sparse rows into ranges, and puts ranges together.
import { concatenate } from '../data/matrix';
import type { SparseMatrix } from './sparse-matrix';

/** What sparse rows cost to hold and to pass over: one for each entry, and one for each row. */
export const sparseSize = ({ data, rows }: SparseMatrix): number => data.length + rows;

/** A view of the fewest rows from `start` whose `sparseSize` reaches `size`, or else of all up to `most`. */
export function sparseRange(
  matrix: SparseMatrix,
  start: number,
  size: number,
  most = Infinity,
): SparseMatrix {
  const { data, indices, indptr, cols } = matrix;
  const from = indptr[start];
  let rows = 0;
  while (rows < Math.min(most, matrix.rows - start) && indptr[start + rows] - from + rows < size) rows++;
  const to = indptr[start + rows];
  const starts = indptr.subarray(start, start + rows + 1).map((at) => at - from);
  return { data: data.subarray(from, to), indices: indices.subarray(from, to), indptr: starts, rows, cols };
}

/** A copy of the parts' rows, one under another. */
export function stackSparse(parts: readonly SparseMatrix[]): SparseMatrix {
  const data = concatenate(parts.map((part) => part.data));
  const rows = parts.reduce((sum, part) => sum + part.rows, 0);
  const [indices, indptr] = [new Int32Array(data.length), new Int32Array(rows + 1)];
  let row = 0;
  for (const part of parts) {
    const from = indptr[row];
    indices.set(part.indices, from);
    for (let own = 1; own <= part.rows; own++) indptr[++row] = from + part.indptr[own];
  }
  return { data, indices, indptr, rows, cols: parts[0].cols };
}

/** Dense rows without their zeros. */
export function compressRows(values: Float64Array, cols: number): SparseMatrix {
  const data = values.filter((value) => value !== 0);
  const rows = values.length / cols;
  const [indices, indptr] = [new Int32Array(data.length), new Int32Array(rows + 1)];
  for (let row = 0, count = 0; row < rows; indptr[++row] = count) {
    for (let col = 0; col < cols; col++) if (values[row * cols + col] !== 0) indices[count++] = col;
  }
  return { data, indices, indptr, rows, cols };
}
