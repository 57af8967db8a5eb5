// Breathing k-means (Fritzke, arXiv 2006.15666): add centroids, run Lloyd, drop as many, run Lloyd.
import { addTwins, dropCheapest } from './reshape';
import type { Search } from './search';

export interface Breathing {
  /** How many centroids the first breath adds. */
  depth: number;
  /** Where each Lloyd run stops. */
  tolerance: number;
  /** A breath that gains less than this fraction makes the next one shallower. */
  leastGain: number;
  /** No breath starts after this many Lloyd iterations. */
  iterations: number;
}

export async function breathe(search: Search, plan: Breathing): Promise<void> {
  const { clustering, job } = search;
  const { k } = clustering;
  const end = search.iterations + plan.iterations;
  let depth = Math.min(plan.depth, k, job.dataset.rows - k);
  while (depth > 0 && search.iterations < end && search.bestCost > 0) {
    await addTwins(clustering, depth, job.random);
    await search.relax(plan.tolerance);
    if (clustering.k > k) await dropCheapest(clustering, clustering.k - k);
    await search.relax(plan.tolerance);
    if ((await search.keepIfBest()) < plan.leastGain) depth = Math.floor(depth * 0.7);
  }
  await search.returnToBest();
}
