// The rows on the host that the valley test and the gap statistic read.
import type { Metric } from '@kmeans-kit/core';
import { isSparse, type Job, pickMatrix, pickRows } from '@kmeans-kit/core/internal';
import { type HostRows, hostRows } from '../host-rows';
import { withoutCopies } from './copies';
import { dither, levelsOf, questionsIn, roomIn } from './levels';

/** The most values held densely. Past it fewer rows are read, unless they are sparse. */
const MOST_VALUES = 2 ** 23;
const MOST_SPARSE_ROWS = 30_000;
/** Sparse rows with a smaller share of non-zeros are quicker to measure as they are. */
const MOST_DENSITY = 0.1;
/** Fewer rows are taken at face value: a repeat among them is neither a level nor a copy. */
const FEWEST_FOR_REPEATS = 16;
const LEAST_GAIN_FROM_CAP = 2;

/** Each row, seen from the line through two centroids. No two clusters share a row, so they all share one of these. */
interface Projection {
  /** Each row's position on the straight line. */
  exact: Float64Array;
  /** Those positions as the profile takes them: corrected for the row's pull. */
  positions: Float64Array;
  /** Each row's squared distance from the line. */
  asides: Float64Array;
}

export interface Evidence {
  /** The rows of the dataset that are held, all with some weight. Copies are left out. */
  rows: Int32Array;
  /** Their values, dithered where a column has levels. */
  held: HostRows;
  weights: Float64Array;
  cols: number;
  metric: Metric;
  /** See `questionsIn`. */
  questions: number[][];
  /** The range of each column, among as many of the rows as can be held densely. */
  box: { lows: Float64Array; widths: Float64Array };
  /** Scratch space, which each valley test overwrites. */
  projection: Projection;
}

function boxOf(values: Float64Array, cols: number): Evidence['box'] {
  const lows = values.slice(0, cols);
  const highs = values.slice(0, cols);
  for (let start = 0; start < values.length; start += cols) {
    for (let column = 0; column < cols; column++) {
      lows[column] = Math.min(lows[column], values[start + column]);
      highs[column] = Math.max(highs[column], values[start + column]);
    }
  }
  return { lows, widths: highs.map((high, column) => high - lows[column]) };
}

/** `order` is a shuffle of the dataset's rows. */
export async function gatherEvidence({ dataset, random }: Job, order: Int32Array): Promise<Evidence> {
  const { tensor, cols, weights, matrix, metric } = dataset;
  const weighty = order.filter((row) => weights?.[row] !== 0);
  const front = weighty.slice(0, Math.ceil(MOST_VALUES / cols));
  const dense = { data: (await tensor.gather(front)).slice(), rows: front.length, cols };
  const box = boxOf(dense.data, cols);
  const staysSparse =
    isSparse(matrix) &&
    (matrix.data.length < MOST_DENSITY * matrix.rows * cols ||
      front.length < Math.min(weighty.length, MOST_SPARSE_ROWS));
  const read = staysSparse ? weighty.slice(0, MOST_SPARSE_ROWS) : front;

  const hasRepeats = front.length >= FEWEST_FOR_REPEATS;
  const levels = hasRepeats ? levelsOf(dense) : [];
  const questions = questionsIn(dense, levels);
  const landmark = box.lows.map((low, column) => low + random() * box.widths[column]);
  const all = hostRows(staysSparse ? await pickMatrix(dataset, read) : dense);
  const kept = withoutCopies(all, landmark, roomIn(levels)) ?? read.map((_, index) => index);
  const rows = kept.map((index) => read[index]);
  const held = staysSparse
    ? await pickMatrix(dataset, rows)
    : { data: pickRows(dense.data, cols, kept), rows: rows.length, cols };
  // Dithering would fill sparse rows in, and take unit rows off their sphere.
  if (!isSparse(held) && metric !== 'cosine') dither(held, levels, random);
  return {
    rows,
    held: hostRows(held),
    weights: Float64Array.from(rows, (row) => weights?.[row] ?? 1),
    cols,
    metric,
    questions,
    box,
    projection: {
      exact: new Float64Array(rows.length),
      positions: new Float64Array(rows.length),
      asides: new Float64Array(rows.length),
    },
  };
}

/** Kish's effective number of rows. */
function effectiveRows(weights: Float64Array): number {
  const total = weights.reduce((sum, weight) => sum + weight);
  return 1 / weights.reduce((sum, weight) => sum + (weight / total) * (weight / total), 0);
}

/**
 * A few very heavy rows drown the rest, so that no valley can show. Where they do, this gives the same rows with
 * no weight above the median. Neither view is enough alone: in a table of counts, the weights are the density.
 */
export function withCappedWeights(evidence: Evidence): Evidence | undefined {
  const median = evidence.weights.toSorted()[evidence.weights.length >> 1];
  const weights = evidence.weights.map((weight) => Math.min(weight, median));
  return effectiveRows(weights) > LEAST_GAIN_FROM_CAP * effectiveRows(evidence.weights)
    ? { ...evidence, weights }
    : undefined;
}
