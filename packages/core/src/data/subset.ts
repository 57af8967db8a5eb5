// Some of a dataset's rows as a dataset of their own: a sample, or a cluster to split.
import { extentOf } from '../exact/extent';
import { exactTotal, sumGrid } from '../exact/sum-grid';
import { isSparse, pickSparseRows } from '../sparse/sparse-matrix';
import { type Dataset, uploadRows } from './dataset';
import type { DenseMatrix, NumericArray } from './matrix';

/** From this width up, one call for each row is quicker than a loop over its values. */
const WIDE_ROW = 24;

/** Keeps the type of array, so that a backend takes the same quick paths. */
function pickDenseRows({ data, cols }: DenseMatrix, rows: Int32Array): DenseMatrix {
  const picked = new (data.constructor as new (length: number) => NumericArray)(rows.length * cols);
  for (let index = 0; index < rows.length; index++) {
    const from = rows[index] * cols;
    if (cols >= WIDE_ROW) picked.set(data.subarray(from, from + cols), index * cols);
    else for (let column = 0; column < cols; column++) picked[index * cols + column] = data[from + column];
  }
  return { data: picked, rows: rows.length, cols };
}

async function pickMatrix(
  { matrix, tensor, cols }: Dataset,
  rows: Int32Array,
): Promise<NonNullable<Dataset['matrix']>> {
  if (!matrix) return { data: await tensor.gather(rows), rows: rows.length, cols };
  return isSparse(matrix) ? pickSparseRows(matrix, rows) : pickDenseRows(matrix, rows);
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
  const backend = dataset.backend.local ?? dataset.backend;
  const matrix = await pickMatrix(dataset, rows);
  const tensor = await uploadRows(backend, matrix, weights);
  try {
    const { cols, metric } = dataset;
    const grid = sumGrid(rows.length, tensor.extent, weights && extentOf(weights));
    const totalWeight = weights ? exactTotal(weights, grid) : rows.length;
    const { largest } = tensor.extent;
    return await use({
      backend,
      tensor,
      matrix,
      rows: rows.length,
      cols,
      metric,
      weights,
      totalWeight,
      largest,
      grid,
    });
  } finally {
    await tensor.dispose();
  }
}
