// The longest search against the published records.
import { max } from 'd3-array';
import { isBreathingMean, recordReport, runRecords } from '../record-runs.js';
import { formatSeconds } from '../report/format.js';
import { atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';

const SMALL_ROWS = 1000;

export default {
  title: 'Published records, at the best effort',
  method: `\`kmeans(points, { k, effort: 'best' })\` on the same records, with the default seed. A record is reached within a
relative 1e-5.`,

  async run() {
    const runs = await runRecords('best', [0]);
    const small = runs.filter((run) => !isBreathingMean(run) && run.rows <= SMALL_ROWS);
    const longest = atMost(max(small, ({ seconds }) => seconds) ?? NaN, 2, formatSeconds);
    const report = recordReport(runs, { breathing: -0.015 });
    return {
      ...report,
      summary: `${report.summary}\nThe longest search for an optimum of up to ${SMALL_ROWS} rows takes ${longest}.`,
    };
  },
} satisfies Suite;
