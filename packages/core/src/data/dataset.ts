// Checked data, resident on a backend: what every algorithm starts from.
import { extentOf } from '../exact/extent';
import { exactTotal, type SumGrid, sumGrid } from '../exact/sum-grid';
import { uploadSparse } from '../sparse/upload';
import { isSparse, type SparseData, type SparseMatrix } from '../sparse/sparse-matrix';
import type { UsedColumns } from '../sparse/used-columns';
import type { Tensor, TensorBackend } from '../tensor/backend';
import { guardTensor, guardUpload } from '../tensor/guard';
import { type FullTensor, uploadInFull } from '../tensor/resident';
import { type Watch, watchArrays, watchSample } from './borrowed';
import {
  type DenseData,
  type DenseMatrix,
  flattenRows,
  isNumericArray,
  isRow,
  toMatrix,
  widthOfRows,
} from './matrix';
import { type Metric, unitRows } from './metric';
import { countRows, isPartitioned, type PartitionedData } from './partitions';
import { checkRange, checkScale } from './range';
import { toWeights } from './weights';

/** Everything that `kmeans` accepts as data. */
export type Data = DenseData | SparseData | PartitionedData;

export interface DatasetOptions {
  backend: TensorBackend;
  metric: Metric;
  weights?: ArrayLike<number>;
  signal?: AbortSignal;
  /** For rows that are measured against a model, and so may all lie close to zero. */
  anyScale?: boolean;
  /** Whether wide sparse rows may leave out the columns that none of them uses, nor any of these centroids. */
  narrow?: boolean | Float64Array;
}

export interface Dataset {
  readonly backend: TensorBackend;
  readonly tensor: FullTensor;
  /** The rows as the metric measures them, unless they came as partitions. They last as long as the tensor. */
  readonly matrix?: DenseMatrix | SparseMatrix;
  /** Over rows that the backend has not copied, and the caller could change. */
  readonly watch?: Watch;
  readonly signal?: AbortSignal;
  readonly rows: number;
  readonly cols: number;
  readonly metric: Metric;
  readonly weights?: Float64Array;
  readonly totalWeight: number;
  /** The largest magnitude in the data. */
  readonly largest: number;
  readonly grid: SumGrid;
  /** Set if columns were left out: `cols`, `matrix` and all centroids then have only these. */
  readonly used?: UsedColumns;
}

/** The rows as the metric measures them. */
export function measuredMatrix(data: DenseData, metric: Metric): DenseMatrix {
  const matrix = toMatrix(data);
  return metric === 'cosine' ? unitRows(matrix) : matrix;
}

/** The checks of sparse rows are loaded on first use, like their tensor. */
async function measuredSparse(
  data: SparseData,
  options: DatasetOptions,
): Promise<{ matrix: SparseMatrix; used?: UsedColumns }> {
  const checks = [data.data, data.indices].filter(isRow).map(watchSample);
  const { measureSparse } = await import('../sparse/measure');
  for (const checkUnchanged of checks) checkUnchanged();
  return measureSparse(data, options);
}

function uploadRows(
  backend: TensorBackend,
  matrix: DenseMatrix | SparseMatrix,
  weights?: Float64Array,
  signal?: AbortSignal,
): Promise<Tensor> {
  return isSparse(matrix)
    ? uploadSparse(backend, { matrix, weights, signal })
    : uploadInFull(backend, { matrix, weights, signal });
}

function datasetOf(
  parts: Omit<Dataset, 'tensor' | 'rows' | 'cols' | 'totalWeight' | 'largest' | 'grid'> & { tensor: Tensor },
): Dataset {
  const { backend, matrix, watch, signal, metric, weights, used } = parts;
  const { rows, cols, extent } = parts.tensor;
  const grid = sumGrid(rows, extent, weights && extentOf(weights));
  const totalWeight = weights ? exactTotal(weights, grid) : rows;
  // Every tensor comes from `uploadInFull` or `sparseTensor`, here or on a worker.
  const tensor = guardTensor(parts.tensor, signal, watch?.glance) as FullTensor;
  // Spreading an object into a larger one would take a twentieth of a tiny fit's time.
  return {
    backend,
    tensor,
    matrix,
    watch,
    signal,
    metric,
    weights,
    used,
    rows,
    cols,
    totalWeight,
    largest: extent.largest,
    grid,
  };
}

/** Uploads the data once. The caller disposes of `tensor`; `withDataset` does it for you. */
export async function openDataset(data: Data, options: DatasetOptions): Promise<Dataset> {
  const { backend, metric } = options;
  // Arrays of rows must be flattened anyway, and doing it in the backend's memory saves a second copy.
  const flattening = Array.isArray(data) && metric === 'euclidean' && backend.reserve;
  const checkUnchanged = flattening && watchSample(data);
  const reservation = flattening && (await backend.reserve?.(data.length * widthOfRows(data)));
  try {
    if (checkUnchanged) checkUnchanged();
    return await uploadDataset(reservation ? flattenRows(data, 'data', reservation.values) : data, options);
  } finally {
    if (reservation) reservation.release();
  }
}

async function uploadDataset(data: Data, options: DatasetOptions): Promise<Dataset> {
  const { backend, metric, signal } = options;
  const sparse = isSparse(data) ? await measuredSparse(data, options) : undefined;
  const source =
    sparse?.matrix ??
    (isPartitioned(data) ? { ...data, rows: countRows(data) } : measuredMatrix(data as DenseData, metric));
  const { rows } = source;
  const weights = options.weights && toWeights(options.weights, rows);
  const given = isPartitioned(source) ? undefined : source;
  const checkUnchanged = given && watchSample(given.data);
  const upload = isPartitioned(source)
    ? import('./upload-partitions').then(({ uploadPartitions }) =>
        uploadPartitions(backend, { ...source, metric, weights, signal }),
      )
    : uploadRows(backend, source, weights, signal);
  let tensor: Tensor | undefined;
  try {
    tensor = await guardUpload(upload, signal);
    checkUnchanged?.();
    if (given) checkRange(tensor.matrix ?? given, tensor.extent.largest);
    if (!options.anyScale) checkScale(tensor.extent.largest);
  } catch (error) {
    await tensor?.dispose();
    checkUnchanged?.();
    throw error;
  }
  const matrix = given && (tensor.matrix ?? given);
  const watch =
    given && !tensor.matrix ? watchArrays(Object.values(given).filter(isNumericArray)) : undefined;
  return datasetOf({ backend, tensor, matrix, watch, signal, metric, weights, used: sparse?.used });
}

/** A dataset of rows that are already checked and measured, in this process. It lasts as long as `use`. */
export async function withRows<T>(
  { backend: chosen, metric, signal }: Pick<Dataset, 'backend' | 'metric' | 'signal'>,
  matrix: DenseMatrix | SparseMatrix,
  weights: Float64Array | undefined,
  use: (dataset: Dataset) => Promise<T>,
): Promise<T> {
  const backend = chosen.local ?? chosen;
  const tensor = await guardUpload(uploadRows(backend, matrix, weights, signal), signal);
  let dataset: Dataset | undefined;
  try {
    // The rows may have been picked from an array that the caller has changed since.
    checkRange(matrix, tensor.extent.largest);
    return await use((dataset = datasetOf({ backend, tensor, matrix, signal, metric, weights })));
  } finally {
    await (dataset?.tensor ?? tensor).dispose();
  }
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
    try {
      // Whatever came of rows that have changed, the change is the thing to report.
      dataset.watch?.inspect();
    } finally {
      await dataset.tensor.dispose();
    }
  }
}
