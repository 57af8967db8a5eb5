// Answers for a row or two from the model's own arrays, which takes less time than copying them would.
import { measuredMatrix } from '../data/dataset';
import { type DenseData, isRow } from '../data/matrix';
import { LARGEST_VALUE } from '../data/range';
import { squaredDistance, UNDERFLOW_DISTANCE } from '../exact/distance';
import type { Nearest } from '../tensor/backend';
import { LENGTH_TOLERANCE, type ModelFields } from './model';
import { insert, MOST_INSERTED } from './scanner';

/**
 * Measures the point against every centroid in plain order, checking each value on the way, and exactly where that leaves
 * it in the running. False for a model that `openModel` might refuse or rescale.
 */
function fillNearest(
  { centroids, metric }: ModelFields,
  point: Float64Array,
  { labels, squares }: Nearest,
): boolean {
  const cols = point.length;
  const copy = new Float64Array(cols);
  const widen = 1 + 4 * (cols + 3) * Number.EPSILON;
  const least = metric === 'cosine' ? 1 - LENGTH_TOLERANCE : 0;
  const most = metric === 'cosine' ? 1 + LENGTH_TOLERANCE : LARGEST_VALUE ** 2 / 2;
  const last = labels.length - 1;
  let limit = Infinity;
  for (let cluster = 0; cluster < centroids.length; cluster++) {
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
    if (square > limit) continue;
    for (let column = 0; column < cols; column++) copy[column] = centroid[column] as number;
    square = squaredDistance(point, 0, copy, 0, cols);
    if (square < squares[last]) insert(labels, squares, last, cluster, square);
    limit = squares[last] * widen + UNDERFLOW_DISTANCE * UNDERFLOW_DISTANCE;
  }
  return true;
}

/** Gives nothing where the model or the rows need the full checks, which say what is wrong. */
export function nearestOfFew(model: ModelFields, data: DenseData, count: number): Nearest | undefined {
  if (count > MOST_INSERTED) return undefined;
  const { data: values, rows, cols } = measuredMatrix(data, model.metric);
  const point = new Float64Array(cols);
  const found = { labels: new Int32Array(rows * count), squares: new Float64Array(rows * count) };
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++)
      if (!(Math.abs((point[column] = values[row * cols + column])) <= LARGEST_VALUE)) return undefined;
    const own = { labels: new Int32Array(count), squares: new Float64Array(count).fill(Infinity) };
    if (!fillNearest(model, point, own)) return undefined;
    found.labels.set(own.labels, row * count);
    found.squares.set(own.squares, row * count);
  }
  return found;
}
