// What nested arrays and a cold start cost, beside a warm call on a typed array.
import { median } from 'd3-array';
import { SPEED_WORKLOADS, workloads } from '../data/workloads.js';
import type firstCall from '../jobs/first-call.js';
import { MAX_ITERATIONS, ourLloyd } from '../lloyd-runs.js';
import { runJob } from '../node-job.js';
import { formatRange, formatSeconds } from '../report/format.js';
import { exactDisagreements } from '../report/targets.js';
import type { Suite } from '../suite.js';

export default {
  title: 'Nested arrays and first calls',
  method: `Lloyd from the same centroids on each workload, against a warm call on a \`Float32Array\`. A first call, in a new
process, includes compiling the kernels and starting the threads. The inertias must be identical.`,

  async run() {
    const runs = [];
    for (const workload of await workloads([...SPEED_WORKLOADS, 'tiny'])) {
      const typed = await ourLloyd(workload);
      const nested = await ourLloyd(workload, { asRows: true });
      const first = await runJob<typeof firstCall>('first-call', { workload, maxIterations: MAX_ITERATIONS });
      runs.push({ name: workload.name, fits: [typed, nested, first], importSeconds: first.importSeconds });
    }
    const importTime = formatSeconds(median(runs, ({ importSeconds }) => importSeconds));
    const nestedCosts = runs.map(({ fits: [typed, nested] }) => nested.seconds / typed.seconds);
    const firstCosts = runs.map(({ fits: [typed, , first] }) => first.seconds - typed.seconds);
    return {
      summary: `Points as \`number[][]\` take ${formatRange(nestedCosts)} as long. Importing the package takes ${importTime}, and the first call ${formatRange(firstCosts, formatSeconds)} more than later ones.`,
      details: [
        {
          columns: ['Workload', '`Float32Array`', '`number[][]`', 'First call'],
          rows: runs.map(({ name, fits }) => [name, ...fits.map(({ seconds }) => formatSeconds(seconds))]),
        },
      ],
      disagreements: runs.flatMap(({ name, fits }) => exactDisagreements(name, fits)),
    };
  },
} satisfies Suite;
