// Seeding and Lloyd together, against scikit-learn's defaults.
import { mean } from 'd3-array';
import { workloads } from '../data/workloads.js';
import type { Fit } from '../jobs/fit.js';
import { runPeers } from '../python.js';
import { formatNumber, formatPercent, formatRatio, formatSeconds } from '../report/format.js';
import { atLeast, atMost, geometricMean } from '../report/targets.js';
import type { Suite } from '../suite.js';
import { averageFit, ourAverage } from '../variant-runs.js';

const SEEDS = [0, 1, 2];

export default {
  title: 'A fast fit against scikit-learn',
  method: `\`kmeans(points, { k, effort: 'fast' })\` against scikit-learn's \`KMeans(k).fit(points)\`, seeding included:
means over ${SEEDS.length} seeds. Ours searches a sample or shortlists first, and counts only the iterations on all the rows.`,

  async run() {
    const chosen = await workloads();
    const peers = await runPeers<Fit[][]>('default_call', { workloads: chosen, seeds: SEEDS });
    const runs = [];
    for (const [index, workload] of chosen.entries()) {
      const ours = await ourAverage(workload, SEEDS, { effort: 'fast' });
      const peer = averageFit(peers.output?.[index]);
      const [ratio, excess] = [peer.seconds / ours.seconds, ours.inertia / peer.inertia - 1];
      runs.push({ name: workload.name, ours, peer, ratio, excess });
    }
    return {
      versions: peers.versions,
      summary: `The geometric mean of the speed-ups is ${atLeast(geometricMean(runs.map(({ ratio }) => ratio)), 3)}, but the stopping rules differ, so this is not equal work: compare the
iterations. Our inertia is on average ${atMost(mean(runs, ({ excess }) => excess) ?? NaN, 0.01, formatPercent)} from scikit-learn's.`,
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
    };
  },
} satisfies Suite;
