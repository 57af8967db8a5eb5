// Labelling points with a finished model.
import { workloads } from '../data/workloads.js';
import type timePredict from '../jobs/predict.js';
import type { Prediction } from '../jobs/predict.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatSeconds } from '../report/format.js';
import { atLeast, inertiaDisagreements } from '../report/targets.js';
import type { Suite } from '../suite.js';

export default {
  title: 'Predict',
  method: `\`predict(model, points)\` against scikit-learn's, on every row of each workload, with its starting centroids as the model.`,

  async run() {
    const chosen = await workloads();
    const peers = await runPeers<Prediction[]>('predict', { workloads: chosen });
    const runs = [];
    for (const [index, workload] of chosen.entries()) {
      const [ours, peer] = [await runJob<typeof timePredict>('predict', workload), peers.output?.[index]];
      runs.push({ name: workload.name, ours, peer, ratio: (peer?.seconds ?? NaN) / ours.seconds });
    }
    return {
      versions: peers.versions,
      tables: [
        {
          columns: ['Workload', 'kmeans-kit', 'scikit-learn', 'Speed-up'],
          rows: runs.map(({ name, ours, peer, ratio }) => [
            name,
            formatSeconds(ours.seconds),
            formatSeconds(peer?.seconds),
            atLeast(ratio, 1),
          ]),
        },
      ],
      disagreements: runs.flatMap(({ name, ours, peer }) =>
        inertiaDisagreements(name, ours.inertia, peer ? [{ name: 'scikit-learn', ...peer }] : []),
      ),
    };
  },
} satisfies Suite;
