// Times many small calls of one JavaScript library, seeding included.
import { mean } from 'd3-array';
import { kmeans } from 'kmeans-kit';
import { kmeansSync } from 'kmeans-kit/sync';
import { kmeans as mlKmeans } from 'ml-kmeans';
import skmeans from 'skmeans';
import { inertiaOf } from '../data/inertia.js';
import { loadPoints, toRows, type Workload } from '../data/matrix.js';
import { timeMedian } from '../timing.js';

interface Clustering {
  centroids: number[][];
  labels: ArrayLike<number>;
}

type Library = (points: number[][], k: number, seed: number) => Clustering | Promise<Clustering>;

function runSkmeans(points: number[][], k: number, seeding?: 'kmpp'): Clustering {
  const { centroids, idxs } = skmeans(points, k, seeding);
  return { centroids: centroids as unknown as number[][], labels: idxs };
}

const LIBRARIES = {
  'kmeans-kit': (points, k, seed) => kmeans(points, { k, seed, effort: 'fast' }),
  'kmeans-kit, default effort': (points, k, seed) => kmeans(points, { k, seed }),
  kmeansSync: (points, k, seed) => kmeansSync(points, { k, seed, effort: 'fast' }),
  'ml-kmeans': (points, k, seed) => {
    const { centroids, clusters } = mlKmeans(points, k, { seed });
    return { centroids, labels: clusters };
  },
  skmeans: (points, k) => runSkmeans(points, k),
  'skmeans, k-means++': (points, k) => runSkmeans(points, k, 'kmpp'),
} satisfies Record<string, Library>;

export type LibraryName = keyof typeof LIBRARIES;

export interface TinyRun {
  /** Per call. */
  seconds: number;
  meanInertia: number;
  bestInertia: number;
}

interface Input {
  workload: Workload;
  library: LibraryName;
  calls: number;
}

export default async function tiny({ workload, library, calls }: Input): Promise<TinyRun> {
  const matrix = loadPoints(workload);
  const points = toRows(matrix);
  const { seconds, result } = await timeMedian(async () => {
    const fits: Clustering[] = [];
    for (let seed = 0; seed < calls; seed++) {
      const fit = LIBRARIES[library](points, workload.k, seed);
      // A synchronous peer should not pay for a turn of the microtask queue.
      fits.push(fit instanceof Promise ? await fit : fit);
    }
    return fits;
  });
  const inertias = result.map(({ centroids, labels }) => inertiaOf(matrix, centroids, labels));
  return { seconds: seconds / calls, meanInertia: mean(inertias) ?? NaN, bestInertia: Math.min(...inertias) };
}
