// Fitting and updating from batches, with the default backend filled in.
import * as core from '@kmeans-kit/core';
import { type BackendOptional, withBackend } from './default-backend';

export type { Batch, Batches, StreamResult } from '@kmeans-kit/core';

export type StreamOptions = BackendOptional<core.StreamOptions>;
export type UpdateOptions = BackendOptional<core.UpdateOptions>;

/**
 * Fits a model in one pass over the batches, in constant memory, whatever their order and sizes.
 *
 * @example
 * ```ts
 * const { model } = await kmeansStream(batchesFromDatabase(), { k: 20 });
 * ```
 */
export function kmeansStream(batches: core.Batches, options: StreamOptions): Promise<core.StreamResult> {
  return core.kmeansStream(batches, withBackend(options));
}

/**
 * Gives a new model that also takes in more rows, or batches of them. Clusters keep their numbers.
 *
 * @example
 * ```ts
 * const { model: updated } = await updateModel(model, todaysRows, { halfLife: 100_000 });
 * ```
 */
export function updateModel(
  model: core.KMeansModel,
  data: core.Batch | core.Batches,
  options?: UpdateOptions,
): Promise<core.StreamResult> {
  return core.updateModel(model, data, withBackend(options));
}
