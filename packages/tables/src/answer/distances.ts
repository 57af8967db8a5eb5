// How far each row is from its own centroid.
import { squaredDistance, type KMeansModel } from '@kmeans-kit/core';
import type { Matrix } from '../stats/number-stats';

/** Rows assigned under a model. The result of `kmeans` is one. */
export interface Labelling {
  labels: Int32Array;
  model: KMeansModel;
  /** Each row's distance from its centroid, where that is known already. */
  distances?: Float64Array;
}

/** Each row's distance in the space that was clustered: Euclidean, or 1 − cos. */
export function ownDistances({ data, rows, cols }: Matrix, labelling: Labelling): Float64Array {
  const { labels, model } = labelling;
  if (labelling.distances) return labelling.distances;
  const centroids = Float64Array.from(model.centroids.flat());
  const origin = new Float64Array(cols);
  const unit = new Float64Array(cols);
  const distances = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    if (model.metric === 'cosine') {
      const length = Math.sqrt(squaredDistance(data, row * cols, origin, 0, cols));
      for (let col = 0; col < cols; col++) unit[col] = data[row * cols + col] / length;
      distances[row] = squaredDistance(unit, 0, centroids, labels[row] * cols, cols) / 2;
    } else distances[row] = Math.sqrt(squaredDistance(data, row * cols, centroids, labels[row] * cols, cols));
  }
  return distances;
}
