// Brings rows to a backend a slice at a time, so that its memory does not grow with their number.
import { watchSample } from '../data/borrowed';
import { type Data, type Dataset, type DatasetOptions, withDataset } from '../data/dataset';
import { type DenseData, type DenseMatrix, type NumericArray, toMatrix, widthOfRows } from '../data/matrix';
import { isPartitioned } from '../data/partitions';
import { afterRows, KMeansError } from '../errors';
import { createPause } from '../monitor';
import { isSparse } from '../sparse/sparse-matrix';
import { narrowCentroids } from '../sparse/used-columns';
import { checkWidth, type OpenModel } from './model';

/** The centroids are sent again with each slice, which must be long enough for that not to matter. */
const ROWS_PER_CENTROID = 32;

export type ApplyOptions = Omit<DatasetOptions, 'metric' | 'anyScale'>;

/** All the rows at once, checked against the model, and its centroids on their columns. */
export function withModelRows<T>(
  { metric, cols, centroids }: OpenModel,
  data: Data,
  options: ApplyOptions,
  use: (dataset: Dataset, centroids: Float64Array) => Promise<T>,
): Promise<T> {
  return withDataset(data, { ...options, metric, anyScale: true, narrow: centroids }, (dataset) => {
    checkWidth((dataset.used ?? dataset).cols, cols);
    return use(dataset, narrowCentroids(centroids, dataset.used));
  });
}

interface Sliceable {
  /** The caller's own array, where slices are views of it. */
  borrowed?: NumericArray;
  rows: number;
  cols: number;
  slice(start: number, end: number): DenseMatrix;
}

/** Arrays of rows are flattened slice by slice, so that there is never a second copy of them all. */
function sliceable(data: DenseData): Sliceable {
  if (Array.isArray(data) && data.length > 0) {
    const rows = data.slice();
    return {
      rows: rows.length,
      cols: widthOfRows(rows),
      slice: (start, end) => toMatrix(rows.slice(start, end)),
    };
  }
  const { data: values, rows, cols } = toMatrix(data);
  const slice = (start: number, end: number): DenseMatrix => ({
    data: values.subarray(start * cols, end * cols),
    rows: end - start,
    cols,
  });
  return { rows, cols, slice, borrowed: values };
}

/** Calls `use` with each slice, its first row, and the number of rows in all, unless it is the data as given. Each row gives `answers` values. */
export async function eachSlice(
  model: OpenModel,
  data: Data,
  { backend: { sliceValues }, signal, answers }: ApplyOptions & { answers: number },
  use: (slice: Data, start: number, rows?: number) => Promise<void>,
): Promise<void> {
  if (!sliceValues || isSparse(data) || isPartitioned(data)) return use(data, 0);
  const { rows, cols, slice, borrowed } = sliceable(data);
  const step = Math.ceil(
    Math.max(sliceValues, ROWS_PER_CENTROID * model.centroids.length) / (cols + answers),
  );
  const pause = createPause(signal);
  const checkUnchanged = borrowed && watchSample(borrowed);
  for (let start = 0; start < rows; start += step) {
    try {
      await use(slice(start, Math.min(start + step, rows)), start, rows);
    } catch (error) {
      checkUnchanged?.();
      throw error instanceof KMeansError && start > 0 ? afterRows(error, start) : error;
    }
    await pause();
    checkUnchanged?.();
  }
}
