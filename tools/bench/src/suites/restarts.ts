// The default effort against scikit-learn with restarts.
import { mean } from 'd3-array';
import { workloads } from '../data/workloads.js';
import type fitSeeds from '../jobs/seeds.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatPercent, formatSeconds } from '../report/format.js';
import { atLeast, atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';

const RESTARTS = 10;

export default {
  title: 'The default against restarts',
  method: `\`kmeans(points, { k })\` against one run of scikit-learn's \`KMeans(k, n_init=${RESTARTS})\`. The peer takes about five minutes.`,
  onRequest: true,

  async run() {
    const chosen = await workloads();
    const input = { workloads: chosen, restarts: RESTARTS };
    const peers = await runPeers<{ seconds: number; inertia: number }[]>('restarts', input);
    const runs = [];
    for (const [index, workload] of chosen.entries()) {
      const [ours] = await runJob<typeof fitSeeds>('seeds', { workload, seeds: [0] });
      const peer = peers.output?.[index] ?? { seconds: NaN, inertia: NaN };
      const [ratio, excess] = [peer.seconds / ours.seconds, ours.inertia / peer.inertia - 1];
      runs.push({ name: workload.name, ours, peer, ratio, excess });
    }
    return {
      versions: peers.versions,
      summary: `Our inertia is on average ${atMost(mean(runs, ({ excess }) => excess) ?? NaN, 0, formatPercent)} from that of scikit-learn's best of ${RESTARTS} starts.`,
      tables: [
        {
          columns: ['Workload', 'kmeans-kit', 'scikit-learn', 'Inertia', 'Speed-up'],
          rows: runs.map(({ name, ours, peer, ratio, excess }) => [
            name,
            formatSeconds(ours.seconds),
            formatSeconds(peer.seconds),
            atMost(excess, 0.005, formatPercent),
            atLeast(ratio, 5),
          ]),
        },
      ],
    };
  },
} satisfies Suite;
