// The headline: exact Lloyd against the fastest native library.
import { workloads } from '../data/workloads.js';
import { MAX_ITERATIONS, ourLloyd, peersLloyd, speedUp } from '../lloyd-runs.js';
import { formatRatio, formatSeconds } from '../report/format.js';
import { atLeast, geometricMean, inertiaDisagreements } from '../report/targets.js';
import type { Suite } from '../suite.js';

export default {
  title: 'Lloyd from the same centroids',
  method: `Every library gets the same float32 points and starting centroids, tolerance 0 and at most
${MAX_ITERATIONS} iterations. The speed-up is over the fastest peer on that workload. Every peer's inertia must be within
0.2% of ours. faiss runs with its subsampling off, for as many iterations as scikit-learn needed, and is not charged for
the final labels.`,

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
      tables: [
        {
          columns: ['Workload', 'Iterations', 'kmeans-kit', ...peerNames, 'Speed-up'],
          rows: runs.map(({ name, ours, peers, ratio }) => [
            name,
            ours.iterations,
            ...[ours, ...peers].map(({ seconds }) => formatSeconds(seconds)),
            formatRatio(ratio),
          ]),
        },
      ],
      targets: [
        ...runs.map(({ name, ratio }) => atLeast(name, ratio, name === 'noise' ? 1.5 : 2)),
        atLeast('Geometric mean', geometricMean(runs.map(({ ratio }) => ratio)), 4),
      ],
      disagreements: runs.flatMap(({ name, ours, peers }) => inertiaDisagreements(name, ours.inertia, peers)),
      chart: {
        axis: 'Speed-up over the fastest native peer (dashed: equal speed)',
        bars: runs.map(({ name, ratio }) => ({ label: name, value: ratio })),
        rule: 1,
      },
    };
  },
} satisfies Suite;
