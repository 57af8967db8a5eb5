// Some of a dataset's rows as a dataset of their own: a sample, or a cluster to split.
import { KMeansError } from '../errors';
import { phrase } from '../phrase';
import { isSparse, pickSparseRows } from '../sparse/sparse-matrix';
import { type Dataset, withRows } from './dataset';
import type { DenseMatrix, NumericArray } from './matrix';

/** From this width up, one call for each row is quicker than a loop over its values. */
const WIDE_ROW = 24;

/** One gibibyte of float64. */
const MOST_GATHERED = 2 ** 27;

/** Keeps the type of array, so that a backend takes the same quick paths. */
export function pickDenseRows({ data, cols }: DenseMatrix, rows: Int32Array): DenseMatrix {
  const picked = new (data.constructor as new (length: number) => NumericArray)(rows.length * cols);
  for (let index = 0; index < rows.length; index++) {
    const from = rows[index] * cols;
    if (cols >= WIDE_ROW) picked.set(data.subarray(from, from + cols), index * cols);
    else for (let column = 0; column < cols; column++) picked[index * cols + column] = data[from + column];
  }
  return { data: picked, rows: rows.length, cols };
}

export async function pickMatrix(
  { matrix, tensor, cols }: Dataset,
  rows: Int32Array,
): Promise<NonNullable<Dataset['matrix']>> {
  if (matrix) return isSparse(matrix) ? pickSparseRows(matrix, rows) : pickDenseRows(matrix, rows);
  if (rows.length * cols > MOST_GATHERED) {
    const message = phrase`This fit would bring ${rows.length} × ${cols} values of the partitions into one process, and the limit is ${MOST_GATHERED}. Use ${{ option: 'algorithm' }} 'lloyd' or 'mini-batch', without size limits.`;
    throw new KMeansError('too-large', message);
  }
  return { data: await tensor.gather(rows), rows: rows.length, cols };
}

export function pickWeights({ weights }: Dataset, rows: Int32Array): Float64Array | undefined {
  return weights && new Float64Array(rows.length).map((_, index) => weights[rows[index]]);
}

/** Sparse rows stay sparse, and nothing is checked or normalized again. The subset lasts as long as `use`. */
export async function withSubset<T>(
  dataset: Dataset,
  rows: Int32Array,
  weights: Float64Array | undefined,
  use: (subset: Dataset) => Promise<T>,
): Promise<T> {
  return withRows(dataset, await pickMatrix(dataset, rows), weights, use);
}
