// A cluster as one weighted point, which is all that a model keeps of it.
import { type Metric, normalize } from '../data/metric';
import type { SumLayout } from '../exact/cluster-sums';

/**
 * The weight that makes weight × centroid the sum of a cluster's rows. A cosine centroid is longer than the
 * mean of its rows, so it weighs less than they do.
 */
export function modelWeight(layout: SumLayout, sums: Float64Array, cluster: number, metric: Metric): number {
  const weight = layout.weight(sums, cluster);
  if (metric !== 'cosine' || weight === 0) return weight;
  const mean = new Float64Array(layout.cols);
  layout.mean(sums, cluster, mean, 0);
  let squares = 0;
  for (const value of mean) squares += value * value;
  return weight * Math.sqrt(squares);
}

/** Writes a cluster's centroid over the old one, which stays if the rows weigh nothing or cancel out. */
export function moveToMean(
  layout: SumLayout,
  sums: Float64Array,
  cluster: number,
  metric: Metric,
  centroids: Float64Array,
): void {
  if (layout.weight(sums, cluster) === 0) return;
  const mean = new Float64Array(layout.cols);
  layout.mean(sums, cluster, mean, 0);
  if (metric !== 'cosine' || normalize(mean, 0, mean.length, mean))
    centroids.set(mean, cluster * layout.cols);
}
