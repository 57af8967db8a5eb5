// Bisecting against scikit-learn's.
import { workloads } from '../data/workloads.js';
import type { Suite } from '../suite.js';
import { raceEstimator } from '../variant-runs.js';

const SEEDS = [0, 1];

export default {
  title: 'Bisecting',
  method: `\`algorithm: 'bisecting'\` against scikit-learn's \`BisectingKMeans(k)\`, each with its defaults and the labels that
it returns: means over ${SEEDS.length} seeds.`,

  async run() {
    const { table, versions } = await raceEstimator('BisectingKMeans', await workloads(), SEEDS, {
      algorithm: 'bisecting',
    });
    return { tables: [table], versions };
  },
} satisfies Suite;
