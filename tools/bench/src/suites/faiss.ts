// The call that people really make, against the same of faiss.
import * as Plot from '@observablehq/plot';
import { LARGE_K_WORKLOADS, SPEED_WORKLOADS, workloads } from '../data/workloads.js';
import { faissCall, LARGE_K, ourCalls, type Standing, standing } from '../faiss-runs.js';
import { formatPercent, formatRatio, formatSeconds } from '../report/format.js';
import { atLeast, atMost, geometricMean } from '../report/targets.js';
import type { Chart, Suite, Table } from '../suite.js';

interface Run {
  name: string;
  isLarge: boolean;
  faissSeconds: number;
  balanced: Standing;
  fast: Standing;
}

function tableOf(runs: Run[], isLarge: boolean): Table {
  return {
    columns: ['Workload', 'faiss', 'Default', 'Speed-up', 'Inertia', 'Imbalance', "`'fast'`", 'Inertia'],
    rows: runs.map(({ name, faissSeconds, balanced, fast }) => [
      name,
      formatSeconds(faissSeconds),
      formatSeconds(balanced.seconds),
      isLarge ? atLeast(balanced.speedUp, 3) : formatRatio(balanced.speedUp),
      atMost(balanced.excess, 0, formatPercent),
      atMost(balanced.imbalance, 1),
      formatRatio(fast.speedUp),
      atMost(fast.excess, isLarge ? 0.02 : 0, formatPercent),
    ]),
  };
}

function chartOf(runs: Run[]): Chart {
  const points = runs.flatMap(({ name, balanced, fast }) => [
    { name, call: "'fast'", time: 1 / fast.speedUp, inertia: 100 * fast.excess },
    { name, call: 'default', time: 1 / balanced.speedUp, inertia: 100 * balanced.excess },
  ]);
  const faiss = [{ name: 'faiss', time: 1, inertia: 0 }];
  const at = { x: 'time', y: 'inertia' };
  return {
    alt: "Time against inertia, both relative to faiss's default call. A line joins 'fast' (hollow) to the default (filled)",
    plot: {
      height: 420,
      inset: 30,
      x: { type: 'log', label: "Time, relative to faiss's", tickFormat: '~g', grid: true },
      y: { type: 'symlog', label: "Inertia over faiss's (%)", ticks: [-30, -10, -3, -1, 0, 1], grid: true },
      marks: [
        Plot.line(points, { ...at, z: 'name', stroke: 'steelblue' }),
        Plot.dot(points, {
          ...at,
          stroke: 'steelblue',
          fill: ({ call }) => (call === 'default' ? 'steelblue' : 'white'),
        }),
        Plot.dot(faiss, { ...at, r: 5, fill: 'firebrick' }),
        Plot.text([...points.filter(({ call }) => call === 'default'), ...faiss], {
          ...at,
          text: 'name',
          dy: 12,
        }),
      ],
    },
  };
}

export default {
  title: 'Default against default',
  method: `\`kmeans(points, { k })\`, and the same with \`effort: 'fast'\`, against \`faiss.Kmeans(d, k).train(points)\` and a search of
its index for every row's label. faiss runs 25 iterations on up to 256 rows for each cluster. From k = ${LARGE_K.toLocaleString('en-US')} up, each
call is timed once, with no warm-up. The imbalance is our k Σ size² / rows² over faiss's: an index pays for it at each query.`,
  onRequest: true,

  async run() {
    const runs: Run[] = [];
    let versions;
    for (const workload of await workloads([...LARGE_K_WORKLOADS, ...SPEED_WORKLOADS])) {
      const { fits } = await ourCalls(workload, [{}, { effort: 'fast' }]);
      const peer = await faissCall(workload);
      const [balanced, fast] = fits.map((fit) => standing(fit, peer.faiss));
      runs.push({
        name: workload.name,
        isLarge: workload.k >= LARGE_K,
        faissSeconds: peer.faiss.seconds,
        balanced,
        fast,
      });
      versions = peer.versions;
    }
    const [large, small] = [runs.filter((run) => run.isLarge), runs.filter((run) => !run.isLarge)];
    const mean = (of: Run[], call: 'balanced' | 'fast'): number =>
      geometricMean(of.map((run) => run[call].speedUp));
    return {
      versions,
      summary: `With 1,000 clusters or more, the geometric mean of the speed-ups over faiss is ${atLeast(mean(large, 'balanced'), 5)} by default,
and ${atLeast(mean(large, 'fast'), 8)} with \`'fast'\`. With up to 256, it is ${atLeast(mean(small, 'balanced'), 1)} and ${atLeast(mean(small, 'fast'), 2)}.`,
      tables: [tableOf(large, true), tableOf(small, false)],
      chart: chartOf(runs),
    };
  },
} satisfies Suite;
