// Checked data, resident on a backend: what every algorithm starts from.
import { extentOf } from '../exact/extent';
import { exactTotal, type SumGrid, sumGrid } from '../exact/sum-grid';
import { measuredSparseMatrix, uploadSparse } from '../sparse/measured-rows';
import { isSparse, type SparseData, type SparseMatrix } from '../sparse/sparse-matrix';
import type { Tensor, TensorBackend } from '../tensor/backend';
import { type DenseData, type DenseMatrix, toMatrix } from './matrix';
import { type Metric, unitRows } from './metric';
import { countRows, isPartitioned, type PartitionedData } from './partitions';
import { checkRange, checkScale } from './range';
import { uploadPartitions } from './upload-partitions';
import { toWeights } from './weights';

/** Everything that `kmeans` accepts as data. */
export type Data = DenseData | SparseData | PartitionedData;

export interface DatasetOptions {
  backend: TensorBackend;
  metric: Metric;
  weights?: ArrayLike<number>;
  signal?: AbortSignal;
}

export interface Dataset {
  readonly backend: TensorBackend;
  readonly tensor: Tensor;
  /** The rows as the metric measures them, unless they came as partitions. */
  readonly matrix?: DenseMatrix | SparseMatrix;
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

function measuredRows(data: DenseData | SparseData, metric: Metric): DenseMatrix | SparseMatrix {
  return isSparse(data) ? measuredSparseMatrix(data, metric) : measuredMatrix(data, metric);
}

export function uploadRows(
  backend: TensorBackend,
  matrix: DenseMatrix | SparseMatrix,
  weights?: Float64Array,
): Promise<Tensor> {
  return isSparse(matrix) ? uploadSparse(backend, { matrix, weights }) : backend.upload({ matrix, weights });
}

/** Uploads the data once. The caller disposes of `tensor`; `withDataset` does it for you. */
export async function openDataset(data: Data, options: DatasetOptions): Promise<Dataset> {
  const { backend, metric } = options;
  const source = isPartitioned(data) ? { ...data, rows: countRows(data) } : measuredRows(data, metric);
  const { rows, cols } = source;
  const weights = options.weights && toWeights(options.weights, rows);
  const tensor = await (isPartitioned(source)
    ? uploadPartitions(backend, { ...source, metric, weights, signal: options.signal })
    : uploadRows(backend, source, weights));
  const matrix = isPartitioned(source) ? undefined : source;
  const { largest } = tensor.extent;
  try {
    if (matrix) checkRange(matrix, largest);
    checkScale(largest);
  } catch (error) {
    await tensor.dispose();
    throw error;
  }
  const grid = sumGrid(rows, tensor.extent, weights && extentOf(weights));
  const totalWeight = weights ? exactTotal(weights, grid) : rows;
  return { backend, tensor, matrix, rows, cols, metric, weights, totalWeight, largest, grid };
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
