// What the labelled rows' known values add up to, batch by batch: each cluster's sums, and a sample of its rows.
import { concatenate, toRows } from '@kmeans-kit/core/internal';
import type { Encoded } from '../encode/encode';
import { expOf, laidOut } from '../plan/steps';
import type { Matrix } from '../stats/number-stats';
import { levelOf, sampleRows } from '../stats/sample';

/** The labels of the batch at hand, and the sizes of the clusters in the whole table. */
export interface Clustered {
  labels: Int32Array;
  sizes: number[];
  /** Leaves out the values past the features. */
  featuresOnly?: boolean;
}

/** A row's values here are its features, then its described columns, and then its amounts without their logarithm. */
export interface Tally {
  /**
   * For each cluster: each value's weighted sum, the weight of the rows that lack each value, and the weight of all.
   * Each is followed by its rounding error.
   */
  sums: Float64Array;
  /** For each cluster, the least and the greatest of the first feature. */
  ranges: Float64Array;
  /** Runs of sampled rows: the values, then the label, then the weight. */
  samples: Float64Array[];
}

/** Enough for an exact silhouette of a small table, however wide. */
const FEWEST_SAMPLED = 6000;
const FEWEST_OF_A_CLUSTER = 30;

/** With its error kept (Knuth's two-sum), a sum rounds the same way however the rows were cut into batches. */
function add(sums: Float64Array, at: number, value: number): void {
  const before = sums[at];
  const sum = (sums[at] = before + value);
  const part = sum - before;
  sums[at + 1] += before - (sum - part) + (value - part);
}

function addRow(
  sums: Float64Array,
  at: number,
  values: Float64Array,
  from: number,
  width: number,
  weight: number,
): void {
  for (let col = 0; col < width; col++) {
    const value = values[from + col];
    if (value === value) add(sums, at + 2 * col, weight * value);
    else add(sums, at + 2 * (width + col), weight);
  }
  add(sums, at + 4 * width, weight);
}

/** For each cluster, the least level of its sampled rows: all of a small table, or else an even share. */
function leastLevels(sizes: readonly number[], cols: number): number[] {
  const most = Math.max(FEWEST_SAMPLED, sampleRows(cols));
  if (sizes.reduce((sum, size) => sum + size) <= most) return sizes.map(() => 0);
  const share = Math.max(FEWEST_OF_A_CLUSTER, most / sizes.length);
  return sizes.map((size) => Math.max(0, Math.ceil(Math.log2(size / share))));
}

/** Reads rows' values, with NaN for a gap. `load` gives where a row starts in `values`. */
function valueReader(
  { steps, matrix: { data, cols }, mask, ...encoded }: Encoded,
  featuresOnly = false,
): { values: Float64Array; width: number; load(row: number): number } {
  const besides = featuresOnly ? undefined : encoded.besides;
  const amounts = laidOut(featuresOnly ? [] : steps)[0].flatMap(({ step, at }) =>
    step.type === 'number' && step.log !== undefined
      ? { at, log: step.log, offset: step.offset, scale: step.scale }
      : [],
  );
  const width = cols + (besides?.cols ?? 0) + amounts.length;
  if (!mask && width === cols) return { values: data, width, load: (row) => row * cols };
  const values = new Float64Array(width);
  function load(row: number): number {
    let to = 0;
    for (let at = row * cols; to < cols; at++) values[to++] = mask?.[at] ? NaN : data[at];
    for (let col = 0; besides && col < besides.cols; col++)
      values[to++] = besides.data[row * besides.cols + col];
    for (const { at, log, offset, scale } of amounts) values[to++] = expOf(values[at] * scale + offset, log);
    return 0;
  }
  return { values, width, load };
}

export function tally(encoded: Encoded, { labels, sizes, featuresOnly }: Clustered, earlier?: Tally): Tally {
  const { table, matrix, kept, weights } = encoded;
  const { values, width, load } = valueReader(encoded, featuresOnly);
  const { sums, ranges, samples } = earlier ?? {
    sums: new Float64Array(2 * sizes.length * (2 * width + 1)),
    ranges: new Float64Array(2 * sizes.length).map((_, at) => (at % 2 ? -Infinity : Infinity)),
    samples: [],
  };
  const least = leastLevels(sizes, matrix.cols);
  const isSampled = (row: number): boolean =>
    levelOf(table.first + (kept ? kept[row] : row)) >= least[labels[row]];
  let [sampled, to] = [0, 0];
  for (let row = 0; row < matrix.rows; row++) if (isSampled(row)) sampled++;
  const sample = new Float64Array(sampled * (width + 2));
  function take(row: number): void {
    const label = labels[row];
    const weight = weights ? weights[row] : 1;
    const from = load(row);
    addRow(sums, 2 * label * (2 * width + 1), values, from, width, weight);
    if (values[from] < ranges[2 * label]) ranges[2 * label] = values[from];
    if (values[from] > ranges[2 * label + 1]) ranges[2 * label + 1] = values[from];
    if (!isSampled(row)) return;
    for (let col = 0; col < width; col++) sample[to++] = values[from + col];
    sample[to++] = label;
    sample[to++] = weight;
  }
  for (let row = 0; row < matrix.rows; row++) take(row);
  return { sums, ranges, samples: [...samples, sample] };
}

export function mergeTallies({ sums, ranges, samples }: Tally, second: Tally): Tally {
  second.sums.forEach((value, at) => add(sums, at - (at % 2), value));
  const joined = ranges.map((end, at) => (at % 2 ? Math.max : Math.min)(end, second.ranges[at]));
  return { sums, ranges: joined, samples: [...samples, ...second.samples] };
}

const widthOf = ({ sums, ranges }: Tally): number => (sums.length / ranges.length - 1) / 2;

/** Each cluster's weight and its means, and then those of all rows. A mean of no known value is NaN. */
export function meansOf(tallied: Tally): { weight: number; means: number[] }[] {
  const [{ sums }, width] = [tallied, widthOf(tallied)];
  const totals = toRows(
    new Float64Array(sums.length / 2).map((_, at) => sums[2 * at] + sums[2 * at + 1]),
    2 * width + 1,
  );
  totals.push(totals.reduce((all, own) => all.map((sum, at) => sum + own[at])));
  return totals.map((own) => {
    const weight = own[2 * width];
    return {
      weight,
      means: own
        .slice(0, width)
        .map((sum, col) => (weight > own[width + col] ? sum / (weight - own[width + col]) : NaN)),
    };
  });
}

/** The sampled rows in the table's order, with the first `cols` of their values. */
export function sampleOf(
  tallied: Tally,
  cols = widthOf(tallied),
): { values: Matrix; labels: Int32Array; weights: Float64Array } {
  const [all, stride] = [concatenate(tallied.samples), widthOf(tallied) + 2];
  const rows = all.length / stride;
  const [data, labels, weights] = [
    new Float64Array(rows * cols),
    new Int32Array(rows),
    new Float64Array(rows),
  ];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) data[row * cols + col] = all[row * stride + col];
    labels[row] = all[(row + 1) * stride - 2];
    weights[row] = all[(row + 1) * stride - 1];
  }
  return { values: { data, rows, cols }, labels, weights };
}
