// Seeding and Lloyd together, against scikit-learn's defaults.
import { mean } from 'd3-array';
import { workloads } from '../data/workloads.js';
import type { Fit } from '../jobs/fit.js';
import type fitSeeds from '../jobs/seeds.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatNumber, formatPercent, formatRatio, formatSeconds } from '../report/format.js';
import { atLeast, atMost, geometricMean } from '../report/targets.js';
import type { Suite } from '../suite.js';

const SEEDS = [0, 1, 2];

function average(runs: Fit[] = []): Fit {
  const of = (field: keyof Fit): number => mean(runs, (run) => run[field]) ?? NaN;
  return { seconds: of('seconds'), inertia: of('inertia'), iterations: of('iterations') };
}

export default {
  title: 'The whole call',
  method: `\`kmeans(points, { k, effort: 'fast' })\` against scikit-learn's \`KMeans(k).fit(points)\`, seeding included,
each with its own default stopping rule. Figures are means over ${SEEDS.length} seeds, after one warm-up. The inertia
column is ours relative to scikit-learn's: below zero is better.`,

  async run() {
    const chosen = await workloads();
    const peers = await runPeers<Fit[][]>('default_call', { workloads: chosen, seeds: SEEDS });
    const runs = [];
    for (const [index, workload] of chosen.entries()) {
      const input = { workload, seeds: SEEDS, options: { effort: 'fast' as const } };
      const ours = average(await runJob<typeof fitSeeds>('seeds', input));
      const peer = average(peers.output?.[index]);
      const [ratio, excess] = [peer.seconds / ours.seconds, ours.inertia / peer.inertia - 1];
      runs.push({ name: workload.name, ours, peer, ratio, excess });
    }
    return {
      versions: peers.versions,
      tables: [
        {
          columns: [
            'Workload',
            'kmeans-kit',
            'Iterations',
            'scikit-learn',
            'Iterations',
            'Inertia',
            'Speed-up',
          ],
          rows: runs.map(({ name, ours, peer, ratio, excess }) => [
            name,
            ...[ours, peer].flatMap((fit) => [
              formatSeconds(fit.seconds),
              formatNumber(Math.round(fit.iterations)),
            ]),
            formatPercent(excess),
            formatRatio(ratio),
          ]),
        },
      ],
      targets: [
        atLeast('Geometric mean', geometricMean(runs.map(({ ratio }) => ratio)), 3),
        atMost('Mean excess inertia', mean(runs, ({ excess }) => excess) ?? NaN, 0.01, formatPercent),
      ],
      chart: {
        axis: "Speed-up over scikit-learn's default call (dashed: equal speed)",
        bars: runs.map(({ name, ratio }) => ({ label: name, value: ratio })),
        rule: 1,
      },
    };
  },
} satisfies Suite;
