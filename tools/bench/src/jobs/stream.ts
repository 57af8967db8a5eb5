// Fits a stream of generated rows, and judges the model on rows that it has not seen.
import { kmeans, kmeansStream, score } from 'kmeans-kit';
import { blobs } from '../data/generated.js';
import type { Matrix } from '../data/matrix.js';
import { peakResidentBytes } from '../peak-memory.js';
import { timeOnce } from '../timing.js';

interface Input {
  rows: number;
  cols: number;
  k: number;
}

export interface Streamed {
  rows: number;
  seconds: number;
  /** Of the whole process. */
  peakBytes: number;
  /** Inertia on the unseen rows, over that of a fit on those very rows, less 1. */
  excess: number;
}

const BATCH_ROWS = 10_000;
const UNSEEN_ROWS = 200_000;

/** Rows lie in cubes of side 6 around the centres. Drawing Gaussians would take longer than the fit. */
function rowSource({ cols, k }: Input): (batch: Matrix) => Matrix {
  const centres = blobs(k, cols, 100 * k, 0).data;
  let state = 1;
  const random = (): number => (state = (Math.imul(state, 1664525) + 1013904223) | 0) / 2 ** 32 + 0.5;
  return (batch) => {
    for (let at = 0; at < batch.data.length; at += cols) {
      const centre = Math.floor(random() * k) * cols;
      for (let col = 0; col < cols; col++) batch.data[at + col] = centres[centre + col] + 6 * random() - 3;
    }
    return batch;
  };
}

export default async function stream(input: Input): Promise<Streamed> {
  const { cols, k } = input;
  const fill = rowSource(input);
  const empty = (rows: number): Matrix => ({ data: new Float32Array(rows * cols), rows, cols });
  async function* batches(): AsyncGenerator<Matrix> {
    for (let start = 0; start < input.rows; start += BATCH_ROWS) yield fill(empty(BATCH_ROWS));
  }
  const { seconds, result } = await timeOnce(() => kmeansStream(batches(), { k }));
  const peakBytes = peakResidentBytes();
  const unseen = fill(empty(UNSEEN_ROWS));
  const excess = (await score(result.model, unseen)) / (await kmeans(unseen, { k })).inertia - 1;
  return { rows: result.rows, seconds, peakBytes, excess };
}
