// More than a label for each row.
import { workloads } from '../data/workloads.js';
import type timeNearest from '../jobs/nearest.js';
import { runJob } from '../node-job.js';
import { formatSeconds } from '../report/format.js';
import { atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';

const TRANSFORM_ROWS = 5000;

export default {
  title: 'Nearest and transform',
  method: `\`nearest\` with a count of 8 on every row, and its time over that of \`predict\`, with the workload's starting centroids as
the model. \`transform\` takes the first ${TRANSFORM_ROWS.toLocaleString('en-US')} rows. The wait is the longest gap between the ticks of a timer during any of the three.`,

  async run() {
    const rows = [];
    for (const workload of await workloads(['birch', 'glove', 'fashion-256', 'glosses'])) {
      const times = await runJob<typeof timeNearest>('nearest', { workload, transformRows: TRANSFORM_ROWS });
      rows.push([
        workload.name,
        formatSeconds(times.nearest.seconds),
        atMost(times.nearest.seconds / times.predict.seconds, 1.3),
        formatSeconds(times.transform.seconds),
        formatSeconds(Math.max(...Object.values(times).map(({ longestBlock }) => longestBlock))),
      ]);
    }
    return {
      tables: [{ columns: ['Workload', '`nearest`', 'Over `predict`', '`transform`', 'Longest wait'], rows }],
    };
  },
} satisfies Suite;
