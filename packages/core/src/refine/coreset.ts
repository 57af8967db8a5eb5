// A weighted sample whose cost, under any centroids, stands in for that of all the rows.
// Part of it may be drawn by cost, so that it holds even a tiny cluster that lies far out
// (Bachem, Lucic and Krause, "Scalable k-means clustering via lightweight coresets", 2018).
import type { Dataset } from '../data/dataset';
import { pickWeights, withSubset } from '../data/subset';
import { totalExactly } from '../exact/cost';
import { extentOf } from '../exact/extent';
import type { Job } from '../job';
import type { Random } from '../random';
import { seedPlusPlus, spreadPositions } from '../seeding/plus-plus';
import { joinLabels } from '../tensor/merge';
import { sideJob } from './side-job';

const SHARE_BY_COST = 0.25;
const MOST_LANDMARKS = 32;
const PILOT_ROWS = 1024;
/** No row is drawn by cost if any group that is worth a centroid can expect this many draws by weight. */
const ENOUGH_DRAWS = 6;
/** Unless the landmarks cut the cost by this factor, the first of them shows up far rows about as well. */
const LEAST_CUT = 4;
/** The heaviest row's weight in the sample, and the least weight that is rounded to a whole number. */
const HEAVIEST = 2 ** 12;
const LEAST_ROUNDED = 32;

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

interface Landmarks {
  centers: Float64Array;
  /** The pilot's mean squared distance to the nearest of them. */
  meanSquare: number;
}

/** Those that k-means++ finds in the pilot, and the first of them alone. */
async function findLandmarks(pilot: Job): Promise<Record<'all' | 'first', Landmarks>> {
  const { tensor, rows, cols, grid } = pilot.dataset;
  const everyRow = new Int32Array(rows).map((_, row) => row);
  const measured = async (centers: Float64Array): Promise<Landmarks> => {
    const { costs } = await tensor.tally(everyRow, centers, grid);
    return { centers, meanSquare: costs.reduce((total, cost) => total + cost) / rows };
  };
  const all = await measured(await seedPlusPlus(pilot, Math.min(pilot.settings.k, MOST_LANDMARKS)));
  return { all, first: await measured(all.centers.slice(0, cols)) };
}

/**
 * The least share of the weight that a group needs to cost as much as a cluster does. It would have to lie in the
 * corner of the data's range that is furthest from the landmarks.
 */
function leastShare({ dataset: { cols, largest }, settings: { k } }: Job, landmarks: Landmarks): number {
  let furthest = 0;
  for (const value of landmarks.centers.subarray(0, cols))
    furthest += (largest + Math.abs(value)) * (largest + Math.abs(value));
  return landmarks.meanSquare / (k * furthest);
}

/** Rows drawn in proportion to something, and its total over all the rows. */
interface Draws {
  drawn: Int32Array;
  total: number;
}

/** Draws rows by their cost under the landmarks. */
async function drawByCost(
  { dataset: { tensor, rows, totalWeight }, random }: Job,
  { centers, meanSquare }: Landmarks,
  count: number,
): Promise<Draws> {
  const seeding = tensor.startSeeding();
  try {
    await seeding.extend(centers);
    const { total } = await totalExactly(rows, meanSquare * totalWeight, (ceiling) => seeding.weigh(ceiling));
    const drawn = total > 0 ? await seeding.sample(spreadPositions(total, count, random)) : new Int32Array(0);
    return { drawn, total };
  } finally {
    await seeding.dispose();
  }
}

/** The rows that were drawn, in order, and how often each was. */
function countDraws(draws: Int32Array): { rows: Int32Array; counts: Float64Array } {
  const rows = draws.sort();
  const counts = new Float64Array(rows.length);
  let last = 0;
  for (let place = 0; place < rows.length; place++) {
    if (rows[place] !== rows[last]) rows[++last] = rows[place];
    counts[last]++;
  }
  return { rows: rows.subarray(0, last + 1), counts: counts.subarray(0, last + 1) };
}

/** Only the weights' ratios matter, and short weights keep the exact sums short. */
function shorten(weights: Float64Array): void {
  const heaviest = extentOf(weights).largest;
  for (let row = 0; row < weights.length; row++) {
    const scaled = (weights[row] / heaviest) * HEAVIEST;
    weights[row] = scaled < LEAST_ROUNDED ? Math.fround(scaled) : Math.floor(scaled + 0.5);
  }
}

/** Each draw counts for its row's weight over the number of times that the row was expected. */
function weighDraws(
  counts: Float64Array,
  weights: Float64Array | undefined,
  costs: Float64Array | undefined,
  byWeight: Draws,
  byCost: Draws,
): void {
  for (let row = 0; row < counts.length; row++) {
    const weight = weights ? weights[row] : 1;
    const costShare = costs ? costs[row] / byCost.total : 0;
    counts[row] *=
      weight / (byWeight.drawn.length * (weight / byWeight.total) + byCost.drawn.length * costShare);
  }
}

/** Gives `use` the job on up to `size` rows, which must be fewer than the data has. It costs at most one assignment. */
export async function withCoreset<T>(job: Job, size: number, use: (side: Job) => Promise<T>): Promise<T> {
  const { dataset, random } = job;
  const costDraws = Math.floor(size * SHARE_BY_COST);
  const pilot = drawByWeight(dataset, Math.min(size - costDraws, PILOT_ROWS), random);
  const { all, first } = await withSubset(dataset, pilot, undefined, (rows) =>
    findLandmarks(sideJob(job, rows)),
  );
  const landmarks = first.meanSquare < LEAST_CUT * all.meanSquare ? first : all;
  const byCost =
    size * leastShare(job, all) >= ENOUGH_DRAWS
      ? { drawn: new Int32Array(0), total: 0 }
      : await drawByCost(job, landmarks, costDraws);
  // The pilot stays in the sample: a rare cluster that has a landmark costs too little to be drawn by cost.
  const rest = drawByWeight(dataset, size - byCost.drawn.length - pilot.length, random);
  const byWeight = { drawn: joinLabels([pilot, rest]), total: dataset.totalWeight };
  const { rows, counts } = countDraws(joinLabels([byWeight.drawn, byCost.drawn]));
  const costs =
    byCost.total > 0 ? (await dataset.tensor.tally(rows, landmarks.centers, dataset.grid)).costs : undefined;
  weighDraws(counts, pickWeights(dataset, rows), costs, byWeight, byCost);
  shorten(counts);
  return withSubset(dataset, rows, counts, (subset) => use(sideJob(job, subset)));
}
