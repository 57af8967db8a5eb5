// Checks a stream's batches.
import { measuredMatrix } from '../../data/dataset';
import { type DenseData, type DenseMatrix, isNumericArray } from '../../data/matrix';
import type { Metric } from '../../data/metric';
import { checkRange, LARGEST_VALUE } from '../../data/range';
import { toWeights } from '../../data/weights';
import { describe, KMeansError } from '../../errors';
import { phrase } from '../../phrase';
import { measureSparse } from '../../sparse/measure';
import { isSparse, type SparseData, type SparseMatrix } from '../../sparse/sparse-matrix';
import { guardItems } from '../../tensor/guard';

/** Rows, alone or with one weight each. */
export type Batch = DenseData | SparseData | { data: DenseData | SparseData; weights: ArrayLike<number> };
export type Batches = AsyncIterable<Batch> | Iterable<Batch>;

export interface CheckedBatch {
  matrix: DenseMatrix | SparseMatrix;
  weights?: Float64Array;
}

interface BatchOptions {
  metric: Metric;
  /** The width that batches must have, if a model has settled it. */
  cols?: number;
  signal?: AbortSignal;
}

export function isIterable(value: unknown): value is Batches {
  return (
    typeof value === 'object' && value !== null && (Symbol.asyncIterator in value || Symbol.iterator in value)
  );
}

/** A batch with no rows gives nothing. */
export function checkBatch(batch: Batch, metric: Metric, cols?: number): CheckedBatch | undefined {
  const weighted = typeof batch === 'object' && batch !== null && 'weights' in batch;
  const data = (weighted && !('cols' in batch) ? batch.data : batch) as DenseData | SparseData;
  if (Array.isArray(data) ? data.length === 0 : (data as DenseMatrix | null)?.rows === 0) return undefined;
  const matrix = isSparse(data) ? measureSparse(data, { metric }).matrix : measuredMatrix(data, metric);
  if (cols !== undefined && matrix.cols !== cols) {
    throw new KMeansError('invalid-data', `The data has ${matrix.cols} columns, but the model has ${cols}.`);
  }
  for (let at = 0, values = matrix.data; at < values.length; at++) {
    if (!(Math.abs(values[at]) <= LARGEST_VALUE)) checkRange(matrix, NaN);
  }
  if (!weighted || batch.weights === undefined) return { matrix };
  const weightless =
    batch.weights?.length === matrix.rows &&
    Array.prototype.every.call(batch.weights, (weight) => weight === 0);
  return {
    matrix,
    weights: weightless ? new Float64Array(matrix.rows) : toWeights(batch.weights ?? [], matrix.rows),
  };
}

/** As `checkBatch`, for each batch of a stream. */
export async function* checkBatches(
  batches: Batches,
  { metric, cols, signal }: BatchOptions,
): AsyncGenerator<CheckedBatch> {
  if (!isIterable(batches)) {
    throw new KMeansError(
      'invalid-data',
      `The batches must be an iterable or an async iterable, not ${describe(batches)}.`,
    );
  }
  let index = 0;
  for await (const batch of guardItems(batches, signal)) {
    signal?.throwIfAborted();
    let checked;
    try {
      // Read as one column, a stream of single rows would give a wrong answer and no error.
      if (isNumericArray(batch) || (Array.isArray(batch) && typeof batch[0] === 'number')) {
        const message =
          'A flat list of numbers could be a row or a column. Give number[][] or { data, rows, cols }.';
        throw new KMeansError('invalid-data', message);
      }
      checked = checkBatch(batch, metric, cols);
    } catch (error) {
      if (!(error instanceof KMeansError)) throw error;
      throw new KMeansError(error.code, phrase`Batch ${index}: ${error.phrase}`, { ...error, batch: index });
    }
    index++;
    cols ??= checked?.matrix.cols;
    if (checked) yield checked;
  }
}
