// Which cluster each row is in, and what it costs there.
import type { DenseMatrix } from '../../data/matrix';
import { squaredDistance } from '../../exact/distance';

export class Placement {
  readonly sizes: Int32Array;
  /** Each row's squared distance to its own centroid. */
  readonly squares: Float64Array;
  /** The rows of each cluster as a linked list, which −1 ends. */
  readonly firstRows: Int32Array;
  readonly nextRows: Int32Array;
  centroids: Float64Array = new Float64Array(0);
  private readonly previousRows: Int32Array;

  /** The labels are taken over, and changed in place. */
  constructor(
    readonly matrix: DenseMatrix,
    readonly weights: Float64Array | undefined,
    readonly labels: Int32Array,
    readonly k: number,
  ) {
    this.sizes = new Int32Array(k);
    this.squares = new Float64Array(labels.length);
    this.firstRows = new Int32Array(k).fill(-1);
    this.nextRows = new Int32Array(labels.length);
    this.previousRows = new Int32Array(labels.length);
    for (let row = labels.length - 1; row >= 0; row--) this.link(row, labels[row]);
  }

  /** Puts the centroids somewhere new, and gives each cluster's radius. */
  measure(centroids: Float64Array): Float64Array {
    const { labels, squares } = this;
    const widest = new Float64Array(this.k);
    this.centroids = centroids;
    for (let row = 0; row < labels.length; row++) {
      const square = (squares[row] = this.square(row, labels[row]));
      if (square > widest[labels[row]]) widest[labels[row]] = square;
    }
    return widest.map(Math.sqrt);
  }

  /** How far the total cost would rise with the row in another cluster. */
  moveCost(row: number, to: number): number {
    const rise = this.square(row, to) - this.squares[row];
    return this.weights ? this.weights[row] * rise : rise;
  }

  move(row: number, to: number): void {
    const from = this.labels[row];
    const next = this.nextRows[row];
    const previous = this.previousRows[row];
    if (next >= 0) this.previousRows[next] = previous;
    if (previous >= 0) this.nextRows[previous] = next;
    else this.firstRows[from] = next;
    this.sizes[from]--;
    this.link(row, to);
    this.labels[row] = to;
    this.squares[row] = this.square(row, to);
  }

  /** The rows are all on the host, so adding them in order gives the same total on every backend. */
  cost(): number {
    const { squares, weights } = this;
    let cost = 0;
    for (let row = 0; row < squares.length; row++)
      cost += weights ? weights[row] * squares[row] : squares[row];
    return cost;
  }

  private square(row: number, cluster: number): number {
    const { data, cols } = this.matrix;
    return squaredDistance(data, row * cols, this.centroids, cluster * cols, cols);
  }

  private link(row: number, cluster: number): void {
    const first = this.firstRows[cluster];
    if (first >= 0) this.previousRows[first] = row;
    this.nextRows[row] = first;
    this.previousRows[row] = -1;
    this.firstRows[cluster] = row;
    this.sizes[cluster]++;
  }
}
