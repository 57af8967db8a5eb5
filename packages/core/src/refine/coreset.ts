// A weighted sample whose cost, under any centroids, stands in for that of all the rows.
// Part of it is drawn by cost, so that it holds even a tiny cluster that lies far out
// (Bachem, Lucic and Krause, "Scalable k-means clustering via lightweight coresets", 2018).
import type { Dataset } from '../data/dataset';
import { withSubset } from '../data/subset';
import { totalExactly } from '../exact/cost';
import type { Job } from '../job';
import type { Random } from '../random';
import { seedPlusPlus, spreadPositions } from '../seeding/plus-plus';
import { joinLabels } from '../tensor/merge';
import { sideJob } from './side-job';

const SHARE_BY_COST = 0.25;
const MOST_LANDMARKS = 32;
const PILOT_ROWS = 1024;

/** One row from each of `count` runs of equal weight, in ascending order. Heavy rows repeat. */
function drawByWeight({ rows, weights, totalWeight }: Dataset, count: number, random: Random): Int32Array {
  const positions = spreadPositions(totalWeight, count, random);
  if (!weights) return new Int32Array(positions);
  const last = weights.findLastIndex((weight) => weight > 0);
  const drawn = new Int32Array(count).fill(last);
  for (let row = 0, index = 0, reached = 0; row < rows; row++) {
    reached += weights[row];
    while (index < count && positions[index] < reached) drawn[index++] = row;
  }
  return drawn;
}

/** Draws rows by their cost under the landmarks, and gives the total of that cost. */
async function drawByCost(
  { dataset: { tensor, rows }, random }: Job,
  landmarks: Float64Array,
  count: number,
): Promise<{ drawn: Int32Array; total: number }> {
  const seeding = tensor.startSeeding();
  try {
    await seeding.extend(landmarks);
    const { total } = await totalExactly(rows, 0, (ceiling) => seeding.weigh(ceiling));
    const drawn = total > 0 ? await seeding.sample(spreadPositions(total, count, random)) : new Int32Array(0);
    return { drawn, total };
  } finally {
    await seeding.dispose();
  }
}

/** Gives `use` the job on up to `size` rows, which must be fewer than the data has. It costs about one assignment. */
export async function withCoreset<T>(job: Job, size: number, use: (side: Job) => Promise<T>): Promise<T> {
  const { dataset, random } = job;
  const { tensor, weights, totalWeight, grid } = dataset;
  const costDraws = Math.floor(size * SHARE_BY_COST);
  const pilot = drawByWeight(dataset, Math.min(size - costDraws, PILOT_ROWS), random);
  const landmarks = await withSubset(dataset, pilot, undefined, (subset) =>
    seedPlusPlus(sideJob(job, subset), Math.min(job.settings.k, MOST_LANDMARKS)),
  );
  const byCost = await drawByCost(job, landmarks, costDraws);
  // The pilot stays in the sample: a rare cluster that has a landmark costs too little to be drawn by cost.
  const rest = drawByWeight(dataset, size - byCost.drawn.length - pilot.length, random);
  const drawn = joinLabels([pilot, rest, byCost.drawn]).sort();
  const rows = drawn.filter((row, place) => place === 0 || row !== drawn[place - 1]);
  const { costs } = await tensor.tally(rows, landmarks, grid);
  // Each draw counts for its row's weight over the number of times that the row was expected.
  const sampleWeights = new Float64Array(rows.length);
  for (let index = 0, place = 0; index < rows.length; index++) {
    const weight = weights ? weights[rows[index]] : 1;
    const costShare = byCost.total > 0 ? costs[index] / byCost.total : 0;
    const expected = ((pilot.length + rest.length) * weight) / totalWeight + byCost.drawn.length * costShare;
    const first = place;
    while (drawn[place] === rows[index]) place++;
    sampleWeights[index] = (weight * (place - first)) / expected;
  }
  // Only their ratios matter, and short weights keep the exact sums short.
  const heaviest = sampleWeights.reduce((most, weight) => Math.max(most, weight));
  const scaled = sampleWeights.map((weight) => Math.fround(weight / heaviest));
  return withSubset(dataset, rows, scaled, (subset) => use(sideJob(job, subset)));
}
