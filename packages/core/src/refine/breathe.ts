// Breathing k-means (Fritzke, arXiv 2006.15666): add centroids, run Lloyd, drop as many, run Lloyd.
import { addTwins, dropCheapest } from './reshape';
import type { Search } from './search';

/** The first breath adds a tenth of k, and at least five. Each that gains little makes the next shallower. */
const FIRST_DEPTH = { least: 5, share: 0.1 };
const SHALLOWER = 0.7;
/** A breath or an iteration gains little if it gains less than this fraction of one cluster's error. */
const LEAST_GAIN = 0.01;
const LOOSEST_TOLERANCE = 1e-3;

/** No breath starts once `iterations` of Lloyd are spent. */
export async function breathe(search: Search, iterations: number): Promise<void> {
  const { clustering, job } = search;
  const { k } = clustering;
  const end = search.iterations + iterations;
  const tolerance = Math.min(LOOSEST_TOLERANCE, LEAST_GAIN / k);
  let depth = Math.min(
    Math.max(FIRST_DEPTH.least, Math.round(FIRST_DEPTH.share * k)),
    k,
    job.dataset.rows - k,
  );
  while (depth > 0 && search.iterations < end && search.bestCost > 0) {
    await addTwins(clustering, depth, job.random);
    await search.relax(tolerance);
    if (clustering.k > k) await dropCheapest(clustering, clustering.k - k);
    await search.relax(tolerance);
    if ((await search.keepIfBest()) < LEAST_GAIN / k) depth = Math.floor(depth * SHALLOWER);
  }
  await search.returnToBest();
}
