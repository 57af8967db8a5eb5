// Assignment that asks the device only about rows whose label may have changed.
// The two bounds per row are those of Hamerly, "Making k-means even faster" (2010).
import type { SumGrid } from '../exact/sum-grid';
import type { Assignment, Points } from '../tensor/backend';
import type { Assigner } from '../tensor/passes';
import { driftsBetween } from './drifts';
import { RunningSums } from './running-sums';
import { type TileSearch, upperDistance } from './tile-search';

export class BoundedAssigner implements Assigner {
  readonly labels: Int32Array;
  private readonly running: RunningSums;
  private readonly upper: Float64Array;
  private readonly lower: Float64Array;
  private readonly pending: Int32Array;
  private centroids = new Float64Array(0);

  constructor(
    private readonly search: TileSearch,
    points: Points,
    grid: SumGrid,
  ) {
    const { rows } = points.matrix;
    this.running = new RunningSums(points, grid);
    this.labels = this.running.labels;
    this.upper = new Float64Array(rows);
    this.lower = new Float64Array(rows);
    this.pending = new Int32Array(rows);
  }

  async assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    const drifts = driftsBetween(this.centroids, centroids, this.search.matrix.cols);
    this.centroids = centroids.slice();
    const rows = this.rowsInDoubt(drifts);
    const { labels, upper, lower, tied } = await this.search.find(rows, centroids);
    for (let index = 0; index < rows.length; index++) {
      this.upper[rows[index]] = upper[index];
      this.lower[rows[index]] = lower[index];
    }
    return { ...this.running.relabel(rows, labels, centroids, ceiling), tied };
  }

  /** Loosens every row's bounds by the drifts, and lists the rows whose bounds then overlap. */
  private rowsInDoubt(drifts: Float64Array): Int32Array {
    const { labels, upper, lower, pending, search, centroids } = this;
    let count = 0;
    for (let row = 0; row < labels.length; row++) {
      const label = labels[row];
      if (label >= 0 && 2 * label < drifts.length) {
        upper[row] += drifts[2 * label];
        lower[row] -= drifts[2 * label + 1];
        if (upper[row] < lower[row]) continue;
        if (lower[row] > 0) upper[row] = upperDistance(search.exact(row, centroids, label));
        if (upper[row] < lower[row]) continue;
      }
      pending[count++] = row;
    }
    return pending.subarray(0, count);
  }

  async ownSquares(): Promise<Float64Array> {
    return this.search.squaresTo(this.centroids, this.labels);
  }

  async runnerUpSquares(): Promise<Float64Array> {
    const { search, centroids } = this;
    const { labels } = await search.find(search.allRows, centroids, this.labels);
    return search.squaresTo(centroids, labels);
  }

  dispose(): void {
    // Everything here is ordinary host memory.
  }
}
