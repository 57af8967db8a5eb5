// A stream far larger than the memory that it takes.
import type stream from '../jobs/stream.js';
import { runJob } from '../node-job.js';
import { formatBytes, formatPercent, formatSeconds } from '../report/format.js';
import { atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';

const SHAPE = { cols: 8, k: 16 };

export default {
  title: 'Streams',
  method: `\`kmeansStream\` on generated rows of ${SHAPE.cols} columns in ${SHAPE.k} groups, 10,000 to a batch. The time includes making
them, and the memory is the peak of the whole process. The inertia column is the model's on 200,000 new rows, relative
to that of \`kmeans\` run on those rows.`,

  async run() {
    const runs = [];
    for (const rows of [1e6, 1e8]) runs.push(await runJob<typeof stream>('stream', { ...SHAPE, rows }));
    const rows = runs.map(({ rows, seconds, peakBytes, excess }) => [
      rows.toLocaleString('en-US'),
      formatSeconds(seconds),
      atMost(peakBytes, 300e6, formatBytes),
      formatPercent(excess),
    ]);
    return {
      tables: [{ columns: ['Rows', 'Time', 'Peak memory', 'Inertia'], rows }],
    };
  },
} satisfies Suite;
