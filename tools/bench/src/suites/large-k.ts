// The default call over a range of k and of widths, up to the size of a large index.
import { blobs } from '../data/generated.js';
import { customWorkload } from '../data/workloads.js';
import { faissCall, ourCalls, standing, UNMEASURED } from '../faiss-runs.js';
import { formatBytes, formatPercent, formatRatio, formatShape } from '../report/format.js';
import { atMost } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Suite } from '../suite.js';

const GROUPS = 300;
const SIGMA = 8;
/** In rows × k. */
const MOST_FOR_FAISS = 4e8;
const INDEX = { rows: 1_000_000, cols: 128, k: 16_384 };
const SHAPES = [
  ...[100, 200, 400, 1600, 6400].map((k) => ({ rows: 50_000, cols: 16, k })),
  { rows: 150_000, cols: 16, k: 65_536 },
  ...[100, 1600].map((k) => ({ rows: 40_000, cols: 96, k })),
  ...[100, 1000].map((k) => ({ rows: 10_000, cols: 1536, k })),
  INDEX,
];

export default {
  title: 'From 100 to 65,536 clusters',
  method: `The default call on ${GROUPS} overlapping Gaussians (σ = ${SIGMA}, centred within ±10), against \`predict\` on the same rows, and
against faiss's default call where rows × k is at most ${MOST_FOR_FAISS.toLocaleString('en-US')}. \`--only\` takes values of k.`,
  onRequest: true,

  async run() {
    const rows = [];
    let [summary, versions] = ['', {}];
    for (const shape of SHAPES.filter(({ k }) => selected([String(k)]).length > 0)) {
      const name = `gaussians-${shape.rows}-${shape.cols}-${shape.k}`;
      const make = (): ReturnType<typeof blobs> => blobs(shape.rows, shape.cols, GROUPS, SIGMA);
      const workload = await customWorkload(name, { k: shape.k, make });
      const { fits, predictSeconds = NaN } = await ourCalls(workload, [{}], { predicting: true });
      const passes = fits[0].seconds / predictSeconds;
      if (shape === INDEX) {
        const budget = 2 * 4 * shape.rows * shape.cols + 300e6;
        summary = `At ${formatShape(shape)}, the default takes ${atMost(passes, 4)} as long as \`predict\`, and adds ${atMost(fits[0].bytes, budget, formatBytes)} to peak memory.`;
        continue;
      }
      const peer = shape.rows * shape.k <= MOST_FOR_FAISS ? await faissCall(workload) : undefined;
      const { speedUp, excess, imbalance } = standing(fits[0], peer?.faiss ?? UNMEASURED);
      rows.push([
        formatShape(shape),
        formatRatio(passes),
        formatRatio(speedUp),
        formatPercent(excess),
        formatRatio(imbalance),
      ]);
      versions = peer?.versions ?? versions;
    }
    const columns = ['Shape', 'Time over `predict`', 'Speed-up over faiss', 'Inertia', 'Imbalance'];
    return { summary, versions, tables: [{ columns, rows }] };
  },
} satisfies Suite;
