// Checks a stream's batches, and regroups their rows into chunks of one size. So the result does not depend on
// how the caller cut the rows up, and the caller may reuse a batch's array for the next.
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

/** Rows, alone or with one weight each. Sparse rows must be the only batch. */
export type Batch = DenseData | SparseData | { data: DenseData | SparseData; weights: ArrayLike<number> };
export type Batches = AsyncIterable<Batch> | Iterable<Batch>;

/** Its arrays are reused for the next chunk. */
export interface Chunk {
  matrix: (DenseMatrix & { data: Float64Array }) | SparseMatrix;
  weights?: Float64Array;
}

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

const CHUNK_VALUES = 2 ** 19;
const CHUNK_ROWS = 2 ** 16;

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

/** Hands each full chunk to `take`, unless it is the last. Gives the last, if there are any rows. */
export async function readChunks(
  batches: AsyncIterable<CheckedBatch> | Iterable<CheckedBatch>,
  leastRows: number,
  take: (chunk: Chunk) => Promise<void>,
): Promise<Chunk | undefined> {
  let chunk: Chunk | undefined;
  let filled = 0;
  for await (const { matrix, weights } of batches) {
    if (chunk && (isSparse(matrix) || isSparse(chunk.matrix))) {
      const message =
        'Sparse rows must be the only batch, as a summary of them would be dense. Give later ones to updateModel.';
      throw new KMeansError('invalid-data', message);
    }
    if (isSparse(matrix)) {
      chunk = { matrix, weights };
      continue;
    }
    const { cols } = matrix;
    const capacity = Math.max(leastRows, Math.min(CHUNK_ROWS, Math.ceil(CHUNK_VALUES / cols)));
    chunk ??= { matrix: { data: new Float64Array(capacity * cols), rows: capacity, cols } };
    for (let start = 0; start < matrix.rows;) {
      if (filled === capacity) {
        await take(chunk);
        filled = 0;
      }
      const count = Math.min(capacity - filled, matrix.rows - start);
      chunk.matrix.data.set(matrix.data.subarray(start * cols, (start + count) * cols), filled * cols);
      if (weights)
        (chunk.weights ??= new Float64Array(capacity).fill(1)).set(
          weights.subarray(start, start + count),
          filled,
        );
      else chunk.weights?.fill(1, filled, filled + count);
      start += count;
      filled += count;
    }
  }
  if (!chunk || isSparse(chunk.matrix)) return chunk;
  const { data, cols } = chunk.matrix;
  return {
    matrix: { data: data.subarray(0, filled * cols), rows: filled, cols },
    weights: chunk.weights?.subarray(0, filled),
  };
}
