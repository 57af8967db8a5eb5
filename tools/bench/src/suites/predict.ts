// Labelling points with a finished model.
import { workloads } from '../data/workloads.js';
import type timePredict from '../jobs/predict.js';
import type { Prediction } from '../jobs/predict.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatRatio, formatSeconds } from '../report/format.js';
import { atLeast, geometricMean, inertiaDisagreements } from '../report/targets.js';
import type { Suite } from '../suite.js';
import { otherNode } from '../tools.js';

export default {
  title: 'Predict',
  method: `\`predict(model, points)\` against scikit-learn's, on every row of each workload, with its starting centroids as the model.`,

  async run() {
    const chosen = await workloads();
    const peers = await runPeers<Prediction[]>('predict', { workloads: chosen });
    const { node, version } = await otherNode();
    const runs = [];
    for (const [index, workload] of chosen.entries()) {
      const [ours, peer] = [await runJob<typeof timePredict>('predict', workload), peers.output?.[index]];
      const newer = await runJob<typeof timePredict>('predict', workload, { node });
      const [ratio, newerRatio] = [ours, newer].map(({ seconds }) => (peer?.seconds ?? NaN) / seconds);
      runs.push({ name: workload.name, ours, peer, ratio, newerRatio });
    }
    return {
      versions: peers.versions,
      summary: `The geometric mean of the speed-ups is ${atLeast(geometricMean(runs.map(({ ratio }) => ratio)), 1)}.`,
      tables: [
        {
          columns: ['Workload', 'kmeans-kit', 'scikit-learn', 'Speed-up', `On Node ${version}`],
          rows: runs.map(({ name, ours, peer, ratio, newerRatio }) => [
            name,
            formatSeconds(ours.seconds),
            formatSeconds(peer?.seconds),
            formatRatio(ratio),
            atLeast(newerRatio, 1),
          ]),
        },
      ],
      disagreements: runs.flatMap(({ name, ours, peer }) =>
        inertiaDisagreements(name, ours.inertia, peer ? [{ name: 'scikit-learn', ...peer }] : []),
      ),
    };
  },
} satisfies Suite;
