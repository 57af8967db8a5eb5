// Core's functions, with the default backend filled in.
import * as core from '@kmeans-kit/core';
import { type BackendOptional, withBackend } from './default-backend';

export type KMeansOptions = BackendOptional<core.KMeansOptions>;
export type StepOptions = BackendOptional<core.StepOptions>;
export type PredictOptions = BackendOptional<core.PredictOptions>;
export type NearestOptions = BackendOptional<core.NearestOptions>;
export type ScoreOptions = BackendOptional<core.ScoreOptions>;

/**
 * Splits the rows into k clusters. The same data, options and seed give the same result on every backend.
 *
 * @example
 * ```ts
 * const { labels, centroids, model } = await kmeans([[0, 0], [0, 1], [9, 9]], { k: 2 });
 * ```
 */
export function kmeans(data: core.Data, options: KMeansOptions): Promise<core.KMeansResult> {
  return core.kmeans(data, withBackend(options));
}

/**
 * Yields the start and then each iteration of Lloyd, and returns what `kmeans` gives with `effort: 'fast'`, unless the
 * data is so large that `kmeans` takes a cheaper route.
 *
 * @example
 * ```ts
 * for await (const { iteration, distortion } of kmeansSteps(points, { k: 4 })) console.log(iteration, distortion);
 * ```
 */
export function kmeansSteps(
  data: core.Data,
  options: StepOptions,
): AsyncGenerator<core.Step, core.KMeansResult, void> {
  return core.kmeansSteps(data, withBackend(options));
}

/**
 * Each row's nearest centroid; of equally near ones, the first.
 *
 * @example
 * ```ts
 * const labels = await predict(model, [[8, 8], [0, 1]]); // Int32Array [1, 0]
 * ```
 */
export function predict(
  model: core.KMeansModel,
  data: core.Data,
  options?: PredictOptions,
): Promise<Int32Array> {
  return core.predict(model, data, withBackend(options));
}

/**
 * Each row's `count` nearest centroids and its distances to them, as flat arrays of rows × count.
 *
 * @example
 * ```ts
 * const { labels, distances } = await nearest(model, queries, { count: 8 });
 * const cellsOfSecondQuery = labels.subarray(8, 16);
 * ```
 */
export function nearest(
  model: core.KMeansModel,
  data: core.Data,
  options?: NearestOptions,
): Promise<core.NearestCentroids> {
  return core.nearest(model, data, withBackend(options));
}

/**
 * The distance from each row to each centroid: Euclidean, or 1 − cos for a cosine model.
 *
 * @example
 * ```ts
 * const [distances] = await transform(model, [[3, 4]]); // one for each centroid
 * ```
 */
export function transform(
  model: core.KMeansModel,
  data: core.Data,
  options?: PredictOptions,
): Promise<number[][]> {
  return core.transform(model, data, withBackend(options));
}

/**
 * The inertia of the rows under the model: lower is better.
 *
 * @example
 * ```ts
 * const heldOutInertia = await score(model, heldOutRows);
 * ```
 */
export function score(model: core.KMeansModel, data: core.Data, options?: ScoreOptions): Promise<number> {
  return core.score(model, data, withBackend(options));
}
