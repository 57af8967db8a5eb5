// One point at a time, as a request handler has them.
import { blobs } from '../data/generated.js';
import { customWorkload } from '../data/workloads.js';
import type serve from '../jobs/serve.js';
import type { Serving } from '../jobs/serve.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatSeconds } from '../report/format.js';
import { atLeast, atMost } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Cell, Suite } from '../suite.js';

const K = 1024;
const QUERIES = 100;

export default {
  title: 'Serving one point',
  method: `A predictor against faiss's \`IndexFlatL2\`, called from Python, with ${K.toLocaleString('en-US')} centroids drawn from a
mixture of 48 Gaussians and ${QUERIES} more of its rows as queries. The last two columns are \`predict(model, [point])\`,
and its time over that of a plain loop over the same \`number[][]\`.`,

  async run() {
    const workloads = [];
    for (const cols of selected(['2', '16', '128', '384', '1536']))
      workloads.push(await customWorkload(`serve-${cols}`, { k: K, make: () => blobs(8 * K, Number(cols)) }));
    const peers = await runPeers<Serving[]>('serve', { workloads, queries: QUERIES });
    const rows = [];
    const disagreements = [];
    for (const [index, workload] of workloads.entries()) {
      const { seconds, labels } = await runJob<typeof serve>('serve', { workload, queries: QUERIES });
      const peer = peers.output?.[index];
      const against = (call: 'one' | 'eight'): Cell[] => [
        formatSeconds(seconds[call]),
        atLeast((peer?.seconds[call] ?? NaN) / seconds[call], 2),
      ];
      rows.push([
        workload.cols.toLocaleString('en-US'),
        ...against('one'),
        ...against('eight'),
        formatSeconds(seconds.predict),
        atMost(seconds.predict / seconds.loop, 2),
      ]);
      if (peer && peer.labels.join() !== labels.join())
        disagreements.push(`With ${workload.cols} columns, faiss gives other labels.`);
    }
    const columns = ['Columns', 'Nearest', 'Speed-up', '8 nearest', 'Speed-up', '`predict`', 'Over a loop'];
    return { tables: [{ columns, rows }], disagreements, versions: peers.versions };
  },
} satisfies Suite;
