// Core's predictor, with the wasm scanner filled in. It imports no backend, so a page that only serves stays small.
import { wasmScanner } from '@kmeans-kit/backend-wasm';
import * as core from '@kmeans-kit/core';

/**
 * Checks and copies a model once, and then answers for one point at a time, synchronously.
 *
 * @example
 * ```ts
 * const predictor = createPredictor(model);
 * predictor.predict([5.1, 3.5]); // the label that `predict` gives
 * const { labels, distances } = predictor.nearest([5.1, 3.5], 8);
 * ```
 */
export function createPredictor(model: core.KMeansModel): core.Predictor {
  return core.createPredictor(model, { scanner: wasmScanner });
}
