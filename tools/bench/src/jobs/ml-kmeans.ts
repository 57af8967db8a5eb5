// Times ml-kmeans from a workload's starting centroids.
import { kmeans } from 'ml-kmeans';
import { inertiaOf } from '../data/inertia.js';
import { loadPoints, loadStart, toRows, type Workload } from '../data/matrix.js';
import { timeMedian, type Repeats } from '../timing.js';
import type { Fit } from './fit.js';

interface Input {
  workload: Workload;
  maxIterations: number;
  repeats: Repeats;
}

export default async function fitMlKmeans({ workload, maxIterations, repeats }: Input): Promise<Fit> {
  const points = toRows(loadPoints(workload));
  const options = { initialization: loadStart(workload), maxIterations, tolerance: 0 };
  const { seconds, result } = await timeMedian(() => kmeans(points, workload.k, options), repeats);
  // Its labels are one step behind its centroids, so each point is assigned again.
  const inertia = inertiaOf(loadPoints(workload), result.centroids, result.nearest(points));
  return { seconds, inertia, iterations: result.iterations };
}
