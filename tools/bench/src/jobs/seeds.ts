// Times one whole `kmeans` call for each of several seeds.
import { kmeans } from 'kmeans-kit';
import { loadPoints, type Workload } from '../data/matrix.js';
import { timeOnce } from '../timing.js';
import type { Fit, KMeansOptions } from './fit.js';

interface Input {
  workload: Workload;
  seeds: number[];
  options?: Partial<KMeansOptions>;
}

export default async function fitSeeds({ workload, seeds, options }: Input): Promise<Fit[]> {
  const points = loadPoints(workload);
  const fit = (seed: number): ReturnType<typeof kmeans> =>
    kmeans(points, { k: workload.k, seed, ...options });
  await fit(seeds[0]);
  const runs: Fit[] = [];
  for (const seed of seeds) {
    const { seconds, result } = await timeOnce(() => fit(seed));
    runs.push({ seconds, inertia: result.inertia, iterations: result.iterations });
  }
  return runs;
}
