// The work behind the Learn view.
import { bestOf, kmeans, type KMeansResult, kmeansSteps, type Step } from 'kmeans-kit';
import type { Point } from '../components/frame';
import { planeMatrix } from '../samples/plane';
import { onProgress, reportProgress } from '../worker/progress';

const RESTARTS = 100;

interface Start {
  points: Float32Array;
  centroids: Point[];
}

/** One iteration, as its two halves. */
export interface LloydRound {
  /** The centroids that were given, except that any with no points has jumped onto a far one. */
  placed: Point[];
  labels: Int32Array;
  assignedCost: number;
  moved: Point[];
  /** J once the centroids have moved, and before the points are assigned again. */
  movedCost: number;
}

export interface Solution {
  centroids: Point[];
  labels: ArrayLike<number>;
  cost: number;
  /** Each restart's J. */
  runs?: number[];
}

function costOf(points: Float32Array, labels: Int32Array, centroids: Point[]): number {
  let total = 0;
  for (let i = 0; i < labels.length; i++) {
    const centroid = centroids[labels[i]];
    total += (points[2 * i] - centroid[0]) ** 2 + (points[2 * i + 1] - centroid[1]) ** 2;
  }
  return total / labels.length;
}

function solutionOf({ centroids, labels, distortion }: KMeansResult): Solution {
  return { centroids, labels, cost: distortion };
}

/** It keeps no state between rounds, as the user may change the points or centroids at any step. */
export async function lloydRound({ points, centroids }: Start): Promise<LloydRound> {
  const steps: Step[] = [];
  const options = { k: centroids.length, init: centroids, maxIterations: 1 };
  for await (const step of kmeansSteps(planeMatrix(points), options)) steps.push(step);
  const [{ centroids: placed, labels, distortion }, { centroids: moved }] = steps;
  return { placed, labels, assignedCost: distortion, moved, movedCost: costOf(points, labels, moved) };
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
