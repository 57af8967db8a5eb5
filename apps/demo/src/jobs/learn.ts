// The work behind the Learn view.
import {
  bestOf,
  kmeans,
  type KMeansResult,
  kmeansSteps,
  predict,
  score,
  type Step,
  type StepOptions,
} from 'kmeans-kit';
import type { Point } from '../components/frame';
import { planeMatrix, planeModel } from '../samples/plane';
import { onProgress, reportProgress } from '../worker/progress';

const RESTARTS = 100;
/** A bad start is the worst of this many, tried on no more than this many points. */
const BAD_START = { tries: 40, points: 2000 };

interface Start {
  points: Float32Array;
  centroids: Point[];
}

/** What the plot shows. */
export interface Solution {
  centroids: Point[];
  labels: ArrayLike<number>;
  cost: number;
  /** Each restart's J. */
  runs?: number[];
}

/** One iteration, as the state after each of its steps. */
export interface LloydRound {
  assign: Solution;
  /** Only if the assignment left these `clusters` with no points. */
  relocate?: Solution & { clusters: number[] };
  move: Solution;
}

function solutionOf({ centroids, labels, distortion }: KMeansResult | Step): Solution {
  return { centroids, labels, cost: distortion };
}

async function firstStep(points: Float32Array, options: StepOptions): Promise<Step> {
  for await (const step of kmeansSteps(planeMatrix(points), options)) return step;
  throw new Error('kmeansSteps always yields its start.');
}

/** It keeps no state between rounds, as the user may change the points or centroids at any step. */
export async function lloydRound({ points, centroids }: Start): Promise<LloydRound> {
  const step = await firstStep(points, { k: centroids.length, init: centroids });
  const move = { centroids: step.means, labels: step.labels, cost: step.meansDistortion };
  const clusters = [...centroids.keys()].filter((i) => String(centroids[i]) !== String(step.centroids[i]));
  if (clusters.length === 0) return { assign: solutionOf(step), move };

  // The step has relocated its empty clusters already, so the assignment before that is a prediction.
  const [model, matrix] = [planeModel(centroids), planeMatrix(points)];
  const assign = {
    centroids,
    labels: await predict(model, matrix),
    cost: (await score(model, matrix)) / matrix.rows,
  };
  return { assign, relocate: { ...solutionOf(step), clusters }, move };
}

/** Of some random starts, the one from which Lloyd's algorithm ends worst, and the J of the worst and best ends. */
export async function badStart({
  points,
  k,
}: {
  points: Float32Array;
  k: number;
}): Promise<{ centroids: Point[]; worst: number; best: number }> {
  const stride = Math.ceil(points.length / 2 / BAD_START.points);
  const sample = points.filter((_, at) => (at >> 1) % stride === 0);
  const costs: number[] = [];
  for (let seed = 0; seed < BAD_START.tries; seed++) {
    const options = { k, seed, init: 'random', effort: 'fast', tolerance: 0 } as const;
    costs.push((await kmeans(planeMatrix(sample), options)).distortion);
  }
  const worst = Math.max(...costs);
  const { centroids } = await firstStep(sample, { k, seed: costs.indexOf(worst), init: 'random' });
  return { centroids, worst, best: Math.min(...costs) };
}

export async function restarts({ points, centroids }: Start): Promise<Solution> {
  const best = await bestOf(planeMatrix(points), {
    k: centroids.length,
    restarts: RESTARTS,
    init: 'random',
    onProgress({ phase, iteration }) {
      if (phase === 'restarts')
        reportProgress({ text: `run ${iteration} of ${RESTARTS}`, fraction: iteration / RESTARTS });
    },
  });
  return { ...solutionOf(best), runs: best.runs };
}

export async function search({ points, centroids }: Start): Promise<Solution> {
  const options = { k: centroids.length, init: centroids, effort: 'balanced', onProgress } as const;
  return solutionOf(await kmeans(planeMatrix(points), options));
}
