// How far each row is from its own centroid.
import { squaredDistance, type KMeansModel } from '@kmeans-kit/core';
import { normalize } from '@kmeans-kit/core/internal';
import type { Encoded } from '../encode/encode';
import { borrow } from '../encode/gaps';
import { alongSurface } from '../plan/globe';
import { onlyPlace } from '../plan/steps';

/** Rows assigned under a model. The result of `kmeans` is one. */
export interface Labelling {
  labels: Int32Array;
  model: KMeansModel;
  /** Each row's distance from its centroid, where that is known already. */
  distances?: Float64Array;
}

export type Points = Pick<Encoded, 'matrix' | 'mask'>;

/** Gives each row as it is measured against its centroid: whose values fill its gaps, and at unit length if `asUnit`. */
export function rowMeasurer(
  { matrix: { data, cols }, mask }: Points,
  { labels, model }: Labelling,
  asUnit = model.metric === 'cosine',
): (row: number) => Float64Array {
  const point = new Float64Array(cols);
  return (row) => {
    for (let col = 0; col < cols; col++) point[col] = data[row * cols + col];
    const gaps = mask?.subarray(row * cols, (row + 1) * cols);
    if (gaps?.includes(1)) borrow(point, gaps, 0, [model.centroids[labels[row]]], model.metric);
    if (asUnit) normalize(point, 0, cols, point);
    return point;
  };
}

/** Each row's distance in the space that was clustered: Euclidean, 1 − cos, or for a place alone, kilometres. */
export function ownDistances(points: Points & Pick<Encoded, 'steps'>, labelling: Labelling): Float64Array {
  const { labels, model, distances } = labelling;
  if (distances) return distances;
  const { rows, cols } = points.matrix;
  const [isCosine, isPlace] = [model.metric === 'cosine', onlyPlace(points) !== undefined];
  const centroids = Float64Array.from(model.centroids.flat());
  for (let at = 0; isPlace && at < centroids.length; at += cols)
    normalize(centroids, at, at + cols, centroids);
  const measured = rowMeasurer(points, labelling, isCosine || isPlace);
  return new Float64Array(rows).map((_, row) => {
    const square = squaredDistance(measured(row), 0, centroids, labels[row] * cols, cols);
    return isPlace ? alongSurface(square) : isCosine ? square / 2 : Math.sqrt(square);
  });
}
