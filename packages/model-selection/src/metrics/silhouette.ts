// The silhouette (Rousseeuw, 1987): how much nearer each row is to its own cluster than to the next.
import type { Data } from '@kmeans-kit/core';
import {
  createMonitor,
  optionShape,
  parseOptions,
  seededRandom,
  pickMatrix,
  isSparse,
  wholeNumber,
} from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { hostRows } from '../host-rows';
import { dispersionOf } from './dispersion';
import { type Labelled, type MetricOptions, metricShape, withLabelled } from './labelled';
import type { Label, Labels } from './labels';
import { sampleByCluster, shuffledRows } from './sampling';

export interface SilhouetteOptions extends MetricOptions {
  /**
   * Score about this many rows, drawn from every cluster, and estimate the means from them. Each is still
   * measured against all rows. By default every row is scored, which takes rows² distances.
   */
  sampleSize?: number;
  /** Which sample is drawn. Default 0. */
  seed?: number;
}

export interface SilhouetteDetails {
  /** The weighted mean over all rows, from −1 to 1. */
  overall: number;
  /** In ascending order of label. */
  clusters: { label: Label; size: number; silhouette: number }[];
  /** The rows that were scored, in ascending order. */
  rows: Int32Array;
  /** The silhouette of each of `rows`; 0 for one that is alone in its cluster. */
  values: Float64Array;
}

const schema = z.strictObject({
  ...metricShape,
  sampleSize: z.optional(wholeNumber(1)),
  seed: optionShape.seed,
});

/** Rows that point the same way differ by less than this in 1 − cos, from rounding alone. */
const SAME_DIRECTION = 1e-24;
/** One call to the backend takes at most this many probes, and this many values in them or in its answer. */
const MOST_PROBES = 512;
const MOST_BATCH_VALUES = 2 ** 20;
/** Measuring each pair once takes every row's sums at once, and pays only if clusters are not tiny. */
const MOST_SUMS = 2 ** 23;
const LEAST_ROWS_PER_CLUSTER = 32;

/** Gives, for each of the rows and each cluster, the weighted sum of the distances to that cluster's rows. */
type DistanceSums = (rows: Int32Array) => Promise<Float64Array>;

function euclideanSums({ dataset: { tensor }, labels, k }: Labelled): DistanceSums {
  return async (rows) => tensor.distanceSums(await tensor.gather(rows), labels, k);
}

/** 1 − cos is half the squared distance between unit rows, so its sum needs only a cluster's mean and error. */
async function cosineSums(labelled: Labelled): Promise<DistanceSums> {
  const { dataset, k, clusterWeights } = labelled;
  const { means, squares } = await dispersionOf(labelled);
  return async (rows) => {
    const squareOf = hostRows(await pickMatrix(dataset, rows)).squaresTo(means);
    return new Float64Array(rows.length * k).map((_, at) => {
      const weight = clusterWeights[at % k];
      const sum = (weight * squareOf(Math.floor(at / k), at % k) + squares[at % k]) / 2;
      return sum > SAME_DIRECTION * weight ? sum : 0;
    });
  };
}

function scoreRow(
  { dataset, labels, k, clusterWeights }: Labelled,
  row: number,
  sums: Float64Array,
  at: number,
): number {
  const own = labels[row];
  // A row of weight 3 is three rows in one place, so only one of them is left out.
  const others = clusterWeights[own] - Math.min(1, dataset.weights?.[row] ?? 1);
  if (!(others > 0)) return 0;
  const within = sums[at + own] / others;
  let nearest = Infinity;
  for (let cluster = 0; cluster < k; cluster++) {
    if (cluster !== own && clusterWeights[cluster] > 0)
      nearest = Math.min(nearest, sums[at + cluster] / clusterWeights[cluster]);
  }
  return nearest === within ? 0 : (nearest - within) / Math.max(nearest, within);
}

/** The silhouettes of the given rows. `pause` is awaited between batches. */
export async function scoreRows(
  labelled: Labelled,
  rows: Int32Array,
  pause: () => Promise<void> | undefined = () => undefined,
): Promise<Float64Array> {
  const { dataset, k } = labelled;
  const isCosine = dataset.metric === 'cosine';
  const isAffordable = rows.length * k <= MOST_SUMS && rows.length >= LEAST_ROWS_PER_CLUSTER * k;
  if (!isCosine && rows.length === dataset.rows && isAffordable && dataset.tensor.allDistanceSums) {
    const sums = await dataset.tensor.allDistanceSums(labelled.labels, k, pause);
    return Float64Array.from(rows, (row) => scoreRow(labelled, row, sums, row * k));
  }
  const distanceSums = isCosine ? await cosineSums(labelled) : euclideanSums(labelled);
  const width = isCosine && isSparse(dataset.matrix) ? k : Math.max(dataset.cols, k);
  const step = Math.min(MOST_PROBES, Math.ceil(MOST_BATCH_VALUES / width));
  const values = new Float64Array(rows.length);
  for (let start = 0; start < rows.length; start += step) {
    const batch = rows.subarray(start, start + step);
    const sums = await distanceSums(batch);
    for (let index = 0; index < batch.length; index++)
      values[start + index] = scoreRow(labelled, batch[index], sums, index * k);
    await pause();
  }
  return values;
}

/** Each cluster's weighted mean, and their mean by the clusters' whole weights, however few rows were scored. */
export function averageScores(
  { dataset, labels, k, clusterWeights }: Labelled,
  rows: Int32Array,
  values: Float64Array,
): { overall: number; means: Float64Array } {
  const sums = new Float64Array(k);
  const scored = new Float64Array(k);
  rows.forEach((row, index) => {
    const weight = dataset.weights?.[row] ?? 1;
    sums[labels[row]] += weight * values[index];
    scored[labels[row]] += weight;
  });
  const means = sums.map((sum, cluster) => (scored[cluster] > 0 ? sum / scored[cluster] : 0));
  const total = means.reduce((sum, mean, cluster) => sum + mean * clusterWeights[cluster], 0);
  return { overall: total / dataset.totalWeight, means };
}

/**
 * The silhouette of each row and of each cluster, and overall. It builds no matrix of distances.
 *
 * @example
 * ```ts
 * const { overall, clusters } = await silhouetteDetails(points, labels, { sampleSize: 1000, backend });
 * ```
 */
export async function silhouetteDetails(
  data: Data,
  labels: Labels,
  options: SilhouetteOptions,
): Promise<SilhouetteDetails> {
  const { sampleSize = Infinity, seed, ...settings } = parseOptions(schema, options);
  const monitor = createMonitor(settings);
  return withLabelled(data, labels, settings, async (labelled, names) => {
    const rows = sampleByCluster(labelled, sampleSize, shuffledRows(labels.length, seededRandom(seed)));
    const values = await scoreRows(labelled, rows, () =>
      monitor({ phase: 'silhouette', iteration: 0, cost: 0 }),
    );
    const { overall, means } = averageScores(labelled, rows, values);
    const clusters = names.map((label, cluster) => ({ label, size: 0, silhouette: means[cluster] }));
    for (const cluster of labelled.labels) clusters[cluster].size++;
    return { overall, clusters, rows, values };
  });
}

/**
 * The mean silhouette, from −1 to 1: higher is better. Under the cosine metric, distances are 1 − cos.
 *
 * @example
 * ```ts
 * await silhouette([0, 1, 10, 11], [0, 0, 1, 1], { backend }); // 0.8997…
 * ```
 */
export async function silhouette(data: Data, labels: Labels, options: SilhouetteOptions): Promise<number> {
  return (await silhouetteDetails(data, labels, options)).overall;
}
