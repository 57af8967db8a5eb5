// Times what a short script pays: the import, then one call with nothing warmed up.
import { loadPoints, loadStart, type Workload } from '../data/matrix.js';
import { timeOnce } from '../timing.js';

interface Input {
  workload: Workload;
  maxIterations: number;
}

export interface FirstCall {
  importSeconds: number;
  seconds: number;
  inertia: number;
}

export default async function firstCall({ workload, maxIterations }: Input): Promise<FirstCall> {
  const points = loadPoints(workload);
  const options = { k: workload.k, init: loadStart(workload), tolerance: 0, maxIterations };
  const { seconds: importSeconds, result: library } = await timeOnce(() => import('kmeans-kit'));
  const { seconds, result } = await timeOnce(() => library.kmeans(points, options));
  return { importSeconds, seconds, inertia: result.inertia };
}
