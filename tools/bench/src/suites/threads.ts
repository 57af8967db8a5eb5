// What a second thread gains.
import { max, min } from 'd3-array';
import { LARGE_WORKLOADS, workloads } from '../data/workloads.js';
import { ourLloyd } from '../lloyd-runs.js';
import { formatRatio, formatSeconds } from '../report/format.js';
import { atLeast, exactDisagreements } from '../report/targets.js';
import type { Suite } from '../suite.js';

export default {
  title: 'Threads',
  method: `Lloyd from the same centroids, with \`wasmBackend({ threads })\` at 1 and at 2, on the workloads of ten million
values or more. The two inertias must be identical.`,

  async run() {
    const runs = [];
    for (const workload of await workloads(LARGE_WORKLOADS)) {
      const one = await ourLloyd(workload, { backend: { threads: 1 } });
      const two = await ourLloyd(workload, { backend: { threads: 2 } });
      runs.push({ name: workload.name, one, two, ratio: one.seconds / two.seconds });
    }
    const ratios = runs.map(({ ratio }) => ratio);
    return {
      summary: `Two threads are from ${atLeast(min(ratios) ?? NaN, 1.7)} to ${formatRatio(max(ratios))} as fast as one.`,
      details: [
        {
          columns: ['Workload', 'One thread', 'Two threads', 'Speed-up'],
          rows: runs.map(({ name, one, two, ratio }) => [
            name,
            formatSeconds(one.seconds),
            formatSeconds(two.seconds),
            formatRatio(ratio),
          ]),
        },
      ],
      disagreements: runs.flatMap(({ name, one, two }) => exactDisagreements(name, [one, two])),
    };
  },
} satisfies Suite;
