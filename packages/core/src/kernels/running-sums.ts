// Labels and exact per-cluster sums on the host, updated only for the rows that move.
import { SumLayout } from '../exact/cluster-sums';
import { snap } from '../exact/cost';
import { squaredDistance } from '../exact/distance';
import type { SumGrid } from '../exact/sum-grid';
import type { Assignment, Points } from '../tensor/backend';

export class RunningSums {
  /** −1 until a row is first assigned. */
  readonly labels: Int32Array;
  private readonly layout: SumLayout;
  private sums = new Float64Array(0);

  constructor(
    private readonly points: Points,
    grid: SumGrid,
  ) {
    this.labels = new Int32Array(points.matrix.rows).fill(-1);
    this.layout = new SumLayout(grid, points.matrix.cols);
  }

  /**
   * Gives `rows[i]` the label `labels[i]`. Every row whose label is k or more must be among them.
   * The gain is measured only under a ceiling.
   */
  relabel(
    rows: Int32Array,
    labels: Int32Array,
    centroids: Float64Array,
    ceiling?: number,
  ): Omit<Assignment, 'tied'> {
    const {
      matrix: { data, cols },
      weights,
    } = this.points;
    const k = centroids.length / cols;
    const sums = this.resized(k);
    const changed = new Uint8Array(k);
    let moved = 0;
    let gain = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const from = this.labels[row];
      const to = labels[index];
      if (from === to) continue;
      const weight = weights ? weights[row] : 1;
      moved++;
      this.labels[row] = to;
      this.layout.add(sums, to, data, row * cols, weight, 1);
      changed[to] = 1;
      if (from < 0 || from >= k) continue;
      this.layout.add(sums, from, data, row * cols, weight, -1);
      changed[from] = 1;
      if (ceiling === undefined) continue;
      gain += snap(weight * squaredDistance(data, row * cols, centroids, from * cols, cols), ceiling);
      gain -= snap(weight * squaredDistance(data, row * cols, centroids, to * cols, cols), ceiling);
    }
    return { sums, changed, moved, gain };
  }

  private resized(k: number): Float64Array {
    const length = k * this.layout.stride;
    if (length !== this.sums.length) {
      const kept = this.sums.subarray(0, length);
      this.sums = new Float64Array(length);
      this.sums.set(kept);
    }
    return this.sums;
  }
}
