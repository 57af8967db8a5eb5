// Assignment that asks the device only about rows and centroids for which a label may have changed.
// Each row has an upper bound, and a lower bound for each group of centroids: Ding et al., "Yinyang k-means" (2015).
// With one group they are the two bounds of Hamerly, "Making k-means even faster" (2010).
import { squaredDistance } from '../exact/distance';
import type { SumGrid } from '../exact/sum-grid';
import type { Assignment, Points } from '../tensor/backend';
import type { Assigner } from '../tensor/passes';
import { CentroidGroups } from './centroid-groups';
import { GroupSearch, type Standings } from './group-search';
import { RunningSums } from './running-sums';
import { type TileSearch, upperDistance } from './tile-search';

/** Lower bounds may take this many values, or half as many as the data has. */
const BOUNDS_ALLOWANCE = 2 ** 23;
/** Rows are searched in blocks of about this many values, which stay in a cache while the groups take their turns. */
const BLOCK_VALUES = 2 ** 15;

/** How far each centroid has moved; a new one has come from further than any bound. */
function driftsBetween(before: Float64Array, after: Float64Array, cols: number): Float64Array {
  return new Float64Array(after.length / cols).map((_, cluster) => {
    const at = cluster * cols;
    return at < before.length
      ? upperDistance(squaredDistance(before, at, after, at, cols))
      : Number.MAX_VALUE;
  });
}

export class BoundedAssigner implements Assigner {
  readonly labels: Int32Array;
  private readonly running: RunningSums;
  private readonly groups: CentroidGroups;
  private readonly standings: Standings;
  private readonly pending: Int32Array;
  private centroids = new Float64Array(0);

  constructor(
    private readonly search: TileSearch,
    points: Points,
    grid: SumGrid,
  ) {
    const { rows, cols } = points.matrix;
    this.running = new RunningSums(points, grid);
    this.labels = this.running.labels;
    const mostGroups = Math.max(1, cols / 2, (BOUNDS_ALLOWANCE * (points.share ?? 1)) / rows);
    this.groups = new CentroidGroups(cols, search.groupSize, Math.floor(mostGroups));
    this.standings = {
      leaders: new Int32Array(rows).fill(-1),
      squares: new Float64Array(rows),
      upper: new Float64Array(rows),
      lower: new Float64Array(0),
    };
    this.pending = new Int32Array(rows);
  }

  async assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    const { search, groups, standings } = this;
    const { rows, cols } = search.matrix;
    const drifts = driftsBetween(this.centroids, centroids, cols);
    this.centroids = centroids.slice();
    if (groups.update(centroids)) standings.lower = new Float64Array(rows * groups.members.length);
    const pending = this.rowsInDoubt(drifts);

    const contest = new GroupSearch(search, groups, centroids, standings);
    const step =
      groups.members.length > 1
        ? Math.ceil(BLOCK_VALUES / (cols + groups.members.length))
        : search.tileRows(drifts.length);
    for (let start = 0; start < pending.length; start += step)
      await contest.settle(pending.subarray(start, start + step));
    const labels = new Int32Array(pending.length);
    for (let index = 0; index < pending.length; index++) labels[index] = standings.leaders[pending[index]];
    return { ...this.running.relabel(pending, labels, centroids, ceiling), tied: contest.tied.size > 0 };
  }

  /** Loosens every row's bounds by the drifts, and lists the rows whose bounds then overlap. */
  private rowsInDoubt(drifts: Float64Array): Int32Array {
    const { pending, search, centroids } = this;
    const { leaders, squares, upper, lower } = this.standings;
    const groupDrifts = Float64Array.from(this.groups.members, (clusters) =>
      clusters.reduce((most, cluster) => Math.max(most, drifts[cluster]), 0),
    );
    let count = 0;
    for (let row = 0, at = 0; row < leaders.length; row++) {
      const label = leaders[row];
      const isLabelled = label >= 0 && label < drifts.length;
      const reach = (upper[row] = isLabelled ? upper[row] + drifts[label] : Infinity);
      // Counting is quicker than a branch that cannot be predicted.
      let open = 0;
      for (let group = 0; group < groupDrifts.length; group++, at++)
        open += Number((lower[at] -= groupDrifts[group]) <= reach);
      if (open === 0) continue;
      if (!isLabelled) leaders[row] = -1;
      squares[row] = isLabelled ? search.exact(row, centroids, label) : Infinity;
      upper[row] = upperDistance(squares[row]);
      pending[count++] = row;
    }
    return pending.subarray(0, count);
  }

  async ownSquares(): Promise<Float64Array> {
    return this.search.squaresTo(this.centroids, this.labels);
  }

  async runnerUpSquares(): Promise<Float64Array> {
    const { search, centroids } = this;
    return search.squaresTo(centroids, await search.find(search.allRows, centroids, this.labels));
  }

  dispose(): void {
    // Everything here is ordinary host memory.
  }
}
