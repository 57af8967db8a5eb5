// Mini-batch against scikit-learn's, and against full Lloyd.
import { LARGE_WORKLOADS, workloads } from '../data/workloads.js';
import { formatPercent } from '../report/format.js';
import { atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';
import { ourAverage, raceEstimator } from '../variant-runs.js';

const SEEDS = [0, 1, 2];

export default {
  title: 'Mini-batch',
  method: `\`algorithm: 'mini-batch'\` against scikit-learn's \`MiniBatchKMeans(k)\`, each with its defaults, seeding and
the final labels included: means over ${SEEDS.length} seeds. "Lloyd" is our own, with \`effort: 'fast'\`.`,

  async run() {
    const chosen = await workloads(LARGE_WORKLOADS);
    const { table, versions, fits } = await raceEstimator('MiniBatchKMeans', chosen, SEEDS, {
      algorithm: 'mini-batch',
    });
    for (const [index, workload] of chosen.entries()) {
      const lloyd = await ourAverage(workload, SEEDS, { effort: 'fast' });
      const excess = fits[index].inertia / lloyd.inertia - 1;
      table.rows[index].push(atMost(excess, 0.02, formatPercent));
    }
    return { versions, tables: [{ ...table, columns: [...table.columns, "Inertia over Lloyd's"] }] };
  },
} satisfies Suite;
