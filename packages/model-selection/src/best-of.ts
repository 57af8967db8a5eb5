// Many runs from different starts, on data that is uploaded once.
import type { Data, KMeansOptions, KMeansResult } from '@kmeans-kit/core';
import {
  badOption,
  clearlyLess,
  createJob,
  fit,
  optionShape,
  parseOptions,
  seededRandom,
  wholeNumber,
  widenResult,
  withDataset,
} from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';

export interface BestOfOptions extends KMeansOptions {
  /** The number of runs. Default 100. */
  restarts?: number;
}

export interface BestOfResult extends KMeansResult {
  /** The distortion J of each run, in the order that they ran. */
  runs: number[];
}

const schema = z.strictObject({ ...optionShape, restarts: z._default(wholeNumber(1), 100) });

/**
 * The run of lowest J; of equally good ones, the first. Each has `effort: 'fast'` unless you say otherwise,
 * and the first is the one that `kmeans` makes with that seed and effort.
 *
 * @example
 * ```ts
 * const { labels, runs } = await bestOf(points, { k: 3, restarts: 20, backend });
 * ```
 */
export async function bestOf(data: Data, options: BestOfOptions): Promise<BestOfResult> {
  const { restarts, effort = 'fast', ...settings } = parseOptions(schema, options);
  if (typeof settings.init !== 'string' && restarts > 1) {
    throw badOption(
      'init',
      'gives the centroids, so every restart would start alike. Name a seeding instead',
    );
  }
  settings.signal?.throwIfAborted();
  return withDataset(data, { ...settings, narrow: typeof settings.init === 'string' }, async (dataset) => {
    const job = createJob(dataset, { ...settings, effort });
    const runs: number[] = [];
    let best: KMeansResult | undefined;
    do {
      const result = await fit({ ...job, random: seededRandom(settings.seed, runs.length) });
      runs.push(result.distortion);
      if (!best || clearlyLess(result.inertia, best.inertia)) best = result;
      await job.monitor({ phase: 'restarts', iteration: runs.length, cost: best.distortion });
    } while (runs.length < restarts);
    return { ...widenResult(best, dataset.used), runs };
  });
}
