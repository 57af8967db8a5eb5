// What nested arrays and a cold start cost, beside a warm call on a typed array.
import { median } from 'd3-array';
import { SPEED_WORKLOADS, workloads } from '../data/workloads.js';
import type firstCall from '../jobs/first-call.js';
import { MAX_ITERATIONS, ourLloyd } from '../lloyd-runs.js';
import { runJob } from '../node-job.js';
import { formatSeconds } from '../report/format.js';
import { exactDisagreements } from '../report/targets.js';
import type { Suite } from '../suite.js';

export default {
  title: 'Nested arrays and first calls',
  method: `Lloyd from the same centroids, with the points as a \`Float32Array\` and as \`number[][]\`. The first call is a
single run on the typed array in a new process, so it includes compiling the kernels and starting the threads.
The three inertias must be identical.`,

  async run() {
    const runs = [];
    for (const workload of await workloads([...SPEED_WORKLOADS, 'tiny'])) {
      const typed = await ourLloyd(workload);
      const nested = await ourLloyd(workload, { asRows: true });
      const first = await runJob<typeof firstCall>('first-call', { workload, maxIterations: MAX_ITERATIONS });
      runs.push({ name: workload.name, fits: [typed, nested, first], importSeconds: first.importSeconds });
    }
    const importTime = formatSeconds(median(runs, ({ importSeconds }) => importSeconds));
    return {
      tables: [
        {
          caption: `Importing the package takes ${importTime} before the first call.`,
          columns: ['Workload', '`Float32Array`', '`number[][]`', 'First call'],
          rows: runs.map(({ name, fits }) => [name, ...fits.map(({ seconds }) => formatSeconds(seconds))]),
        },
      ],
      targets: [],
      disagreements: runs.flatMap(({ name, fits }) => exactDisagreements(name, fits)),
    };
  },
} satisfies Suite;
