// The default effort against the published records.
import { isBreathingMean, meanExcess, recordTable, runRecords } from '../record-runs.js';
import { formatPercent } from '../report/format.js';
import { atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';

const SEEDS = [0, 1, 2, 3, 4];

export default {
  title: 'Quality by default',
  method: `\`kmeans(points, { k, seed })\` on every published record of the public sets, with ${SEEDS.length} seeds. The excess is
our inertia over the record: below zero is better. \`--only\` takes the names of sets.`,

  async run() {
    const runs = await runRecords('balanced', SEEDS);
    const [optima, means] = [runs.filter((run) => !isBreathingMean(run)), runs.filter(isBreathingMean)];
    return {
      tables: [
        recordTable('Proved and best-known optima:', optima),
        recordTable('The means of breathing k-means:', means),
      ],
      targets: [
        atMost('Mean excess over the optima', meanExcess(optima), 0.003, formatPercent),
        atMost('Mean excess over breathing k-means', meanExcess(means), 0, formatPercent),
      ],
    };
  },
} satisfies Suite;
