// Arithmetic on rows in this process. Sparse rows cost their entries, and not their width.
import { type DenseMatrix, type SparseMatrix, squaredDistance } from '@kmeans-kit/core';
import { type Dataset, isSparse } from '@kmeans-kit/core/internal';

/** Partitions are read this many values at a time. */
const CHUNK_VALUES = 2 ** 20;

/** Gives the squared distance from a row to one of a set of centres. */
export type Squares = (row: number, centre: number) => number;

export interface HostRows {
  readonly rows: number;
  /** Adds weight × (row − origin) to `sums`, from `at`. Sparse rows must have an origin of zeros. */
  add(row: number, weight: number, origin: Float64Array, sums: Float64Array, at: number): void;
  squaresTo(centres: Float64Array): Squares;
}

class DenseRows implements HostRows {
  readonly rows: number;

  constructor(private readonly matrix: DenseMatrix) {
    this.rows = matrix.rows;
  }

  add(row: number, weight: number, origin: Float64Array, sums: Float64Array, at: number): void {
    const { data, cols } = this.matrix;
    for (let column = 0; column < cols; column++)
      sums[at + column] += weight * (data[row * cols + column] - origin[column]);
  }

  squaresTo(centres: Float64Array): Squares {
    const { data, cols } = this.matrix;
    return (row, centre) => squaredDistance(data, row * cols, centres, centre * cols, cols);
  }
}

class SparseRows implements HostRows {
  readonly rows: number;

  constructor(private readonly matrix: SparseMatrix) {
    this.rows = matrix.rows;
  }

  add(row: number, weight: number, _origin: Float64Array, sums: Float64Array, at: number): void {
    const { data, indices, indptr } = this.matrix;
    for (let entry = indptr[row]; entry < indptr[row + 1]; entry++)
      sums[at + indices[entry]] += weight * data[entry];
  }

  squaresTo(centres: Float64Array): Squares {
    const { data, indices, indptr, cols } = this.matrix;
    const lengths = new Float64Array(centres.length / cols);
    for (let centre = 0, at = 0; centre < lengths.length; centre++)
      for (const end = at + cols; at < end; at++) lengths[centre] += centres[at] * centres[at];
    // The centre's squared length is split between the row's columns and the others, where the row is zero.
    return (row, centre) => {
      let inside = 0;
      let covered = 0;
      for (let entry = indptr[row]; entry < indptr[row + 1]; entry++) {
        const value = centres[centre * cols + indices[entry]];
        inside += (data[entry] - value) * (data[entry] - value);
        covered += value * value;
      }
      return inside + Math.max(0, lengths[centre] - covered);
    };
  }
}

export function hostRows(matrix: DenseMatrix | SparseMatrix): HostRows {
  return isSparse(matrix) ? new SparseRows(matrix) : new DenseRows(matrix);
}

/** Visits all the rows in order, in one piece unless they lie in partitions. `start` is a piece's first row. */
export async function eachPiece(
  { matrix, tensor, rows, cols }: Dataset,
  visit: (piece: HostRows, start: number) => void,
): Promise<void> {
  if (matrix) return visit(hostRows(matrix), 0);
  const step = Math.ceil(CHUNK_VALUES / cols);
  for (let start = 0; start < rows; start += step) {
    const chunk = new Int32Array(Math.min(step, rows - start)).map((_, index) => start + index);
    visit(hostRows({ data: await tensor.gather(chunk), rows: chunk.length, cols }), start);
  }
}
