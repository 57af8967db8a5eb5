// Answers for a row or two from the model's own arrays, which takes less time than copying them would.
import { measuredMatrix } from '../data/dataset';
import { type DenseData, isRow } from '../data/matrix';
import { LARGEST_VALUE } from '../data/range';
import { squaredDistance, UNDERFLOW_DISTANCE } from '../exact/distance';
import type { Nearest } from '../tensor/backend';
import { LENGTH_TOLERANCE, type ModelFields } from './model';
import { nextWithin, type Scanner, scanNearest } from './scanner';

/**
 * Measures the point against every centroid, adding in plain order, and checks each value on the way. False for a
 * model that `openModel` might refuse or rescale.
 */
function fillBounds({ centroids, metric }: ModelFields, point: Float64Array, bounds: Float64Array): boolean {
  const cols = point.length;
  const shrink = 1 - 2 * (cols + 3) * Number.EPSILON;
  const least = metric === 'cosine' ? 1 - LENGTH_TOLERANCE : 0;
  const most = metric === 'cosine' ? 1 + LENGTH_TOLERANCE : LARGEST_VALUE ** 2 / 2;
  for (let cluster = 0; cluster < bounds.length; cluster++) {
    const centroid = centroids[cluster];
    if (!isRow(centroid) || centroid.length !== cols) return false;
    let square = 0;
    let norm = 0;
    for (let column = 0; column < cols; column++) {
      const value = centroid[column];
      if (typeof value !== 'number') return false;
      const gap = point[column] - value;
      square += gap * gap;
      norm += value * value;
    }
    if (!(norm >= least && norm <= most)) return false;
    bounds[cluster] = square * shrink - UNDERFLOW_DISTANCE * UNDERFLOW_DISTANCE;
  }
  return true;
}

/** Gives nothing where the model or the rows need the full checks, which say what is wrong. */
export function nearestOfFew(model: ModelFields, data: DenseData, count: number): Nearest | undefined {
  const { data: values, rows, cols } = measuredMatrix(data, model.metric);
  const [point, centroid] = [new Float64Array(cols), new Float64Array(cols)];
  const bounds = new Float64Array(model.centroids.length);
  const scanner: Scanner = {
    point,
    lowerBounds: () => bounds,
    nextWithin: (start, limit) => nextWithin(bounds, start, limit),
    square(cluster) {
      centroid.set(model.centroids[cluster] as number[]);
      return squaredDistance(point, 0, centroid, 0, cols);
    },
  };
  const [labels, squares] = [new Int32Array(rows * count), new Float64Array(rows * count)];
  for (let row = 0, at = 0; row < rows; row++, at += count) {
    point.set(values.subarray(row * cols, (row + 1) * cols));
    if (!point.every((value) => Math.abs(value) <= LARGEST_VALUE) || !fillBounds(model, point, bounds))
      return undefined;
    scanNearest(scanner, labels.subarray(at, at + count), squares.subarray(at, at + count));
  }
  return { labels, squares };
}
