// Hartigan's single-point moves (Hartigan, 1975; Telgarsky and Vattani, 2010). Unlike Lloyd they allow for
// the means shifting with the row, so they often gain where Lloyd has converged, most of all in small clusters.
import type { HostClusters } from './host-clusters';

/** A move must gain this fraction of what the row costs now, so that rounding cannot send it back and forth. */
const LEAST_GAIN = 1e-9;
const MOST_PASSES = 100;
/** A descent is given up once it would need this many more passes like its last to reach its goal. */
const PATIENCE = 4;

export class Hartigan {
  /** For each cluster, the squared distance of its farthest row when it was last looked at. */
  readonly reach: Float64Array;
  private readonly everyCluster: number[];
  private readonly isChanged: Uint8Array;
  /** The clusters that may take a row of the present one, and how far out that row must lie, squared. */
  private readonly rivals: Int32Array;
  private readonly thresholds: Float64Array;
  private readonly squares: Float64Array;

  constructor(private readonly clusters: HostClusters) {
    const { k, labels } = clusters;
    this.reach = new Float64Array(k);
    this.everyCluster = Array.from({ length: k }, (_, cluster) => cluster);
    this.isChanged = new Uint8Array(k);
    this.rivals = new Int32Array(k);
    this.thresholds = new Float64Array(k);
    this.squares = new Float64Array(labels.length);
  }

  /** Moves rows until none gains, the work passes `lastWork`, or the cost plainly will not fall to `goal`. */
  descend(lastWork: number, goal = Infinity): void {
    const { clusters, isChanged } = this;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const changed = clusters.takeChanged();
      if (changed.length === 0) return;
      const before = clusters.cost;
      isChanged.fill(0);
      for (const cluster of changed) isChanged[cluster] = 1;
      for (let cluster = 0; cluster < clusters.k && clusters.work < lastWork; cluster++) {
        if (clusters.sizes[cluster] < 2) continue;
        if (isChanged[cluster]) this.measure(cluster);
        // Between two clusters that have not changed there is nothing new to find.
        const count = this.listRivals(cluster, isChanged[cluster] ? this.everyCluster : changed);
        if (count > 0) this.offerRows(cluster, count);
      }
      if (pass > 0 && clusters.cost - goal > PATIENCE * (before - clusters.cost)) return;
    }
  }

  /** Refreshes `squares` and `reach` for one cluster. */
  measure(cluster: number): void {
    const { clusters, squares } = this;
    let reach = 0;
    for (let row = clusters.first[cluster]; row >= 0; row = clusters.next[row]) {
      squares[row] = clusters.square(row, cluster);
      if (squares[row] > reach) reach = squares[row];
    }
    this.reach[cluster] = reach;
  }

  /** A row at distance d from its mean is at least gap − d from another, which rules out most clusters. */
  private listRivals(cluster: number, others: number[]): number {
    const { clusters, rivals, thresholds } = this;
    const { sizes } = clusters;
    const reach = this.reach[cluster];
    const leaving = sizes[cluster] / (sizes[cluster] - 1);
    let count = 0;
    for (const other of others) {
      if (other === cluster) continue;
      const gap = clusters.gap(cluster, other);
      if (gap >= 9 * reach) continue;
      const stretch = 1 + Math.sqrt((leaving * (sizes[other] + 1)) / sizes[other]);
      thresholds[count] = gap / (stretch * stretch);
      if (thresholds[count] < reach) rivals[count++] = other;
    }
    return count;
  }

  private offerRows(cluster: number, count: number): void {
    const { clusters, rivals, thresholds, squares } = this;
    const { clusterWeights, next, sizes } = clusters;
    const { weights } = clusters.rows;
    clusters.work += 2 * count * sizes[cluster];
    for (let row = clusters.first[cluster], following; row >= 0 && sizes[cluster] > 1; row = following) {
      following = next[row];
      const weight = weights[row];
      let least = -1;
      let target = -1;
      for (let index = 0; index < count; index++) {
        if (squares[row] <= thresholds[index]) continue;
        if (least < 0) {
          squares[row] = clusters.square(row, cluster);
          const leaving = clusterWeights[cluster] / (clusterWeights[cluster] - weight);
          least = squares[row] * leaving * (1 - LEAST_GAIN);
        }
        const rival = rivals[index];
        const cost = (clusters.square(row, rival) * clusterWeights[rival]) / (clusterWeights[rival] + weight);
        if (cost < least) {
          least = cost;
          target = rival;
        }
      }
      if (target >= 0) clusters.move(row, target);
    }
  }
}
