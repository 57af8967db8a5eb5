// Bisecting against scikit-learn's.
import { workloads } from '../data/workloads.js';
import type { Suite } from '../suite.js';
import { raceEstimator } from '../variant-runs.js';

const SEEDS = [0, 1];

export default {
  title: 'Bisecting',
  method: `\`algorithm: 'bisecting'\` against scikit-learn's \`BisectingKMeans(k)\`, each with its defaults. Figures are
means over ${SEEDS.length} seeds. The inertia column is ours relative to scikit-learn's, each with the labels that it
returns: below zero is better.`,

  async run() {
    return (await raceEstimator('BisectingKMeans', await workloads(), SEEDS, { algorithm: 'bisecting' }))
      .report;
  },
} satisfies Suite;
