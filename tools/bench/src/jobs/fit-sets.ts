// Fits small sets, each with several values of k and several seeds.
import { type Effort, kmeans } from 'kmeans-kit';
import { timeOnce } from '../timing.js';

interface Input {
  sets: Record<string, number[][]>;
  problems: { name: string; k: number }[];
  seeds: number[];
  effort?: Effort;
}

export interface SetFit {
  seconds: number;
  inertia: number;
  centroids: number[][];
}

/** For each problem, one fit for each seed. */
export default async function fitSets({ sets, problems, seeds, effort }: Input): Promise<SetFit[][]> {
  const fits: SetFit[][] = [];
  for (const { name, k } of problems) {
    const runs: SetFit[] = [];
    for (const seed of seeds) {
      const { seconds, result } = await timeOnce(() => kmeans(sets[name], { k, seed, effort }));
      runs.push({ seconds, inertia: result.inertia, centroids: result.centroids });
    }
    fits.push(runs);
  }
  return fits;
}
