// What equal sizes cost, in time and in inertia.
import { blobs, logNormal, noise } from '../data/generated.js';
import { customWorkload, workload } from '../data/workloads.js';
import { formatPercent, formatSeconds } from '../report/format.js';
import { atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';
import { ourAverage } from '../variant-runs.js';

const SEEDS = [0, 1, 2];
const ROWS = 100_000;
const K = 50;
const SKEWED = [
  [10_000, 300],
  [100_000, 100],
  [10_000, 1000],
  [100_000, 1000],
];

export default {
  title: 'Size limits',
  method: `${ROWS.toLocaleString('en-US')}×2 into ${K} groups of equal size, against the same call with no limits: means over ${SEEDS.length} seeds. Then log-normal points in two columns, with the default effort and one seed.`,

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
    const skewed = [];
    for (const [count, k] of SKEWED) {
      const points = await customWorkload(`log-normal-${count}-${k}`, { k, make: () => logNormal(count, 2) });
      const free = await ourAverage(points, [0], { k });
      const equal = await ourAverage(points, [0], {
        k,
        maxSize: Math.ceil(count / k),
        minSize: Math.floor(count / k),
      });
      const [shape, ratio] = [`${count.toLocaleString('en-US')}, k ${k}`, equal.seconds / free.seconds];
      skewed.push([shape, formatSeconds(free.seconds), formatSeconds(equal.seconds), atMost(ratio, 30)]);
    }
    return {
      tables: [
        { columns: ['Data and effort', 'Free', 'Equal sizes', 'Time', 'Added inertia'], rows },
        { columns: ['Log-normal rows', 'Free', 'Equal sizes', 'Time'], rows: skewed },
      ],
    };
  },
} satisfies Suite;
