// Whole calls averaged over seeds, ours beside one of scikit-learn's estimators.
import { mean } from 'd3-array';
import type { Workload } from './data/matrix.js';
import type { Fit, KMeansOptions } from './jobs/fit.js';
import type fitSeeds from './jobs/seeds.js';
import { runJob } from './node-job.js';
import { runPeers } from './python.js';
import { formatPercent, formatSeconds } from './report/format.js';
import { atLeast, atMost } from './report/targets.js';
import type { Table } from './suite.js';

export function averageFit(runs: Fit[] = []): Fit {
  const of = (field: keyof Fit): number => mean(runs, (run) => run[field]) ?? NaN;
  return { seconds: of('seconds'), inertia: of('inertia'), iterations: of('iterations') };
}

export async function ourAverage(
  workload: Workload,
  seeds: number[],
  options: Partial<KMeansOptions>,
): Promise<Fit> {
  return averageFit(await runJob<typeof fitSeeds>('seeds', { workload, seeds, options }));
}

/** The targets are twice the estimator's speed, and no more than its inertia. Also gives our fits. */
export async function raceEstimator(
  estimator: string,
  workloads: Workload[],
  seeds: number[],
  options: Partial<KMeansOptions>,
): Promise<{ table: Table; versions: Record<string, string>; fits: Fit[] }> {
  const peers = await runPeers<Fit[][]>('variants', { estimator, workloads, seeds });
  const runs = [];
  for (const [index, workload] of workloads.entries()) {
    const [ours, peer] = [await ourAverage(workload, seeds, options), averageFit(peers.output?.[index])];
    runs.push({
      name: workload.name,
      ours,
      peer,
      ratio: peer.seconds / ours.seconds,
      excess: ours.inertia / peer.inertia - 1,
    });
  }
  const rows = runs.map(({ name, ours, peer, ratio, excess }) => [
    name,
    formatSeconds(ours.seconds),
    formatSeconds(peer.seconds),
    atMost(excess, 0, formatPercent),
    atLeast(ratio, 2),
  ]);
  const table = { columns: ['Workload', 'kmeans-kit', `\`${estimator}\``, 'Inertia', 'Speed-up'], rows };
  return { table, versions: peers.versions, fits: runs.map(({ ours }) => ours) };
}
