// Centroids and the labels that go with them, and the two ways to change them.
import type { Dataset } from '../data/dataset';
import { pickRows } from '../data/matrix';
import { normalize } from '../data/metric';
import { SumLayout } from '../exact/cluster-sums';
import { totalExactly } from '../exact/cost';
import { squaredDistance } from '../exact/distance';
import { powerOfTwoAbove } from '../exact/power-of-two';
import type { Assignment, Audit, RankedRow, Run } from '../tensor/backend';

/** The tracked cost is measured afresh once its rounding errors could add up to this fraction of it. */
const MOST_DOUBT = 1e-7;

export interface ClusteringOptions {
  /** The clusters that there are no points for stay, empty, so that no other is renumbered. */
  keepsNumbers?: boolean;
  /** It is only placed, and takes no steps. */
  brief?: boolean;
}

/**
 * After `place` or `step`, every row has the label of its nearest centroid and no cluster is empty.
 * There are fewer clusters than were placed only if the data has fewer distinct points.
 */
export class Clustering {
  readonly run: Run;
  readonly layout: SumLayout;
  /** Replaced, never changed in place, so it is safe to keep. */
  centroids: Float64Array = new Float64Array(0);
  /** The total of weight × squared distance, to seven digits; after `place` or `audit`, in full. */
  cost = 0;
  /** The last assignment. Its arrays may be reused by the next. */
  assignment!: Assignment;
  private readonly keepsNumbers: boolean;
  private doubt = 0;
  /** Not zero for each centroid that may not be the mean of its rows. */
  private offCentre: Uint8Array | 'all' = 'all';

  constructor(
    readonly dataset: Dataset,
    { keepsNumbers = false, brief }: ClusteringOptions = {},
  ) {
    this.keepsNumbers = keepsNumbers;
    this.run = dataset.tensor.startRun(dataset.grid, brief);
    this.layout = new SumLayout(dataset.grid, dataset.cols);
  }

  get k(): number {
    return this.centroids.length / this.dataset.cols;
  }

  size(cluster: number): number {
    return this.layout.size(this.assignment.sums, cluster);
  }

  weight(cluster: number): number {
    return this.layout.weight(this.assignment.sums, cluster);
  }

  /** Puts the centroids anywhere, in any number, and assigns the rows to them. */
  async place(centroids: Float64Array): Promise<void> {
    await this.assign(centroids);
    await this.fillEmptyClusters();
    this.offCentre = 'all';
    await this.audit();
  }

  /** One iteration of Lloyd: moves each centroid to its rows' mean, then assigns. Gives the rows moved. */
  async step(): Promise<number> {
    // At no cost every row lies on its centroid, and rounding a weighted mean could only move it off.
    if (this.cost === 0) return 0;
    await this.assign(this.means());
    const { moved, gain, changed } = this.assignment;
    this.cost -= gain;
    this.offCentre = changed;
    if (this.emptyClusters().length > 0) await this.place(this.centroids);
    else if (!(this.doubt < MOST_DOUBT * this.cost)) await this.audit();
    return moved;
  }

  /** Measures each cluster's error, and with `removal` the cost of doing without it. */
  async audit(removal = false): Promise<Audit> {
    const audit = await auditExactly(this.dataset, this.run, this.cost, removal);
    this.cost = audit.total;
    this.doubt = 0;
    return audit;
  }

  dispose(): Promise<void> {
    return this.run.dispose();
  }

  private async assign(centroids: Float64Array): Promise<void> {
    const ceiling = powerOfTwoAbove(2 * (this.cost + this.doubt));
    this.centroids = centroids;
    this.assignment = await this.run.assign(centroids, ceiling);
    this.doubt += this.assignment.moved * ceiling * Number.EPSILON;
  }

  /**
   * The next centroids. The cost follows with no pass over the rows: around their mean m, rows of
   * weight W cost a constant plus W ‖m − c‖², wherever their centroid c lies.
   */
  private means(): Float64Array {
    const { centroids, layout, offCentre, k } = this;
    const { cols, metric, largest, weights } = this.dataset;
    const { sums } = this.assignment;
    const next = centroids.slice();
    const meanError = largest * Math.sqrt(cols) * Number.EPSILON;
    this.doubt += this.cost * k * Number.EPSILON;
    for (let cluster = 0, at = 0; cluster < k; cluster++, at += cols) {
      if (offCentre !== 'all' && !offCentre[cluster]) continue;
      layout.mean(sums, cluster, next, at);
      if (weights) ignoreRounding(next, centroids, at, cols);
      const weight = layout.weight(sums, cluster);
      const shift = squaredDistance(next, at, centroids, at, cols);
      const left = metric === 'cosine' ? projectToSphere(next, centroids, at, cols) : 0;
      this.cost -= weight * (shift - left);
      this.doubt += 4 * weight * Math.sqrt(shift) * meanError;
    }
    return next;
  }

  private emptyClusters(): number[] {
    const empty: number[] = [];
    for (let cluster = 0, { k } = this; cluster < k; cluster++)
      if (this.weight(cluster) === 0) empty.push(cluster);
    return empty;
  }

  /** Moves empty centroids onto the costliest rows. One that sits on a row never empties, so this ends. */
  private async fillEmptyClusters(): Promise<void> {
    const { tensor, cols } = this.dataset;
    const placed = this.centroids;
    for (let empty = this.emptyClusters(); empty.length > 0; empty = this.emptyClusters()) {
      const farthest = await this.run.farthest(empty.length);
      if (farthest.length === 0) {
        if (this.keepsNumbers) return;
        const inUse = Array.from({ length: this.k }, (_, cluster) => cluster).filter(
          (cluster) => this.weight(cluster) > 0,
        );
        await this.assign(pickRows(this.centroids, cols, inUse));
        continue;
      }
      const values = await tensor.gather(farthest.map(({ row }) => row));
      const next = this.centroids.slice();
      farthest.forEach((_, index) =>
        next.set(values.subarray(index * cols, (index + 1) * cols), empty[index] * cols),
      );
      await this.assign(next);
      if (this.keepsNumbers && farthest.some(({ label }) => this.weight(label) === 0))
        await this.assign(this.handedBack(placed, empty, farthest));
    }
  }

  /**
   * A centroid that took all of a cluster's rows would only have renumbered it. So the cluster's own centroid goes
   * onto that row, and the other back to where it was `placed`.
   */
  private handedBack(placed: Float64Array, moved: number[], onto: RankedRow[]): Float64Array {
    const { cols } = this.dataset;
    const next = this.centroids.slice();
    const served = new Set<number>();
    onto.forEach(({ label }, index) => {
      const [start, end] = [moved[index] * cols, (moved[index] + 1) * cols];
      const tookOver = this.weight(label) === 0 && this.weight(moved[index]) > 0 && !served.has(label);
      if (tookOver) {
        next.set(this.centroids.subarray(start, end), label * cols);
        served.add(label);
      }
      if (tookOver || this.weight(moved[index]) === 0) next.set(placed.subarray(start, end), start);
    });
    return next;
  }
}

/** Audits a run whose total is likely to be near `cost`, or that has no cost yet if that is 0. */
export function auditExactly(
  { rows, cols, largest, totalWeight }: Dataset,
  run: Pick<Run, 'audit'>,
  cost: number,
  removal: boolean,
): Promise<Audit> {
  // With no cost to go by, a rough guess from the size of the values usually saves a pass.
  const guess = cost > 0 ? cost : (totalWeight * cols * largest * largest) / 32;
  return totalExactly(rows, guess, (ceiling) => run.audit(ceiling, removal));
}

/** Weight × value is rounded, so a mean can miss by a last bit. Following that would only raise the cost. */
function ignoreRounding(means: Float64Array, previous: Float64Array, start: number, cols: number): void {
  for (let at = start; at < start + cols; at++) {
    if (Math.abs(means[at] - previous[at]) <= Number.EPSILON * Math.abs(previous[at]))
      means[at] = previous[at];
  }
}

/** Scales the mean at `means[at]` to unit length, and gives the squared distance that it went. */
function projectToSphere(means: Float64Array, previous: Float64Array, at: number, cols: number): number {
  const mean = means.slice(at, at + cols);
  // Rows that cancel out leave every direction as good as any other.
  if (!normalize(means, at, at + cols, means)) means.set(previous.subarray(at, at + cols), at);
  return squaredDistance(mean, 0, means, at, cols);
}
