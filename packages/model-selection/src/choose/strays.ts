// Tells the clusters that are only a few stray rows.
import type { KMeansResult } from '@kmeans-kit/core';
import type { Dataset } from '@kmeans-kit/core/internal';
import { labelRows } from '../metrics/labelled';

export const FEWEST_ROWS = 5;
/** A cluster is tiny beside one of which it is this share. */
export const TINY = 0.1;
/** A segment with a smaller share is too small to act on. */
const LEAST_SHARE = 0.02;

/** Each cluster's share of the weight. */
export function sharesOf(dataset: Dataset, { labels, k }: { labels: Int32Array; k: number }): number[] {
  return Array.from(labelRows(dataset, labels, k).clusterWeights, (weight) => weight / dataset.totalWeight);
}

/** A distinct cluster may be rare, and still be real. */
export function outlyingClusters({ sizes }: KMeansResult): number[] {
  return [...sizes.keys()].filter((cluster) => sizes[cluster] < Math.min(FEWEST_ROWS, TINY * sizes[0]));
}

/** The first cluster, which is the largest, counts however few the rows. */
export function slightSegments(dataset: Dataset, clustering: KMeansResult): number[] {
  return sharesOf(dataset, clustering).flatMap((share, cluster) =>
    cluster > 0 && (clustering.sizes[cluster] < FEWEST_ROWS || share < LEAST_SHARE) ? cluster : [],
  );
}
