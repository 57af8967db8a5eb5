// Checked data, resident on a backend: what every algorithm starts from.
import { extentOf } from '../exact/extent';
import { exactTotal, type SumGrid, sumGrid } from '../exact/sum-grid';
import type { Tensor, TensorBackend } from '../tensor/backend';
import { type DenseData, type DenseMatrix, toMatrix } from './matrix';
import { type Metric, unitRows } from './metric';
import { checkRange, checkScale } from './range';
import { toWeights } from './weights';

/** Everything that `kmeans` accepts as data. */
export type Data = DenseData;

export interface DatasetOptions {
  backend: TensorBackend;
  metric: Metric;
  weights?: ArrayLike<number>;
}

export interface Dataset {
  readonly backend: TensorBackend;
  readonly tensor: Tensor;
  readonly rows: number;
  readonly cols: number;
  readonly metric: Metric;
  readonly weights?: Float64Array;
  readonly totalWeight: number;
  /** The largest magnitude in the data. */
  readonly largest: number;
  readonly grid: SumGrid;
}

/** The rows as the metric measures them. */
export function measuredMatrix(data: DenseData, metric: Metric): DenseMatrix {
  const matrix = toMatrix(data);
  return metric === 'cosine' ? unitRows(matrix) : matrix;
}

/** Uploads the data once. The caller disposes of `tensor`; `withDataset` does it for you. */
export async function openDataset(data: Data, options: DatasetOptions): Promise<Dataset> {
  const { backend, metric } = options;
  const matrix = measuredMatrix(data, metric);
  const { rows, cols } = matrix;
  const weights = options.weights && toWeights(options.weights, rows);
  const tensor = await backend.upload({ matrix, weights });
  const { largest } = tensor.extent;
  try {
    checkRange(matrix, largest);
    checkScale(largest);
  } catch (error) {
    await tensor.dispose();
    throw error;
  }
  const grid = sumGrid(rows, tensor.extent, weights && extentOf(weights));
  const totalWeight = weights ? exactTotal(weights, grid) : rows;
  return { backend, tensor, rows, cols, metric, weights, totalWeight, largest, grid };
}

export async function withDataset<T>(
  data: Data,
  options: DatasetOptions,
  use: (dataset: Dataset) => Promise<T>,
): Promise<T> {
  const dataset = await openDataset(data, options);
  try {
    return await use(dataset);
  } finally {
    await dataset.tensor.dispose();
  }
}
