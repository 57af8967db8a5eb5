// Model selection's functions, with the default backend filled in.
import type { Data } from '@kmeans-kit/core';
import * as selection from '@kmeans-kit/model-selection';
import { type BackendOptional, withBackend } from './default-backend';

export {
  adjustedRand,
  type BestOfResult,
  type ChooseKNotice,
  type ChooseKResult,
  type Confidence,
  type CurvePoint,
  type Elbow,
  type Label,
  type Labels,
  type Method,
  normalizedMutualInfo,
  type SilhouetteDetails,
  type Stability,
  type Verdict,
} from '@kmeans-kit/model-selection';

export type BestOfOptions = BackendOptional<selection.BestOfOptions>;
export type ChooseKOptions = BackendOptional<selection.ChooseKOptions>;
export type ElbowOptions = BackendOptional<selection.ElbowOptions>;
export type MetricOptions = BackendOptional<selection.MetricOptions>;
export type SilhouetteOptions = BackendOptional<selection.SilhouetteOptions>;
export type StabilityOptions = BackendOptional<selection.StabilityOptions>;

/**
 * The run of lowest J out of `restarts` (100 by default), with every run's J.
 *
 * @example
 * ```ts
 * const { labels, runs } = await bestOf(points, { k: 3, restarts: 20 });
 * ```
 */
export function bestOf(data: Data, options: BestOfOptions): Promise<selection.BestOfResult> {
  return selection.bestOf(data, withBackend(options));
}

/**
 * Sweeps K and picks the number of clusters that the data holds: 1 if it holds none.
 *
 * @example
 * ```ts
 * const { k, summary, clustering } = await chooseK(points);
 * ```
 */
export function chooseK(data: Data, options?: ChooseKOptions): Promise<selection.ChooseKResult> {
  return selection.chooseK(data, withBackend(options));
}

/**
 * J against K, and its knee, which is null for "no elbow".
 *
 * @example
 * ```ts
 * const { k, curve } = await elbow(points, { kMax: 10 });
 * ```
 */
export function elbow(data: Data, options?: ElbowOptions): Promise<selection.Elbow> {
  return selection.elbow(data, withBackend(options));
}

/**
 * How reliably each cluster comes back when the rows are resampled and fitted again, from 0 to 1.
 *
 * @example
 * ```ts
 * const { overall, clusters } = await stability(points, { k: 4 });
 * ```
 */
export function stability(data: Data, options: StabilityOptions): Promise<selection.Stability> {
  return selection.stability(data, withBackend(options));
}

/**
 * The mean silhouette, from −1 to 1: higher is better. Exact, at rows² distances, unless `sampleSize` is set.
 *
 * @example
 * ```ts
 * await silhouette([0, 1, 10, 11], [0, 0, 1, 1]); // 0.8997…
 * ```
 */
export function silhouette(
  data: Data,
  labels: selection.Labels,
  options?: SilhouetteOptions,
): Promise<number> {
  return selection.silhouette(data, labels, withBackend(options));
}

/**
 * The silhouette of each row and of each cluster, and overall.
 *
 * @example
 * ```ts
 * const { overall, clusters } = await silhouetteDetails(points, labels, { sampleSize: 1000 });
 * ```
 */
export function silhouetteDetails(
  data: Data,
  labels: selection.Labels,
  options?: SilhouetteOptions,
): Promise<selection.SilhouetteDetails> {
  return selection.silhouetteDetails(data, labels, withBackend(options));
}

/**
 * The variance between clusters over that within them: higher is better.
 *
 * @example
 * ```ts
 * await calinskiHarabasz([0, 1, 10, 11], [0, 0, 1, 1]); // 200
 * ```
 */
export function calinskiHarabasz(
  data: Data,
  labels: selection.Labels,
  options?: MetricOptions,
): Promise<number> {
  return selection.calinskiHarabasz(data, labels, withBackend(options));
}

/**
 * The mean likeness of each cluster to its most similar one: lower is better.
 *
 * @example
 * ```ts
 * await daviesBouldin([0, 1, 10, 11], [0, 0, 1, 1]); // 0.1
 * ```
 */
export function daviesBouldin(
  data: Data,
  labels: selection.Labels,
  options?: MetricOptions,
): Promise<number> {
  return selection.daviesBouldin(data, labels, withBackend(options));
}
