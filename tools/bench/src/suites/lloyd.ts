// Exact Lloyd against the fastest native library.
import { workloads } from '../data/workloads.js';
import { MAX_ITERATIONS, ourLloyd, peersLloyd, speedUp } from '../lloyd-runs.js';
import { formatSeconds } from '../report/format.js';
import { atLeast, geometricMean, inertiaDisagreements } from '../report/targets.js';
import type { Suite } from '../suite.js';

export default {
  title: 'Lloyd from the same centroids',
  method: `Every library gets the same float32 points and starting centroids, tolerance 0 and at most ${MAX_ITERATIONS} iterations. faiss runs
with its subsampling off, for as many iterations as scikit-learn needed, and is not charged for the final labels.`,

  async run() {
    const chosen = await workloads();
    const { output: peerRuns, versions } = await peersLloyd(chosen);
    const runs = [];
    for (const [index, workload] of chosen.entries()) {
      const [ours, peers] = [await ourLloyd(workload), peerRuns[index]];
      runs.push({ name: workload.name, ours, peers, ratio: speedUp(ours, peers) });
    }
    const peerNames = peerRuns[0]?.map(({ name }) => name) ?? [];
    return {
      versions,
      summary: `On equal work, the geometric mean of the speed-ups over each workload's fastest native peer is ${atLeast(geometricMean(runs.map(({ ratio }) => ratio)), 4)}.`,
      tables: [
        {
          columns: ['Workload', 'Iterations', 'kmeans-kit', ...peerNames, 'Speed-up'],
          rows: runs.map(({ name, ours, peers, ratio }) => [
            name,
            ours.iterations,
            ...[ours, ...peers].map(({ seconds }) => formatSeconds(seconds)),
            atLeast(ratio, name === 'noise' ? 1.5 : 2),
          ]),
        },
      ],
      disagreements: runs.flatMap(({ name, ours, peers }) => inertiaDisagreements(name, ours.inertia, peers)),
    };
  },
} satisfies Suite;
