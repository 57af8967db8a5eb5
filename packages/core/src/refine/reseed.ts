// Restarts, whole and partial. With few clusters breathing has little to choose from, and a start is cheap.
import { pickRows } from '../data/matrix';
import { squaredDistance } from '../exact/distance';
import { randomIndex } from '../random';
import { seedPlusPlus } from '../seeding/plus-plus';
import { LOOSE_TOLERANCE, type Search } from './search';
import { padCentroids } from './side-job';

/** A try is given up once it would need this many more iterations like its last to match the best. */
const PATIENCE = 8;

/** Gives each present centroid's number to a seed near it, the nearest pairs first, so that few rows change label. */
function inOrderOf(present: Float64Array, seeds: Float64Array, cols: number): Float64Array {
  const k = seeds.length / cols;
  const gaps = new Float64Array(k * k).map((_, pair) =>
    squaredDistance(present, Math.floor(pair / k) * cols, seeds, (pair % k) * cols, cols),
  );
  const order = new Array<number>(k).fill(-1);
  for (const pair of Array.from(gaps.keys()).sort((a, b) => gaps[a] - gaps[b])) {
    const [cluster, seed] = [Math.floor(pair / k), pair % k];
    if (order[cluster] < 0 && !order.includes(seed)) order[cluster] = seed;
  }
  return pickRows(seeds, cols, order);
}

/** Each try has k-means++ replace `count` of the best centroids, chosen at random, and runs Lloyd. */
export async function reseed(search: Search, tries: number, count: (tried: number) => number): Promise<void> {
  const { clustering, job } = search;
  const { k } = clustering;
  const { cols } = job.dataset;
  for (let tried = 0; tried < tries && search.bestCost > 0; tried++) {
    const kept = [...Array(k).keys()];
    for (let left = count(tried); left > 0; left--) kept.splice(randomIndex(job.random, kept.length), 1);
    const given = kept.length > 0 ? pickRows(search.best, cols, kept) : undefined;
    const seeds = padCentroids(await seedPlusPlus(job, k, given), k, cols);
    await clustering.place(inOrderOf(clustering.centroids, seeds, cols));
    await search.relax(LOOSE_TOLERANCE, PATIENCE);
    await search.keepIfBest();
  }
  await search.returnToBest();
}
