// What the labelled rows add up to, batch by batch: each cluster's sums, and a sample of its rows.
import { concatenate } from '@kmeans-kit/core/internal';
import type { Encoded } from '../encode/encode';
import type { Matrix } from '../stats/number-stats';
import { levelOf, sampleRows } from '../stats/sample';
import type { Labelling } from './distances';

/** The labels of the batch at hand, and the sizes of the clusters in the whole table. */
export interface Clustered extends Labelling {
  sizes: number[];
}

export interface Tally {
  /** For each cluster, each feature's weighted sum and then the weight. Each sum is followed by its rounding error. */
  sums: Float64Array;
  /** Runs of sampled rows: the features, then the label, then the weight that the row stands for. */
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

/** For each cluster, the least level of its sampled rows: all of a small table, or else an even share. */
function leastLevels(sizes: readonly number[], cols: number): number[] {
  const most = Math.max(FEWEST_SAMPLED, sampleRows(cols));
  if (sizes.reduce((sum, size) => sum + size) <= most) return sizes.map(() => 0);
  const share = Math.max(FEWEST_OF_A_CLUSTER, most / sizes.length);
  return sizes.map((size) => Math.max(0, Math.ceil(Math.log2(size / share))));
}

export function tally(
  { table, matrix, kept, weights }: Encoded,
  { labels, sizes }: Clustered,
  earlier?: Tally,
): Tally {
  const { data, rows, cols } = matrix;
  const { sums, samples } = earlier ?? { sums: new Float64Array(2 * sizes.length * (cols + 1)), samples: [] };
  const least = leastLevels(sizes, cols);
  const picked: number[] = [];
  for (let row = 0; row < rows; row++) {
    const weight = weights ? weights[row] : 1;
    const at = 2 * labels[row] * (cols + 1);
    for (let col = 0; col < cols; col++) add(sums, at + 2 * col, weight * data[row * cols + col]);
    add(sums, at + 2 * cols, weight);
    if (levelOf(table.first + (kept ? kept[row] : row)) >= least[labels[row]]) picked.push(row);
  }
  const sample = new Float64Array(picked.length * (cols + 2));
  picked.forEach((row, index) => {
    const at = index * (cols + 2);
    for (let col = 0; col < cols; col++) sample[at + col] = data[row * cols + col];
    sample[at + cols] = labels[row];
    sample[at + cols + 1] = (weights ? weights[row] : 1) * 2 ** least[labels[row]];
  });
  return { sums, samples: [...samples, sample] };
}

export function mergeTallies({ sums, samples }: Tally, second: Tally): Tally {
  second.sums.forEach((value, at) => add(sums, at - (at % 2), value));
  return { sums, samples: [...samples, ...second.samples] };
}

/** Rows that stand for a table's, in its order. Without `weights`, each stands for one. */
export interface LabelledSample {
  points: Matrix;
  labels: Int32Array;
  weights?: Float64Array;
}

export function sampleOf({ samples }: Tally, cols: number): LabelledSample {
  const all = concatenate(samples);
  const rows = all.length / (cols + 2);
  const [data, labels, weights] = [
    new Float64Array(rows * cols),
    new Int32Array(rows),
    new Float64Array(rows),
  ];
  for (let row = 0, at = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) data[row * cols + col] = all[at++];
    labels[row] = all[at++];
    weights[row] = all[at++];
  }
  return {
    points: { data, rows, cols },
    labels,
    weights: weights.every((weight) => weight === 1) ? undefined : weights,
  };
}
