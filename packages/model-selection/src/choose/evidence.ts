// The rows on the host that the valley test and the gap statistic read.
import type { Metric } from '@kmeans-kit/core';
import { type Dataset, isSparse, pickMatrix } from '@kmeans-kit/core/internal';
import { type HostRows, hostRows } from '../host-rows';
import { lotsOfCopies } from './copies';
import { type Grain, grainsOf } from './grains';
import { emptyProjection, type Projection } from './projection';

/** The most values held densely. Past it fewer rows are read, unless they are sparse. */
const MOST_VALUES = 2 ** 23;
const MOST_SPARSE_ROWS = 30_000;
/** Sparse rows with a smaller share of non-zeros are quicker to measure as they are. */
const MOST_DENSITY = 0.1;
const LEAST_GAIN_FROM_CAP = 2;

export interface Evidence {
  /** The rows of the dataset that are held, all with some weight. One may stand for its copies too. */
  rows: Int32Array;
  held: HostRows;
  weights: Float64Array;
  cols: number;
  metric: Metric;
  grains: Grain[];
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
export async function gatherEvidence(dataset: Dataset, order: Int32Array): Promise<Evidence> {
  const { tensor, cols, weights, matrix } = dataset;
  const weighty = order.filter((row) => weights?.[row] !== 0);
  const dense = weighty.slice(0, Math.ceil(MOST_VALUES / cols));
  const data = (await tensor.gather(dense)).slice();
  const staysSparse = isSparse(matrix) && dense.length < Math.min(weighty.length, MOST_SPARSE_ROWS);
  const read = staysSparse ? weighty.slice(0, MOST_SPARSE_ROWS) : dense;
  const weightAt = (index: number): number => weights?.[read[index]] ?? 1;
  const lots = staysSparse ? undefined : lotsOfCopies({ data, rows: read.length, cols });
  const rows = lots ? Int32Array.from(lots, ([first]) => read[first]) : read;
  const isMostlyZeros = isSparse(matrix) && matrix.data.length < MOST_DENSITY * matrix.rows * cols;
  const isPicked = staysSparse || isMostlyZeros || lots !== undefined;
  return {
    rows,
    held: hostRows(isPicked ? await pickMatrix(dataset, rows) : { data, rows: rows.length, cols }),
    weights: lots
      ? Float64Array.from(lots, (lot) => lot.reduce((sum, index) => sum + weightAt(index), 0))
      : new Float64Array(rows.length).map((_, index) => weightAt(index)),
    cols,
    metric: dataset.metric,
    grains: staysSparse ? [] : grainsOf(data, cols),
    box: boxOf(data, cols),
    projection: emptyProjection(rows.length),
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
