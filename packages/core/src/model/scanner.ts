// Finds one point's nearest centroids: cheap lower bounds filter, and float64 decides.
import { squaredDistance } from '../exact/distance';

/** Measures one point at a time against fixed centroids, synchronously. */
export interface Scanner {
  /** Where the caller writes the point. */
  readonly point: Float64Array;
  /** For each centroid, no more than `square` would give. The caller may overwrite them. */
  lowerBounds(): Float64Array;
  /** The first centroid, from `start` on, whose bound is no more than `limit`; k or more if there is none. */
  nextWithin(start: number, limit: number): number;
  /** The point's `squaredDistance` to one centroid. */
  square(cluster: number): number;
}

function nextWithin(bounds: Float64Array, start: number, limit: number): number {
  let cluster = start;
  while (cluster < bounds.length && bounds[cluster] > limit) cluster++;
  return cluster;
}

export function plainScanner(centroids: Float64Array, cols: number): Scanner {
  const point = new Float64Array(cols);
  const squares = new Float64Array(centroids.length / cols);
  const square = (cluster: number): number => squaredDistance(point, 0, centroids, cluster * cols, cols);
  function lowerBounds(): Float64Array {
    for (let cluster = 0; cluster < squares.length; cluster++) squares[cluster] = square(cluster);
    return squares;
  }
  return { point, lowerBounds, nextWithin: (start, limit) => nextWithin(squares, start, limit), square };
}

/** Puts a cluster in order in a list whose last falls off. Of equals, the lowest index comes first. */
export function insert(
  labels: Int32Array,
  values: Float64Array,
  last: number,
  cluster: number,
  value: number,
): void {
  let at = last;
  for (; at > 0 && (values[at - 1] > value || (values[at - 1] === value && labels[at - 1] > cluster)); at--) {
    values[at] = values[at - 1];
    labels[at] = labels[at - 1];
  }
  values[at] = value;
  labels[at] = cluster;
}

/** Insertion takes time by the square of the list's length. */
export const MOST_INSERTED = 256;

function sortNearest(scanner: Scanner, labels: Int32Array, squares: Float64Array): void {
  const all = scanner.lowerBounds().map((_, cluster) => scanner.square(cluster));
  const order = new Int32Array(all.length)
    .map((_, cluster) => cluster)
    .sort((a, b) => all[a] - all[b] || a - b);
  labels.set(order.subarray(0, labels.length));
  labels.forEach((cluster, place) => (squares[place] = all[cluster]));
}

/** Fills the arrays with as many of the point's nearest centroids as they hold, and their squared distances. */
export function scanNearest(scanner: Scanner, labels: Int32Array, squares: Float64Array): void {
  if (labels.length > MOST_INSERTED) return sortNearest(scanner, labels, squares);
  const bounds = scanner.lowerBounds();
  const last = labels.length - 1;
  const k = bounds.length;
  // Those of the lowest bounds are measured first, which leaves few others that could be nearer.
  for (let cluster = 0; cluster <= last; cluster++)
    insert(labels, squares, cluster, cluster, bounds[cluster]);
  for (let cluster = last; (cluster = scanner.nextWithin(cluster + 1, squares[last])) < k;)
    insert(labels, squares, last, cluster, bounds[cluster]);
  for (let place = 0; place <= last; place++) {
    bounds[labels[place]] = Infinity;
    insert(labels, squares, place, labels[place], scanner.square(labels[place]));
  }
  for (let cluster = -1; (cluster = scanner.nextWithin(cluster + 1, squares[last])) < k;) {
    const square = scanner.square(cluster);
    if (square < squares[last] || (square === squares[last] && cluster < labels[last]))
      insert(labels, squares, last, cluster, square);
  }
}
