// Rows on the host, split into clusters that change one row at a time, with a way back.
import { squaredDistance } from '../exact/distance';

export interface HostRows {
  values: Float64Array;
  /** All above zero. */
  weights: Float64Array;
  cols: number;
}

/**
 * Its figures are updated move by move and gather rounding, so they only guide a search:
 * the backend measures whatever the search proposes.
 */
export class HostClusters {
  readonly means: Float64Array;
  readonly sizes: Int32Array;
  readonly clusterWeights: Float64Array;
  /** Each cluster's rows are a linked list: `first[cluster]`, then `next[row]`, up to −1. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  /** The clusters that have gained or lost a row since `takeChanged`. */
  private changed: number[] = [];
  private readonly isChanged: Uint8Array;
  private readonly previous: Int32Array;
  /** Pairs of a row and the cluster that it left, since `commit`. */
  private readonly journal: number[] = [];
  cost = 0;
  /** Roughly, the arithmetic operations so far. Budgets count these. */
  work = 0;

  constructor(
    readonly rows: HostRows,
    readonly labels: Int32Array,
    readonly k: number,
  ) {
    this.means = new Float64Array(k * rows.cols);
    this.sizes = new Int32Array(k);
    this.clusterWeights = new Float64Array(k);
    this.first = new Int32Array(k).fill(-1);
    this.next = new Int32Array(labels.length);
    this.previous = new Int32Array(labels.length);
    this.isChanged = new Uint8Array(k);
    labels.forEach((cluster, row) => this.join(row, cluster));
  }

  /** The squared distance from a row to a cluster's mean. */
  square(row: number, cluster: number): number {
    const { values, cols } = this.rows;
    this.work += cols + 8;
    return squaredDistance(values, row * cols, this.means, cluster * cols, cols);
  }

  /** The squared distance between two clusters' means. */
  gap(cluster: number, other: number): number {
    const { cols } = this.rows;
    this.work += cols + 8;
    return squaredDistance(this.means, cluster * cols, this.means, other * cols, cols);
  }

  move(row: number, cluster: number): void {
    this.journal.push(row, this.labels[row]);
    this.leave(row);
    this.join(row, cluster);
  }

  takeChanged(): number[] {
    const { changed } = this;
    for (const cluster of changed) this.isChanged[cluster] = 0;
    this.changed = [];
    return changed;
  }

  commit(): void {
    this.journal.length = 0;
  }

  /** Takes back every move since `commit`, and gives the clusters concerned. */
  undo(): number[] {
    const { journal } = this;
    for (let at = journal.length - 2; at >= 0; at -= 2) {
      this.leave(journal[at]);
      this.join(journal[at], journal[at + 1]);
    }
    this.commit();
    return this.takeChanged();
  }

  private join(row: number, cluster: number): void {
    const head = this.first[cluster];
    this.next[row] = head;
    this.previous[row] = -1;
    if (head >= 0) this.previous[head] = row;
    this.first[cluster] = row;
    this.labels[row] = cluster;
    this.sizes[cluster]++;
    this.reweigh(row, cluster, this.rows.weights[row]);
  }

  private leave(row: number): void {
    const cluster = this.labels[row];
    const before = this.previous[row];
    const after = this.next[row];
    if (before >= 0) this.next[before] = after;
    else this.first[cluster] = after;
    if (after >= 0) this.previous[after] = before;
    if (--this.sizes[cluster] === 0) this.clusterWeights[cluster] = 0;
    else this.reweigh(row, cluster, -this.rows.weights[row]);
  }

  /** Adding weight w at distance d from a mean of weight W adds w d² W / (W + w) to the cost. */
  private reweigh(row: number, cluster: number, weight: number): void {
    const { means, clusterWeights } = this;
    const { values, cols } = this.rows;
    const before = clusterWeights[cluster];
    const share = weight / (clusterWeights[cluster] += weight);
    let square = 0;
    for (let column = 0, at = cluster * cols; column < cols; column++) {
      const step = values[row * cols + column] - means[at + column];
      square += step * step;
      means[at + column] += share * step;
    }
    this.cost += before * share * square;
    this.work += 2 * cols + 16;
    if (this.isChanged[cluster]) return;
    this.isChanged[cluster] = 1;
    this.changed.push(cluster);
  }
}
