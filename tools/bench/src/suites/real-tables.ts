// The default's optimum on real tables, against scikit-learn with many restarts.
import { greatest, least, mean, range } from 'd3-array';
import { realTables } from '../data/real-tables.js';
import type fitSets from '../jobs/fit-sets.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatNumber, formatPercent, formatRatio } from '../report/format.js';
import { atLeast, atMost, geometricMean } from '../report/targets.js';
import type { Suite } from '../suite.js';

const SEEDS = range(5);
const RESTARTS = [100, 10];
const UNMEASURED = { seconds: NaN, inertia: NaN };

export default {
  title: 'Real tables',
  method: `\`kmeans(points, { k, seed })\` with ${SEEDS.length} seeds and k from 2 to 12, against one run of scikit-learn's \`KMeans(k, n_init=…)\`,
on the complete rows of the number columns of [public tables](../tools/bench/README.md#public-tables), raw and standardised. Our time is
the mean over the seeds. The search's budgets were tuned on these tables.`,
  onRequest: true,

  async run() {
    const sets = await realTables();
    const problems = Object.keys(sets).flatMap((name) => range(2, 13).map((k) => ({ name, k })));
    const peers = await runPeers<(typeof UNMEASURED)[][]>('real_tables', {
      sets,
      problems,
      restarts: RESTARTS,
    });
    const fits = await runJob<typeof fitSets>('fit-sets', { sets, problems, seeds: SEEDS });
    const runs = problems.map(({ name, k }, index) => {
      const [many, few] = peers.output?.[index] ?? [UNMEASURED, UNMEASURED];
      const seconds = mean(fits[index], (fit) => fit.seconds) ?? NaN;
      // On a table with too few distinct points, both are zero.
      const excesses = fits[index].map(({ inertia }) =>
        inertia === many.inertia ? 0 : inertia / many.inertia - 1,
      );
      return {
        name: `${name}, k = ${k}`,
        excesses,
        overMany: many.seconds / seconds,
        overFew: few.seconds / seconds,
      };
    });
    const excesses = runs.flatMap((run) => run.excesses);
    const lowest = (key: 'overMany' | 'overFew'): number => least(runs, (run) => run[key])?.[key] ?? NaN;
    const doubtful = runs.filter(
      (run) => Math.max(...run.excesses) > 0.007 || run.overMany < 10 || run.overFew < 1,
    );
    return {
      versions: peers.versions,
      summary: `Over ${formatNumber(excesses.length)} fits, our inertia is on average ${atMost(mean(excesses) ?? NaN, 0.0003, formatPercent)} from that of scikit-learn's best of 100 starts, and at worst ${atMost(greatest(excesses) ?? NaN, 0.01, formatPercent)}.
The speed-up over those 100 has a geometric mean of ${formatRatio(geometricMean(runs.map((run) => run.overMany)))}, and is at least ${atLeast(lowest('overMany'), 10)}; over 10 starts it is at least ${atLeast(lowest('overFew'), 1)}.`,
      details: [
        {
          columns: ['Problem', 'Excess by seed', 'Speed-up over 100', 'Over 10'],
          rows: doubtful.map(({ name, excesses, overMany, overFew }) => [
            name,
            excesses.map((excess) => formatPercent(excess)).join(' '),
            formatRatio(overMany),
            formatRatio(overFew),
          ]),
        },
      ],
    };
  },
} satisfies Suite;
