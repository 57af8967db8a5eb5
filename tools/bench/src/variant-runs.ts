// Whole calls averaged over seeds, ours beside one of scikit-learn's estimators.
import { mean } from 'd3-array';
import type { Workload } from './data/matrix.js';
import type { Fit, KMeansOptions } from './jobs/fit.js';
import type fitSeeds from './jobs/seeds.js';
import { runJob } from './node-job.js';
import { runPeers } from './python.js';
import { formatPercent, formatRatio, formatSeconds } from './report/format.js';
import { atLeast, atMost } from './report/targets.js';
import type { Report } from './suite.js';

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
): Promise<{ report: Report; fits: Fit[] }> {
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
    formatPercent(excess),
    formatRatio(ratio),
  ]);
  const report = {
    versions: peers.versions,
    tables: [{ columns: ['Workload', 'kmeans-kit', `\`${estimator}\``, 'Inertia', 'Speed-up'], rows }],
    targets: runs.flatMap(({ name, ratio, excess }) => [
      atLeast(`${name}: speed-up`, ratio, 2),
      atMost(`${name}: inertia over scikit-learn's`, excess, 0, formatPercent),
    ]),
  };
  return { report, fits: runs.map(({ ours }) => ours) };
}
