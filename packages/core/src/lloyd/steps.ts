// Lloyd's iterations one at a time, to animate or debug them.
import * as z from 'zod/mini';
import { type Data, openDataset } from '../data/dataset';
import { toRows } from '../data/matrix';
import { createJob, distortionOf } from '../job';
import { type KMeansOptions, kmeansOptionsSchema } from '../options';
import { parseOptions } from '../parse-options';
import { finish, type KMeansResult } from '../result';
import { seed } from '../seeding/seed';
import { Clustering } from './clustering';
import { type Descent, isFinished, iterate } from './converge';
import { disposer, pauseAt } from './pause';

const STEP_OPTIONS = {
  k: true,
  seed: true,
  init: true,
  maxIterations: true,
  tolerance: true,
  weights: true,
  metric: true,
  backend: true,
  signal: true,
  onProgress: true,
} as const;
const schema = z.pick(kmeansOptionsSchema, STEP_OPTIONS);

export type StepOptions = Pick<KMeansOptions, keyof typeof STEP_OPTIONS>;

export interface Step {
  /** 0 for the starting centroids. */
  iteration: number;
  centroids: number[][];
  /** Each row's nearest among these centroids. */
  labels: Int32Array;
  distortion: number;
  /** How many rows have a new label. */
  moved: number;
  converged: boolean;
}

/**
 * Yields the start and then each iteration, and returns what `kmeans` gives with `effort: 'fast'`.
 * Clusters keep their numbers from step to step; only that result renumbers them.
 * The backend's memory is freed by leaving a `for await` loop, by an abort, or when the generator is collected.
 */
export async function* kmeansSteps(
  data: Data,
  options: StepOptions,
): AsyncGenerator<Step, KMeansResult, void> {
  const settings = parseOptions(schema, options);
  settings.signal?.throwIfAborted();
  const dataset = await openDataset(data, settings);
  let dispose = disposer([dataset.tensor]);
  try {
    const job = createJob(dataset, { ...settings, algorithm: 'lloyd' });
    const start = await seed(job);
    const clustering = new Clustering(dataset);
    dispose = disposer([clustering, dataset.tensor]);
    await clustering.place(start);
    const descent: Descent = { costs: [], converged: false };
    let moved = dataset.rows;
    for (let iteration = 0, distortion = Infinity; ; iteration++) {
      distortion = Math.min(distortion, distortionOf(dataset, clustering.cost));
      await job.monitor({ phase: 'lloyd', iteration, cost: distortion });
      const centroids = toRows(clustering.centroids, dataset.cols);
      const step = {
        iteration,
        centroids,
        labels: await clustering.run.labels(),
        distortion,
        moved,
        converged: descent.converged,
      };
      yield* pauseAt(step, dispose, settings.signal);
      dataset.watch?.inspect();
      if (isFinished(descent, settings.maxIterations)) return await finish(clustering, descent, job);
      moved = await iterate(clustering, descent, settings.tolerance);
    }
  } finally {
    await dispose();
  }
}
