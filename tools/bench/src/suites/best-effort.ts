// The longest search against the published records.
import { max } from 'd3-array';
import { isBreathingMean, meanExcess, recordTable, runRecords, shareReached } from '../record-runs.js';
import { formatPercent, formatSeconds } from '../report/format.js';
import { atLeast, atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';

const SMALL_ROWS = 1000;

export default {
  title: 'Quality at the best effort',
  method: `\`kmeans(points, { k, effort: 'best' })\` on every published record of the public sets, with the default seed.
A record is reached within a relative 1e-5. Small sets have up to ${SMALL_ROWS} rows. \`--only\` takes the names of sets.`,

  async run() {
    const runs = await runRecords('best', [0]);
    const [optima, means] = [runs.filter((run) => !isBreathingMean(run)), runs.filter(isBreathingMean)];
    const longest = max(optima, ({ rows, seconds }) => (rows <= SMALL_ROWS ? seconds : undefined));
    return {
      tables: [
        recordTable('Proved and best-known optima:', optima),
        recordTable('The means of breathing k-means:', means),
      ],
      targets: [
        atLeast('Optima reached', shareReached(optima), 1, formatPercent),
        atMost('Longest run on a small set', longest ?? NaN, 2, formatSeconds),
        atMost('Mean excess over breathing k-means', meanExcess(means), -0.015, formatPercent),
      ],
    };
  },
} satisfies Suite;
