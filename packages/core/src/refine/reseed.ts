// Restarts, whole and partial. With few clusters breathing has little to choose from, and a start is cheap.
import { pickRows } from '../data/matrix';
import { randomIndex } from '../random';
import { seedPlusPlus } from '../seeding/plus-plus';
import type { Search } from './search';
import { padCentroids } from './side-job';

const TOLERANCE = 1e-3;

/** Each try has k-means++ replace `count` of the best centroids, chosen at random, and runs Lloyd. */
export async function reseed(search: Search, tries: number, count: (tried: number) => number): Promise<void> {
  const { clustering, job } = search;
  const { k } = clustering;
  const { cols } = job.dataset;
  for (let tried = 0; tried < tries && search.bestCost > 0; tried++) {
    const kept = [...Array(k).keys()];
    for (let left = count(tried); left > 0; left--) kept.splice(randomIndex(job.random, kept.length), 1);
    const given = kept.length > 0 ? pickRows(search.best, cols, kept) : undefined;
    await clustering.place(padCentroids(await seedPlusPlus(job, k, given), k, cols));
    await search.relax(TOLERANCE);
    await search.keepIfBest();
  }
  await search.returnToBest();
}
