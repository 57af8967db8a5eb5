// Lloyd's iterations one at a time, to animate or debug them.
import * as z from 'zod/mini';
import { type Data, openDataset } from '../data/dataset';
import { toRows } from '../data/matrix';
import { normalize } from '../data/metric';
import { squaredDistance } from '../exact/distance';
import { withInitRows } from '../init-rows';
import { createJob, distortionOf } from '../job';
import { keepsNumbers, type KMeansOptions, kmeansOptionsSchema } from '../options';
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
  /**
   * Each cluster's mean under these labels, of unit length for cosine. The next step's centroids are these, but for
   * any that is then nearest to no row: that one is relocated onto a far row.
   */
  means: number[][];
  /** J of these labels around the `means`: between this step's and the next's. */
  meansDistortion: number;
}

/** Around their mean m, rows of weight W cost a constant plus W ‖m − c‖², so this needs no pass over them. */
function meansOf(clustering: Clustering): Pick<Step, 'means' | 'meansDistortion'> {
  const { dataset, layout, assignment, centroids } = clustering;
  const { cols, metric } = dataset;
  const [mean, means] = [new Float64Array(cols), centroids.slice()];
  let { cost } = clustering;
  for (let cluster = 0, at = 0; cluster < clustering.k; cluster++, at += cols) {
    if (clustering.weight(cluster) === 0) continue;
    layout.mean(assignment.sums, cluster, mean, 0);
    if (metric === 'cosine') normalize(mean, 0, cols, means.subarray(at));
    else means.set(mean, at);
    const nearer = squaredDistance(mean, 0, centroids, at, cols) - squaredDistance(mean, 0, means, at, cols);
    cost -= clustering.weight(cluster) * nearer;
  }
  return { means: toRows(means, cols), meansDistortion: distortionOf(dataset, Math.max(0, cost)) };
}

/**
 * Yields the start and then each iteration, and returns what `kmeans` gives with `effort: 'fast'`, unless the data
 * is so large that `kmeans` takes a cheaper route.
 * Clusters keep their numbers from step to step; only that result renumbers them.
 * The backend's memory is freed by leaving a `for await` loop, by an abort, or when the generator is collected.
 *
 * @example
 * ```ts
 * for await (const { centroids, labels } of kmeansSteps(points, { k: 4, backend })) draw(centroids, labels);
 * ```
 */
export async function* kmeansSteps(
  data: Data,
  options: StepOptions,
): AsyncGenerator<Step, KMeansResult, void> {
  const settings = parseOptions(schema, withInitRows(options));
  settings.signal?.throwIfAborted();
  const dataset = await openDataset(data, settings);
  let dispose = disposer([dataset.tensor]);
  try {
    const job = createJob(dataset, { ...settings, algorithm: 'lloyd' });
    const start = await seed(job);
    const clustering = new Clustering(dataset, { keepsNumbers: keepsNumbers(settings) });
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
        ...meansOf(clustering),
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
