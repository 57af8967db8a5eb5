// Model selection's functions, with the default backend filled in.
import type { Data } from '@kmeans-kit/core';
import * as selection from '@kmeans-kit/model-selection';
import { withBackend } from './default-backend';

export {
  adjustedRand,
  type BestOfOptions,
  type BestOfResult,
  type ChooseKOptions,
  type ChooseKResult,
  type Confidence,
  type CurvePoint,
  type Elbow,
  type ElbowOptions,
  type Label,
  type Labels,
  type Method,
  type MetricOptions,
  normalizedMutualInfo,
  type SilhouetteDetails,
  type SilhouetteOptions,
} from '@kmeans-kit/model-selection';

/** The run of lowest J out of `restarts` (100 by default), with every run's J. */
export function bestOf(data: Data, options: selection.BestOfOptions): Promise<selection.BestOfResult> {
  return selection.bestOf(data, withBackend(options));
}

/** Sweeps K and picks the number of clusters that the data holds: 1 if it holds none. */
export function chooseK(data: Data, options?: selection.ChooseKOptions): Promise<selection.ChooseKResult> {
  return selection.chooseK(data, withBackend(options));
}

/** J against K, and its knee, which is null for "no elbow". */
export function elbow(data: Data, options?: selection.ElbowOptions): Promise<selection.Elbow> {
  return selection.elbow(data, withBackend(options));
}

/** The mean silhouette, from −1 to 1: higher is better. Exact, at rows² distances, unless `sampleSize` is set. */
export function silhouette(
  data: Data,
  labels: selection.Labels,
  options?: selection.SilhouetteOptions,
): Promise<number> {
  return selection.silhouette(data, labels, withBackend(options));
}

/** The silhouette of each row and of each cluster, and overall. */
export function silhouetteDetails(
  data: Data,
  labels: selection.Labels,
  options?: selection.SilhouetteOptions,
): Promise<selection.SilhouetteDetails> {
  return selection.silhouetteDetails(data, labels, withBackend(options));
}

/** The variance between clusters over that within them: higher is better. */
export function calinskiHarabasz(
  data: Data,
  labels: selection.Labels,
  options?: selection.MetricOptions,
): Promise<number> {
  return selection.calinskiHarabasz(data, labels, withBackend(options));
}

/** The mean likeness of each cluster to its most similar one: lower is better. */
export function daviesBouldin(
  data: Data,
  labels: selection.Labels,
  options?: selection.MetricOptions,
): Promise<number> {
  return selection.daviesBouldin(data, labels, withBackend(options));
}
