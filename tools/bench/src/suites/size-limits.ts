// What equal sizes cost, in time and in inertia.
import { blobs, noise } from '../data/generated.js';
import { customWorkload, workload } from '../data/workloads.js';
import { formatPercent, formatSeconds } from '../report/format.js';
import { atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';
import { ourAverage } from '../variant-runs.js';

const SEEDS = [0, 1, 2];
const ROWS = 100_000;
const K = 50;

export default {
  title: 'Size limits',
  method: `${ROWS.toLocaleString('en-US')}×2 into ${K} groups of equal size, against the same call with no limits: means over ${SEEDS.length} seeds.`,

  async run() {
    const chosen = [
      await workload('birch'),
      await customWorkload('blobs-2d', { k: K, make: () => blobs(ROWS, 2, 48, 0.5) }),
      await customWorkload('noise-2d', { k: K, make: () => noise(ROWS, 2) }),
    ];
    const runs = [];
    for (const points of chosen) {
      for (const effort of ['balanced', 'fast'] as const) {
        const free = await ourAverage(points, SEEDS, { k: K, effort });
        const equal = await ourAverage(points, SEEDS, { k: K, effort, minSize: ROWS / K, maxSize: ROWS / K });
        runs.push({
          name: `${points.name}, \`'${effort}'\``,
          free,
          equal,
          ratio: equal.seconds / free.seconds,
        });
      }
    }
    const rows = runs.map(({ name, free, equal, ratio }) => [
      name,
      formatSeconds(free.seconds),
      formatSeconds(equal.seconds),
      atMost(ratio, 20),
      formatPercent(equal.inertia / free.inertia - 1),
    ]);
    return {
      tables: [{ columns: ['Data and effort', 'Free', 'Equal sizes', 'Time', 'Added inertia'], rows }],
    };
  },
} satisfies Suite;
