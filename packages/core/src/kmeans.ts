// The main entry point.
import { type Data, withDataset } from './data/dataset';
import { fit } from './fit';
import { withInitRows } from './init-rows';
import { createJob } from './job';
import { type KMeansOptions, kmeansOptionsSchema } from './options';
import { parseOptions } from './parse-options';
import type { KMeansResult } from './result';
import { widenResult } from './sparse/widen-result';

/**
 * Splits the rows into k clusters. The same data, options and seed give the same result on every backend.
 *
 * @example
 * ```ts
 * const { labels, centroids, model } = await kmeans([[0, 0], [0, 1], [9, 9]], { k: 2, backend: wasmBackend() });
 * ```
 */
export async function kmeans(data: Data, options: KMeansOptions): Promise<KMeansResult> {
  const settings = parseOptions(kmeansOptionsSchema, withInitRows(options));
  const { backend, metric, weights, signal, init } = settings;
  signal?.throwIfAborted();
  return withDataset(
    data,
    { backend, metric, weights, signal, narrow: typeof init === 'string' },
    async (dataset) => widenResult(await fit(createJob(dataset, settings)), dataset.used),
  );
}
