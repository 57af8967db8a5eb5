// Breathing k-means (Fritzke, arXiv 2006.15666): add centroids, run Lloyd, drop as many, run Lloyd.
import { addOnFarRow, addTwins, dropCheapest } from './reshape';
import { leastGain, LOOSE_TOLERANCE, type Search } from './search';

/** The first breath adds a tenth of k, and at least five. Each that gains little makes the next shallower. */
const FIRST_DEPTH = { least: 5, share: 0.1 };
const SHALLOWER = 0.7;
const MOST_FAR_ROWS = 16;

/** Lets the added centroids settle, and goes back to k by dropping any `among` the first so many. False if that gains little. */
async function breatheOut(search: Search, k: number, tolerance: number, among?: number): Promise<boolean> {
  const { clustering } = search;
  await search.relax(tolerance);
  if (clustering.k > k) await dropCheapest(clustering, clustering.k - k, among);
  await search.relax(tolerance);
  return (await search.keepIfBest()) >= leastGain(search.job, k);
}

/** No more twins are added once `iterations` of Lloyd are spent. */
export async function breathe(search: Search, iterations: number): Promise<void> {
  const { clustering, job } = search;
  const { k } = clustering;
  const end = search.iterations + iterations;
  const tolerance = Math.min(LOOSE_TOLERANCE, leastGain(job, k));
  let depth = Math.min(
    Math.max(FIRST_DEPTH.least, Math.round(FIRST_DEPTH.share * k)),
    k,
    job.dataset.rows - k,
  );
  while (depth > 0 && search.iterations < end && search.bestCost > 0) {
    await addTwins(clustering, depth, job.random);
    if (!(await breatheOut(search, k, tolerance))) depth = Math.floor(depth * SHALLOWER);
  }
  await search.returnToBest();
  // Twins part the bulk of a cluster, and never reach a few rows far outside it that seeding has missed.
  for (let tries = 0; tries < Math.min(k, MOST_FAR_ROWS) && (await addOnFarRow(clustering)); tries++) {
    // The newcomer is kept, as the cost of dropping another is overstated until Lloyd has closed the gap.
    if (!(await breatheOut(search, k, tolerance, k))) break;
  }
  await search.returnToBest();
}
