// Regroups a stream's rows into chunks of one size. So the result does not depend on how the caller cut the rows
// up, and the caller may reuse a batch's array for the next.
import { concatenate, type DenseMatrix } from '../../data/matrix';
import { KMeansError } from '../../errors';
import { sparseRange, sparseSize, stackSparse } from '../../sparse/row-ranges';
import { isSparse, type SparseMatrix } from '../../sparse/sparse-matrix';
import type { CheckedBatch } from './batches';

/** Its arrays may be reused for the next chunk. */
export interface Chunk {
  matrix: (DenseMatrix & { data: Float64Array }) | SparseMatrix;
  weights?: Float64Array;
}

interface Gatherer<Matrix> {
  isFull(): boolean;
  /** Copies rows from `start` until it is full or they end, and gives their number. */
  add(matrix: Matrix, start: number, weights?: Float64Array): number;
  /** Gives its rows, and starts afresh. */
  take(): Chunk;
}

const CHUNK_VALUES = 2 ** 19;
const CHUNK_ROWS = 2 ** 16;
const ROWS_PER_POINT = 16;
/** The points of a summary are dense, so a sparse chunk holds this many times their values, within bounds. */
const ENTRIES_PER_VALUE = 4;
const [FEWEST_ENTRIES, MOST_ENTRIES] = [2 ** 20, 2 ** 28];

function denseGatherer(cols: number, points: number): Gatherer<DenseMatrix> {
  const capacity = Math.max(ROWS_PER_POINT * points, Math.min(CHUNK_ROWS, Math.ceil(CHUNK_VALUES / cols)));
  const data = new Float64Array(capacity * cols);
  let weights: Float64Array | undefined;
  let filled = 0;
  return {
    isFull: () => filled === capacity,
    add(matrix, start, own) {
      const count = Math.min(capacity - filled, matrix.rows - start);
      data.set(matrix.data.subarray(start * cols, (start + count) * cols), filled * cols);
      if (own)
        (weights ??= new Float64Array(capacity).fill(1)).set(own.subarray(start, start + count), filled);
      else weights?.fill(1, filled, filled + count);
      filled += count;
      return count;
    },
    take() {
      const rows = filled;
      filled = 0;
      return {
        matrix: { data: data.subarray(0, rows * cols), rows, cols },
        weights: weights?.subarray(0, rows),
      };
    },
  };
}

function sparseGatherer(cols: number, points: number): Gatherer<SparseMatrix> {
  const capacity = Math.min(MOST_ENTRIES, Math.max(FEWEST_ENTRIES, ENTRIES_PER_VALUE * points * cols));
  const [parts, weights]: [SparseMatrix[], Float64Array[]] = [[], []];
  let filled = 0;
  return {
    isFull: () => filled >= capacity,
    add(matrix, start, own) {
      const part = sparseRange(matrix, start, capacity - filled);
      parts.push({ ...part, data: part.data.slice(), indices: part.indices.slice() });
      weights.push(own?.slice(start, start + part.rows) ?? new Float64Array(part.rows).fill(1));
      filled += sparseSize(part);
      return part.rows;
    },
    take() {
      filled = 0;
      return { matrix: stackSparse(parts.splice(0)), weights: concatenate(weights.splice(0)) };
    },
  };
}

/** Hands each full chunk to `take`, which reduces it to some `points`, unless it is the last. Gives the last, if there are any rows. */
export async function readChunks(
  batches: AsyncIterable<CheckedBatch> | Iterable<CheckedBatch>,
  points: number,
  take: (chunk: Chunk) => Promise<void>,
): Promise<Chunk | undefined> {
  let gatherer: Gatherer<CheckedBatch['matrix']> | undefined;
  let areSparse: boolean | undefined;
  for await (const { matrix, weights } of batches) {
    if ((areSparse ??= isSparse(matrix)) !== isSparse(matrix))
      throw new KMeansError('invalid-data', "A stream's batches must be all sparse or all dense.");
    gatherer ??= (areSparse ? sparseGatherer : denseGatherer)(matrix.cols, points);
    for (let start = 0; start < matrix.rows; start += gatherer.add(matrix, start, weights)) {
      if (gatherer.isFull()) await take(gatherer.take());
    }
  }
  return gatherer?.take();
}
