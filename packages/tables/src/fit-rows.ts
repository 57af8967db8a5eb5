// The one way in which prepared rows are fitted: with K given or chosen, and with gaps or without.
import { kmeans, type KMeansOptions, type KMeansResult, predict, score } from '@kmeans-kit/core';
import {
  bestOf,
  chooseK,
  type ChooseKOptions,
  type ChooseKResult,
  stability,
} from '@kmeans-kit/model-selection';
import type { Profile } from './answer/profiles';
import { meansOf } from './answer/tally';
import type { PreparedTable } from './prepare-table';
import { type PreparedRows, rowsOf } from './prepared-rows';

export interface FitTableOptions
  extends Omit<KMeansOptions, 'k' | 'weights'>, Pick<ChooseKOptions, 'kMin' | 'kMax' | 'method'> {
  /** Without it, `chooseK` picks it, from `kMin` up, which here is 2 by default. */
  k?: number;
  /** Keep the best of this many runs. */
  restarts?: number;
}

export interface TableFit extends KMeansResult {
  /** The answer of `chooseK`, if K was not given. */
  choice?: Omit<ChooseKResult, 'clustering'>;
  profile: Profile;
}

const MOST_ROUNDS = 10;
/** The rounds end once no more than this share of the rows changes cluster. */
const SETTLED = 1e-3;
/** The refits that measure stability grow with K, and no one reads the figure for more clusters than this. */
const MOST_MEASURED = 30;
/** Half of what a choice of K rests on. More would take longer than all else in a small fit. */
const RESAMPLES = 10;

/** The result under other labels. */
function relabelled(result: KMeansResult, labels: Int32Array): KMeansResult {
  const sizes = result.sizes.map(() => 0);
  for (const label of labels) sizes[label]++;
  const { tree } = result;
  const sizeOf = (node: number): number =>
    tree?.[node].children?.reduce((size, child) => size + sizeOf(child), 0) ??
    sizes[tree?.[node].cluster ?? 0];
  return {
    ...result,
    labels,
    sizes,
    ...(tree && { tree: tree.map((node, at) => ({ ...node, size: sizeOf(at) })) }),
  };
}

/** Moves each centroid to the means of its rows' known values, and fills the gaps from it, until the labels settle. */
async function settleGaps(
  rows: PreparedRows,
  first: KMeansResult,
  options: Omit<KMeansOptions, 'k'>,
): Promise<KMeansResult> {
  const { backend, signal, weights, metric, algorithm = 'lloyd', minSize, maxSize } = options;
  let result = first;
  for (
    let round = 0, moved = Infinity;
    algorithm === 'lloyd' && round < MOST_ROUNDS && moved > SETTLED * first.labels.length;
    round++
  ) {
    const { labels, centroids } = result;
    // A cosine centroid is a direction, and no mean of the rows.
    const known = metric === 'cosine' ? [] : meansOf(await rows.tally({ ...result, featuresOnly: true }));
    const init = centroids.map((centroid, at) =>
      centroid.map((value, col) => (Number.isFinite(known[at]?.means[col]) ? known[at].means[col] : value)),
    );
    result = await kmeans(rows.filledFrom(init), { ...options, k: init.length, init, effort: 'fast' });
    moved = result.labels.reduce((count, label, row) => count + Number(label !== labels[row]), 0);
  }
  result = { ...result, warnings: first.warnings };
  if ((minSize ?? maxSize) !== undefined) return result;
  // These are the labels that `predictTable` gives, and the inertia of the known values alone.
  const data = rows.filledFrom(result.centroids);
  const inertia = await score(result.model, data, { backend, signal, weights });
  const distortion =
    inertia / (weights ? Array.from(weights).reduce((sum, weight) => sum + weight) : result.labels.length);
  return {
    ...relabelled(result, await predict(result.model, data, { backend, signal })),
    inertia,
    distortion,
  };
}

/** Settles any gaps and adds the profile, with each cluster's stability unless a plain refit is no test of it. */
async function finish(
  rows: PreparedRows,
  first: KMeansResult,
  options: Omit<KMeansOptions, 'k'>,
  known?: number[],
): Promise<TableFit> {
  const result = rows.plan.donors ? await settleGaps(rows, first, options) : first;
  const profile = await rows.profile(result);
  const { backend, metric, signal, minSize, maxSize } = options;
  const { points, labels, weights } = profile.sample ?? {};
  const isMeasured =
    result.k > 1 &&
    result.k <= MOST_MEASURED &&
    (minSize ?? maxSize) === undefined &&
    !result.sizes.includes(0);
  const figures =
    known ??
    (points && isMeasured
      ? (
          await stability(points, {
            labels,
            resamples: RESAMPLES,
            weights,
            metric,
            signal,
            backend: backend.local ?? backend,
          })
        ).clusters
      : []);
  figures.forEach((figure, cluster) => (profile.clusters[cluster].stability = figure));
  return { ...result, profile };
}

/** Clusters a prepared table, with its weights, and places each row that has gaps by the values that it has. */
export async function fitTable(
  prepared: PreparedTable | PreparedRows,
  options: FitTableOptions,
): Promise<TableFit> {
  const rows = 'matrix' in prepared ? rowsOf(prepared) : prepared;
  const { data, weights, kept, plan } = rows;
  const {
    k,
    kMin = Math.min(2, kept?.length ?? rows.rows),
    kMax,
    method,
    restarts,
    metric = plan.metric,
    ...rest
  } = options;
  const own = { ...rest, metric, weights };
  const fitWith = (k: number): Promise<KMeansResult> =>
    restarts === undefined ? kmeans(data, { ...own, k }) : bestOf(data, { ...own, k, restarts });
  if (k !== undefined) return finish(rows, await fitWith(k), own);
  const { init, algorithm, minSize, maxSize, ...shared } = own;
  const sweep = await chooseK(data, { ...shared, kMin, kMax, method });
  if ((restarts ?? init ?? algorithm ?? minSize ?? maxSize) === undefined)
    return finishFit(rows, sweep, shared);
  const { clustering: _, ...choice } = sweep;
  return { ...(await finish(rows, await fitWith(choice.k), own)), choice };
}

/** The fit that `chooseK` made of some rows, as `fitTable` would give it. */
export async function finishFit(
  rows: PreparedRows,
  { clustering, ...choice }: ChooseKResult,
  options: Omit<KMeansOptions, 'k'>,
): Promise<TableFit> {
  return {
    ...(await finish(rows, clustering, { ...options, weights: rows.weights }, choice.stability?.clusters)),
    choice,
  };
}
