// Finds one point's nearest centroids: cheap lower bounds filter, and float64 decides.
import { squaredDistance } from '../exact/distance';

/** Measures one point at a time against fixed centroids, synchronously. */
export interface Scanner {
  /** Where the caller writes the point. */
  readonly point: Float64Array;
  /** For each centroid, no more than `square` would give. The caller may overwrite them. */
  lowerBounds(): Float64Array;
  /** The point's `squaredDistance` to one centroid. */
  square(cluster: number): number;
}

export function plainScanner(centroids: Float64Array, cols: number): Scanner {
  const point = new Float64Array(cols);
  const squares = new Float64Array(centroids.length / cols);
  const square = (cluster: number): number => squaredDistance(point, 0, centroids, cluster * cols, cols);
  function lowerBounds(): Float64Array {
    for (let cluster = 0; cluster < squares.length; cluster++) squares[cluster] = square(cluster);
    return squares;
  }
  return { point, lowerBounds, square };
}

/** Puts a cluster in order in a list whose last falls off. Of equals, the lowest index comes first. */
function insert(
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
const MOST_INSERTED = 256;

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
  // Those of the lowest bounds are measured first, which leaves few others that could be nearer.
  let worst = Infinity;
  for (let cluster = 0; cluster < bounds.length; cluster++) {
    if (bounds[cluster] >= worst) continue;
    insert(labels, squares, Math.min(cluster, last), cluster, bounds[cluster]);
    if (cluster >= last) worst = squares[last];
  }
  for (let place = 0; place <= last; place++) {
    bounds[labels[place]] = Infinity;
    insert(labels, squares, place, labels[place], scanner.square(labels[place]));
  }
  worst = squares[last];
  for (let cluster = 0; cluster < bounds.length; cluster++) {
    if (bounds[cluster] > worst) continue;
    const square = scanner.square(cluster);
    if (square > worst || (square === worst && cluster > labels[last])) continue;
    insert(labels, squares, last, cluster, square);
    worst = squares[last];
  }
}
