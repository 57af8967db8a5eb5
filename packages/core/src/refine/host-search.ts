// Runs the swap search on the host, for data small enough, and has the backend judge what it finds.
import { normalize } from '../data/metric';
import type { Clustering } from '../lloyd/clustering';
import { HostClusters } from './host-clusters';
import type { Search } from './search';
import { type Swapping, SwapSearch } from './swaps';

/** Rows lighter than this, next to the heaviest, would be lost in the rounding of a running total. */
const LEAST_WEIGHT = 1e-9;

/** The rows that carry weight, measured from the first centroid so that a large offset costs no digits. */
async function hostClustersOf({ dataset, run, centroids, k }: Clustering): Promise<HostClusters> {
  const { tensor, rows, cols, weights } = dataset;
  const least = weights ? LEAST_WEIGHT * weights.reduce((most, weight) => Math.max(most, weight), 0) : 0;
  const kept = new Int32Array(rows).map((_, row) => row).filter((row) => !weights || weights[row] > least);
  const values = (await tensor.gather(kept)).map((value, at) => value - centroids[at % cols]);
  const labels = await run.labels();
  return new HostClusters(
    { values, cols, weights: new Float64Array(kept.length).map((_, at) => weights?.[kept[at]] ?? 1) },
    kept.map((row) => labels[row]),
    k,
  );
}

/**
 * Under the cosine metric the swaps lower the Euclidean cost of the unit rows, which is close to the cosine
 * cost but not the same. As always, the outcome is kept only if the backend finds it better.
 */
export async function searchOnHost(search: Search, plan: Swapping): Promise<void> {
  const { clustering, job } = search;
  const { cols, metric } = job.dataset;
  const origin = clustering.centroids;
  const clusters = await hostClustersOf(clustering);
  if (clusters.sizes.includes(0) || clusters.labels.length === clusters.k) return;
  const swaps = new SwapSearch(clusters, job.random);
  await swaps.run(plan, () => search.report());

  const centroids = swaps.best.map((value, at) => value + origin[at % cols]);
  if (metric === 'cosine') {
    for (let at = 0; at < centroids.length; at += cols)
      if (!normalize(centroids, at, at + cols, centroids)) centroids.set(origin.subarray(at, at + cols), at);
  }
  await clustering.place(centroids);
  await search.relax(job.settings.tolerance);
  await search.keepIfBest();
  await search.returnToBest();
}
