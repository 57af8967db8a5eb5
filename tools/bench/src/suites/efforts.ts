// Whether each effort and algorithm costs what its name promises.
import { LARGE_K_WORKLOADS, LARGE_WORKLOADS, workloads } from '../data/workloads.js';
import { ourCalls } from '../faiss-runs.js';
import { formatPercent } from '../report/format.js';
import { atLeast, atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';

const CALLS = [{ effort: 'fast' }, { algorithm: 'mini-batch' }, { algorithm: 'bisecting' }] as const;

export default {
  title: 'Efforts and algorithms against the default',
  method: `Each call's time over that of \`kmeans(points, { k })\`, and the inertia of \`effort: 'best'\` relative to it.`,
  onRequest: true,

  async run() {
    const rows = [];
    for (const workload of await workloads([...LARGE_K_WORKLOADS, ...LARGE_WORKLOADS])) {
      const [balanced, ...quick] = (await ourCalls(workload, [{}, ...CALLS])).fits;
      const [best] = (await ourCalls(workload, [{ effort: 'best' }], { once: true })).fits;
      rows.push([
        workload.name,
        ...quick.map(({ seconds }) => atMost(seconds / balanced.seconds, 1)),
        atLeast(best.seconds / balanced.seconds, 1),
        formatPercent(best.inertia / balanced.inertia - 1),
      ]);
    }
    return {
      tables: [
        { columns: ['Workload', "`'fast'`", 'Mini-batch', 'Bisecting', "`'best'`", 'Its inertia'], rows },
      ],
    };
  },
} satisfies Suite;
