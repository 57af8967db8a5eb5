// How reliably clusters come back when the rows are resampled (Hennig, "Cluster-wise assessment of cluster
// stability", 2007).
import type { Data, KMeansOptions } from '@kmeans-kit/core';
import {
  badOption,
  clearlyLess,
  Clustering,
  converge,
  createJob,
  dropCheapest,
  fit,
  type Job,
  optionShape,
  parseOptions,
  randomIndex,
  seededRandom,
  seedPlusPlus,
  wholeNumber,
  withDataset,
  withSubset,
} from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { checkLabelCount, type Labelled, labelRows } from './metrics/labelled';
import { type Labels, numberLabels } from './metrics/labels';
import { sampleByCluster, shuffledRows } from './metrics/sampling';
import { type FitOptions, fitShape } from './fit-options';
import { withUsedColumns } from './used-columns';

export interface StabilityOptions extends FitOptions, Partial<Pick<KMeansOptions, 'k'>> {
  /** In place of `k`: each row's cluster in a fit that you already have. */
  labels?: Labels;
  /** How many times the rows are resampled. Default 20. */
  resamples?: number;
}

/** From 0 to 1. A cluster of 0.75 or more is reliable, and one under 0.5 dissolves. */
export interface Stability {
  /** The mean of `clusters`. */
  overall: number;
  /** In ascending order of label: each cluster's mean Jaccard similarity to its closest match in a refit. */
  clusters: number[];
}

const RESAMPLES = 20;
/** Larger data is judged on a sample, which can only understate its stability. */
const SAMPLE = { rows: 2000, rowsPerCluster: 20 };
/** Several starts pay only with few clusters, so they stop once they have placed this many centroids. */
const STARTS = { most: 3, centroids: 24 };
const SPARE = { factor: 1.25, tolerance: 0.01 };

const schema = z.strictObject({
  ...fitShape,
  k: z.optional(optionShape.k),
  labels: z.optional(z.custom<Labels>()),
  resamples: z._default(wholeNumber(1), RESAMPLES),
});

/**
 * Starts afresh, since a start from the clusters in question would credit them for staying put. Spare centroids,
 * dropped again, avoid most poor optima at a fraction of the cost of a full search.
 */
async function refit(job: Job, k: number): Promise<Int32Array> {
  const clustering = new Clustering(job.dataset);
  try {
    let best = { cost: Infinity, labels: new Int32Array(0) as Int32Array };
    for (let start = 0; start < Math.min(STARTS.most, STARTS.centroids / k); start++) {
      await clustering.place(
        await seedPlusPlus(job, Math.min(job.dataset.rows, Math.ceil(SPARE.factor * k))),
      );
      await converge(clustering, { ...job, settings: { ...job.settings, tolerance: SPARE.tolerance } });
      if (clustering.k > k) await dropCheapest(clustering, clustering.k - k);
      await converge(clustering, job);
      const { total: cost } = await clustering.audit();
      if (start === 0 || clearlyLess(cost, best.cost)) best = { cost, labels: await clustering.run.labels() };
    }
    return best.labels;
  } finally {
    await clustering.dispose();
  }
}

/** For each original cluster, its highest Jaccard similarity to a new one; NaN if it has no rows here. */
function bestMatches({ labels, k }: Labelled, others: Int32Array, weights: Float64Array): Float64Array {
  const [sizes, otherSizes] = [new Float64Array(k), new Float64Array(k)];
  const shared = new Map<number, number>();
  weights.forEach((weight, row) => {
    const pair = labels[row] * k + others[row];
    shared.set(pair, (shared.get(pair) ?? 0) + weight);
    sizes[labels[row]] += weight;
    otherSizes[others[row]] += weight;
  });
  const matches = sizes.map((size) => (size > 0 ? 0 : NaN));
  for (const [pair, both] of shared) {
    const cluster = Math.floor(pair / k);
    matches[cluster] = Math.max(matches[cluster], both / (sizes[cluster] + otherSizes[pair % k] - both));
  }
  return matches;
}

/** The resamples follow no seed, so the same clusters always get the same figures. */
export async function stabilityOf(
  job: Job,
  labels: Int32Array,
  k: number,
  resamples = RESAMPLES,
): Promise<Stability> {
  if (k === 1) return { overall: 1, clusters: [1] };
  const { dataset } = job;
  const random = seededRandom(0);
  const labelled = labelRows(dataset, labels, k);
  const size = Math.max(SAMPLE.rows, SAMPLE.rowsPerCluster * k);
  const weightOf = (row: number): number => dataset.weights?.[row] ?? 1;
  const rows = sampleByCluster(labelled, size, shuffledRows(dataset.rows, random)).filter(
    (row) => weightOf(row) > 0,
  );
  // A small cluster has more than its share of the sample, and its rows weigh less for that.
  const sampled = new Float64Array(k);
  for (const row of rows) sampled[labels[row]] += weightOf(row);
  const sampleWeights = Float64Array.from(rows, (row) =>
    Math.fround(
      (weightOf(row) / sampled[labels[row]]) * (labelled.clusterWeights[labels[row]] / dataset.totalWeight),
    ),
  );

  const [sums, counts] = [new Float64Array(k), new Float64Array(k)];
  await withSubset(dataset, rows, undefined, (sample) =>
    withUsedColumns({ ...job, dataset: sample }, async ({ dataset: narrow }) => {
      for (let done = 0; done < resamples; done++) {
        const draws = new Int32Array(rows.length);
        for (let draw = 0; draw < rows.length; draw++) draws[randomIndex(random, rows.length)]++;
        const drawn = Int32Array.from(draws.keys()).filter((row) => draws[row] > 0);
        const weights = Float64Array.from(drawn, (row) => sampleWeights[row]);
        const repeated = weights.map((weight, index) => weight * draws[drawn[index]]);
        const matches = await withSubset(narrow, drawn, repeated, async (resample) => {
          const original = labelRows(
            resample,
            drawn.map((row) => labels[rows[row]]),
            k,
          );
          const monitor: Job['monitor'] = ({ cost }) =>
            job.monitor({ phase: 'stability', iteration: done, cost });
          return bestMatches(
            original,
            await refit({ ...job, dataset: resample, random, monitor }, k),
            weights,
          );
        });
        matches.forEach((match, cluster) => {
          if (Number.isNaN(match)) return;
          sums[cluster] += match;
          counts[cluster]++;
        });
      }
    }),
  );
  const clusters = Array.from(sums, (sum, cluster) => Math.min(1, sum / Math.max(1, counts[cluster])));
  return { overall: clusters.reduce((sum, value) => sum + value) / k, clusters };
}

/**
 * How reliably each cluster of `kmeans(data, options)` comes back when the rows are resampled and fitted again.
 *
 * @example
 * ```ts
 * const { overall, clusters } = await stability(points, { k: 4, backend });
 * ```
 */
export async function stability(data: Data, options: StabilityOptions): Promise<Stability> {
  const { k, labels, resamples, ...settings } = parseOptions(schema, options);
  if ((k === undefined) === (labels === undefined))
    throw badOption(
      'k',
      k === undefined ? 'is needed, unless labels are given' : 'cannot be combined with labels',
    );
  const given = labels === undefined ? undefined : numberLabels(labels);
  settings.signal?.throwIfAborted();
  return withDataset(data, { ...settings, narrow: true }, async (dataset) => {
    const job = createJob(dataset, { ...settings, k: k ?? 1, init: 'kmeans++', algorithm: 'lloyd' });
    if (given) checkLabelCount(given.clusters, dataset);
    const fitted = given ? { labels: given.clusters, k: given.names.length } : await fit(job);
    return stabilityOf(job, fitted.labels, fitted.k, resamples);
  });
}
