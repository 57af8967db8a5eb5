// The fixed cost of a call.
import { workloads } from '../data/workloads.js';
import type tiny from '../jobs/tiny.js';
import type { LibraryName, TinyRun } from '../jobs/tiny.js';
import { speedUp } from '../lloyd-runs.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatSeconds } from '../report/format.js';
import { npmVersions } from '../report/machine.js';
import { atLeast, inertiaDisagreements } from '../report/targets.js';
import { settings } from '../settings.js';
import type { Suite } from '../suite.js';

const CALLS = 1000;
const JAVASCRIPT_PEERS: LibraryName[] = ['ml-kmeans', 'skmeans', 'skmeans, k-means++'];

export default {
  title: 'Tiny inputs',
  method: `Iris (150×4, k = 3) as \`number[][]\`, in batches of ${CALLS.toLocaleString('en-US')} calls with different
seeds, seeding included. kmeans-kit runs with \`effort: 'fast'\` unless marked. The peers run with their defaults, which
for skmeans means random rows as the start. Each library's best inertia must be within 0.2% of ours.`,

  async run() {
    const [workload] = await workloads(['tiny']);
    if (!workload) return {};
    const time = async (library: LibraryName): Promise<TinyRun & { name: string }> => ({
      name: library,
      ...(await runJob<typeof tiny>('tiny', { workload, library, calls: CALLS })),
    });
    const ours = [
      await time('kmeans-kit'),
      await time('kmeans-kit, default effort'),
      await time('kmeansSync'),
    ];
    const peers: (TinyRun & { name: string })[] = [];
    for (const library of settings.peers ? JAVASCRIPT_PEERS : []) peers.push(await time(library));
    const python = await runPeers<TinyRun>('tiny', { workload, calls: CALLS });
    if (python.output) peers.push({ name: 'scikit-learn', ...python.output });
    const overSync = (library: LibraryName): number =>
      speedUp(
        ours[2],
        peers.filter(({ name }) => name === library),
      );
    const bests = peers.map(({ name, bestInertia }) => ({ name, inertia: bestInertia }));
    return {
      versions: { ...python.versions, ...npmVersions('ml-kmeans', 'skmeans') },
      summary: `The speed-up over the fastest peer is ${atLeast(speedUp(ours[0], peers), 2)}.
\`kmeansSync\` is ${atLeast(overSync('skmeans, k-means++'), 2)} as fast as skmeans with k-means++, and ${atLeast(overSync('skmeans'), 1)} as fast as it with random rows.`,
      tables: [
        {
          columns: ['Library', 'Per call', 'Mean inertia'],
          rows: [...ours, ...peers].map((run) => [
            run.name,
            formatSeconds(run.seconds),
            run.meanInertia.toFixed(2),
          ]),
        },
      ],
      disagreements: inertiaDisagreements('tiny', ours[0].bestInertia, bests),
    };
  },
} satisfies Suite;
