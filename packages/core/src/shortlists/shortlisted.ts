// Centroids, and rows that move among their shortlists of them.
import type { Dataset } from '../data/dataset';
import { SumLayout } from '../exact/cluster-sums';
import { auditExactly } from '../lloyd/clustering';
import { blend } from '../model/weights';
import type { Audit, Offers, ShortlistRun } from '../tensor/backend';

/** A mean that keeps moving one way will go further, so its centroid is put this share of its last step ahead. */
const OVER_RELAXATION = 0.7;
/**
 * The correction is right for one row that moves alone, and all move at once. Undamped, a tiny cluster would draw
 * all of its neighbour's rows. This share of the mean cluster's weight is added to each.
 */
const DAMPING = 0.25;

/** Unlike a `Clustering`, it may have empty clusters, and rows whose nearest centroid is another. */
export class Shortlisted {
  readonly run: ShortlistRun;
  /** The total cost at the last audit. */
  cost = 0;
  private moved = 0;
  private readonly layout: SumLayout;
  private centroids: Float64Array = new Float64Array(0);
  private sums = this.centroids;

  constructor(readonly dataset: Dataset) {
    this.run = dataset.tensor.startShortlistRun(dataset.grid);
    this.layout = new SumLayout(dataset.grid, dataset.cols);
  }

  get k(): number {
    return this.centroids.length / this.dataset.cols;
  }

  weights(): Float64Array {
    return new Float64Array(this.k).map((_, cluster) => this.layout.weight(this.sums, cluster));
  }

  /** For Hartigan's correction: one over each cluster's weight, with some added to it. */
  mobility(): Float64Array {
    const { totalWeight, rows } = this.dataset;
    const added = totalWeight * Math.max(1 / rows, DAMPING / this.k);
    return this.weights().map((weight) => (weight > 0 ? 1 / (weight + added) : 0));
  }

  /** An empty cluster's centroid stays where it is. */
  means(means: Float64Array = new Float64Array(this.centroids.length)): Float64Array {
    const { layout, sums, k, dataset } = this;
    means.set(this.centroids);
    for (let cluster = 0; cluster < k; cluster++) {
      if (dataset.metric === 'cosine') blend(layout, sums, cluster, 'cosine', means);
      else if (layout.weight(sums, cluster) > 0) layout.mean(sums, cluster, means, cluster * dataset.cols);
    }
    return means;
  }

  async shortlist(centroids: Float64Array, length: number): Promise<void> {
    this.centroids = centroids;
    ({ sums: this.sums, moved: this.moved } = await this.run.shortlist(centroids, length));
  }

  async reassign(centroids: Float64Array, mobility: Float64Array, offers?: Offers): Promise<void> {
    this.centroids = centroids;
    ({ sums: this.sums, moved: this.moved } = await this.run.reassign(centroids, mobility, offers));
  }

  /** Moves the centroids to their means and the rows among their shortlists, up to `rounds` times. */
  async relax(rounds: number): Promise<void> {
    let means = this.means();
    let ahead: Float64Array = means.slice();
    for (let round = 1; ; round++) {
      await this.reassign(ahead, this.mobility());
      if (round === rounds || this.moved === 0) return;
      // Two arrays serve all the rounds, as each can be tens of megabytes.
      [means, ahead] = [this.means(ahead), means];
      overRelax(ahead, means);
    }
  }

  /** Each cluster's error and the cost of doing without it. */
  async audit(): Promise<Audit> {
    const audit = await auditExactly(this.dataset, this.run, this.cost, true);
    this.cost = audit.total;
    return audit;
  }
}

/** Replaces the previous means by points a little beyond the new ones. */
function overRelax(previous: Float64Array, means: Float64Array): void {
  for (let at = 0; at < means.length; at++)
    previous[at] = means[at] + OVER_RELAXATION * (means[at] - previous[at]);
}
