// `kmeans-kit/sync`. The build takes the promises out of all that this file imports (scripts/synchronous.ts), so it
// works only once built.
import { jsBackend } from '@kmeans-kit/backend-js';
import { wasmBackend } from '@kmeans-kit/backend-wasm';
import {
  type DenseData,
  kmeans,
  KMeansError,
  type KMeansResult,
  type SparseData,
  type TensorBackend,
} from '@kmeans-kit/core';
import { badOption, isPartitioned } from '@kmeans-kit/core/internal';
import { withBackend } from './default-backend';
import type { KMeansOptions } from './library';

/** The caller's backend is the asynchronous kind, so its like is made here. */
function synchronousLike({ name, threads }: TensorBackend & { threads?: number }): TensorBackend {
  if (name === 'wasm') return wasmBackend({ threads });
  if (name === 'js') return jsBackend();
  throw badOption('backend', 'must be jsBackend() or wasmBackend(), as kmeansSync cannot wait for any other');
}

/**
 * The result of `kmeans`, with no promise. It blocks until the fit is done, on the js or the wasm backend.
 *
 * @example
 * ```ts
 * import { kmeansSync } from 'kmeans-kit/sync';
 *
 * const { labels, centroids } = kmeansSync([[0, 0], [0, 1], [9, 9]], { k: 2 });
 * ```
 */
export function kmeansSync(data: DenseData | SparseData, options: KMeansOptions): KMeansResult {
  if (isPartitioned(data))
    throw new KMeansError('invalid-data', 'Partitions are read asynchronously, so give them to kmeans.');
  const own = options?.backend
    ? { ...options, backend: synchronousLike(options.backend) }
    : withBackend(options);
  return kmeans(data, own) as unknown as KMeansResult;
}
