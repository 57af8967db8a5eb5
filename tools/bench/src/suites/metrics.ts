// The quality metrics against scikit-learn's: their values, and the speed of the exact silhouette.
import { workloads } from '../data/workloads.js';
import type measure from '../jobs/metrics.js';
import type { Measured } from '../jobs/metrics.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatNumber, formatSeconds } from '../report/format.js';
import { atLeast } from '../report/targets.js';
import type { Suite } from '../suite.js';

const ROWS = 10_000;
const AGREEMENT = 1e-6;

export default {
  title: 'Quality metrics',
  method: `The exact silhouette of the first ${formatNumber(ROWS)} rows of a workload, against scikit-learn's. On the same rows, every
metric must agree with scikit-learn's to ${AGREEMENT.toExponential()}, relative to the value where it is above 1.`,

  async run() {
    const runs = [];
    const disagreements = [];
    let versions;
    for (const workload of await workloads(['photo', 'blobs', 'glove', 'fashion-10'])) {
      const { labels, others, ...ours } = await runJob<typeof measure>('metrics', { workload, rows: ROWS });
      const reply = await runPeers<Measured>('metrics', { workload, rows: ROWS, labels, others });
      versions = reply.versions;
      for (const [metric, value] of Object.entries(reply.output?.values ?? {})) {
        if (Math.abs(ours.values[metric] - value) <= AGREEMENT * Math.max(1, value)) continue;
        disagreements.push(`On ${workload.name}, the ${metric} is ${ours.values[metric]}, not ${value}.`);
      }
      runs.push({ workload, ours: ours.seconds, peer: reply.output?.seconds ?? NaN });
    }
    return {
      versions,
      disagreements,
      tables: [
        {
          columns: ['Workload', 'Columns', 'kmeans-kit', 'scikit-learn', 'Speed-up'],
          rows: runs.map(({ workload, ours, peer }) => [
            workload.name,
            workload.cols,
            formatSeconds(ours),
            formatSeconds(peer),
            atLeast(peer / ours, workload.cols > 100 ? 1 : 2),
          ]),
        },
      ],
    };
  },
} satisfies Suite;
