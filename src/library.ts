// Core's functions, with the default backend filled in.
import * as core from '@kmeans-kit/core';
import { type BackendOptional, withBackend } from './default-backend';

export type KMeansOptions = BackendOptional<core.KMeansOptions>;
export type StepOptions = BackendOptional<core.StepOptions>;
export type PredictOptions = BackendOptional<core.PredictOptions>;
export type ScoreOptions = BackendOptional<core.ScoreOptions>;

/** Splits the rows into k clusters. The same data, options and seed give the same result on every backend. */
export function kmeans(data: core.Data, options: KMeansOptions): Promise<core.KMeansResult> {
  return core.kmeans(data, withBackend(options));
}

/** Yields the start and then each iteration of Lloyd, and returns what `kmeans` gives with `effort: 'fast'`. */
export function kmeansSteps(
  data: core.Data,
  options: StepOptions,
): AsyncGenerator<core.Step, core.KMeansResult, void> {
  return core.kmeansSteps(data, withBackend(options));
}

/** Each row's nearest centroid; of equally near ones, the first. */
export function predict(
  model: core.KMeansModel,
  data: core.Data,
  options?: PredictOptions,
): Promise<Int32Array> {
  return core.predict(model, data, withBackend(options));
}

/** The distance from each row to each centroid: Euclidean, or 1 − cos for a cosine model. */
export function transform(
  model: core.KMeansModel,
  data: core.Data,
  options?: PredictOptions,
): Promise<number[][]> {
  return core.transform(model, data, withBackend(options));
}

/** The inertia of the rows under the model: lower is better. */
export function score(model: core.KMeansModel, data: core.Data, options?: ScoreOptions): Promise<number> {
  return core.score(model, data, withBackend(options));
}
