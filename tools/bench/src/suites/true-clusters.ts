// Whether the default effort gives each true cluster one centroid.
import { groups, mean, minIndex, range, sum } from 'd3-array';
import { CENTROID_SETS, readPublicLabels } from '../data/labelled-sets.js';
import { readPublicSet } from '../data/public-sets.js';
import type fitSets from '../jobs/fit-sets.js';
import { runJob } from '../node-job.js';
import { formatNumber, formatRange, formatSeconds } from '../report/format.js';
import { atLeast } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Suite } from '../suite.js';

const SEEDS = range(20);

function trueCentroids(points: number[][], labels: number[]): number[][] {
  return groups(points, (_, row) => labels[row]).map(([, rows]) =>
    rows[0].map((_, column) => mean(rows, (row) => row[column]) ?? NaN),
  );
}

/** Whether each of `to` is the nearest for some one of `from`. */
function reachesAll(from: number[][], to: number[][]): boolean {
  const nearest = (point: number[]): number =>
    minIndex(to, (other) => sum(point, (value, column) => (value - other[column]) ** 2));
  return new Set(from.map(nearest)).size === to.length;
}

export default {
  title: 'Finding the true clusters',
  method: `\`kmeans(points, { k, seed })\` with the true k, for ${SEEDS.length} seeds, on s1–s4, a1–a3, unbalance, birch1 and birch2. A run succeeds if
its centroids and the means of the labelled clusters pair off as each other's nearest (a centroid index of 0).`,

  async run() {
    const runs = [];
    for (const name of selected(CENTROID_SETS)) {
      const points = readPublicSet(name);
      const truth = trueCentroids(points, readPublicLabels(name));
      const input = { sets: { [name]: points }, problems: [{ name, k: truth.length }], seeds: SEEDS };
      const [fits] = await runJob<typeof fitSets>('fit-sets', input);
      const found = fits.filter(
        ({ centroids }) => reachesAll(centroids, truth) && reachesAll(truth, centroids),
      );
      runs.push({
        name,
        k: truth.length,
        found: found.length,
        seconds: mean(fits, ({ seconds }) => seconds) ?? NaN,
      });
    }
    const total = runs.length * SEEDS.length;
    const successes = atLeast(
      sum(runs, ({ found }) => found),
      total,
      formatNumber,
    );
    const times = formatRange(
      runs.map(({ seconds }) => seconds),
      formatSeconds,
    );
    return {
      summary: `Of ${total} runs, ${successes} give every true cluster one centroid, in ${times} a run.`,
      details: [
        {
          columns: ['Set', 'k', 'Successes', 'Per run'],
          rows: runs.map(({ name, k, found, seconds }) => [name, k, found, formatSeconds(seconds)]),
        },
      ],
    };
  },
} satisfies Suite;
