// A cluster as one weighted point, which is all that a model keeps of it.
import { type Metric, normalize } from '../data/metric';
import type { SumLayout } from '../exact/cluster-sums';

/**
 * Merges a cluster's rows into its centroid, which has the given weight, and gives the new weight. Weight ×
 * centroid is always the sum of the rows, so a cosine centroid, being longer than their mean, weighs less than
 * they do. With a weight of 0 the centroid moves to their mean; it stays if they weigh nothing or cancel out.
 */
export function blend(
  layout: SumLayout,
  sums: Float64Array,
  cluster: number,
  metric: Metric,
  centroids: Float64Array,
  weight = 0,
): number {
  const { cols } = layout;
  const added = layout.weight(sums, cluster);
  if (added === 0) return weight;
  const mean = new Float64Array(cols);
  layout.mean(sums, cluster, mean, 0);
  const share = weight / (weight + added);
  let squares = 0;
  for (let column = 0; column < cols; column++) {
    mean[column] += (centroids[cluster * cols + column] - mean[column]) * share;
    squares += mean[column] * mean[column];
  }
  if (metric !== 'cosine' || normalize(mean, 0, cols, mean)) centroids.set(mean, cluster * cols);
  return (weight + added) * (metric === 'cosine' ? Math.sqrt(squares) : 1);
}

/** Each cluster's weight in a model. */
export function modelWeights(layout: SumLayout, sums: Float64Array, metric: Metric): number[] {
  const k = sums.length / layout.stride;
  const scratch = new Float64Array(metric === 'cosine' ? k * layout.cols : 0);
  return Array.from({ length: k }, (_, cluster) =>
    metric === 'cosine' ? blend(layout, sums, cluster, metric, scratch) : layout.weight(sums, cluster),
  );
}
