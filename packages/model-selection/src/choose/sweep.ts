// One fit for each K, each started from a neighbour's, so that the cost never rises with K.
import type { Effort } from '@kmeans-kit/core';
import {
  addTwins,
  clearlyLess,
  Clustering,
  converge,
  distortionOf,
  dropCheapest,
  type Job,
  refine,
} from '@kmeans-kit/core/internal';
import { type Fit, snapshotOf } from './fit';

const SPLIT_ITERATIONS = 10;

export class Sweep {
  /** `fits[k − 1]` has k clusters. */
  readonly fits: Fit[] = [];
  private readonly clustering: Clustering;
  /** The job, reporting as one phase whose iteration is the K in hand. */
  readonly job: Job;

  constructor(private readonly outer: Job) {
    this.clustering = new Clustering(outer.dataset);
    this.job = { ...outer, monitor: () => this.report(this.clustering) };
  }

  get last(): Fit {
    return this.fits[this.fits.length - 1];
  }

  /** Adds fits up to `end`, or until every row lies on its centroid. */
  async climbTo(end: number, effort: Effort): Promise<void> {
    const { fits, job } = this;
    if (fits.length === 0)
      await this.offer(await this.fitFrom((await job.dataset.tensor.gather([0])).slice()));
    await this.resume(this.last);
    while (fits.length < end && this.last.cost > 0) {
      if (!(await this.grow(effort))) break;
    }
  }

  /** Climbs, which only ever splits, then comes down again to take back the splits that turned out badly. */
  async extendTo(end: number, effort: Effort): Promise<void> {
    const { clustering, fits, job } = this;
    const start = fits.length;
    await this.climbTo(end, effort);
    if (fits.length > start && effort !== 'fast') {
      await this.resume(this.last);
      if (await refine(clustering, job, 'breathing')) await this.keep();
    }
    for (let k = fits.length - 1; k > 1; k--) {
      await this.resume(fits[k]);
      await dropCheapest(clustering, 1);
      await converge(clustering, job);
      if (!(await this.keep()) && k < start) break;
    }
    await this.restoreOrder();
  }

  /** Wherever a fit has been overtaken by the one below it, grows it again from that one. */
  private async restoreOrder(): Promise<void> {
    const { fits } = this;
    for (let k = 1; k < fits.length; k++) {
      if (fits[k].cost < fits[k - 1].cost) continue;
      await this.resume(fits[k - 1]);
      if (!(await this.grow('fast'))) fits.length = k;
    }
  }

  /** Runs Lloyd from any centroids, apart from the sweep. */
  async fitFrom(centroids: Float64Array, maxIterations = Infinity): Promise<Fit> {
    const { clustering, job } = this;
    const settings = { ...job.settings, maxIterations: Math.min(maxIterations, job.settings.maxIterations) };
    await clustering.place(centroids);
    await converge(clustering, { ...job, settings });
    return snapshotOf(this.clustering);
  }

  /** Takes a fit made elsewhere for its K, unless that would make the cost rise with K. */
  async adopt(centroids: Float64Array): Promise<Fit> {
    await this.clustering.place(centroids);
    const fit = await snapshotOf(this.clustering);
    if (fit.k <= this.fits.length) this.fits[fit.k - 1] = fit;
    await this.restoreOrder();
    return fit;
  }

  /** Gives every one of the centroids a twin and runs Lloyd, apart from the sweep. */
  async splitAll(centroids: Float64Array): Promise<Fit> {
    const { clustering, job } = this;
    await clustering.place(centroids);
    await addTwins(clustering, clustering.k, job.random);
    return this.fitFrom(clustering.centroids, SPLIT_ITERATIONS);
  }

  dispose(): Promise<void> {
    return this.clustering.dispose();
  }

  report({ k, cost }: Pick<Fit, 'k' | 'cost'>): Promise<void> | undefined {
    const { dataset, monitor } = this.outer;
    return monitor({ phase: 'sweep', iteration: k, cost: distortionOf(dataset, cost) });
  }

  private async resume({ centroids }: Fit): Promise<void> {
    if (this.clustering.centroids !== centroids) await this.clustering.place(centroids);
  }

  /** Splits the worst cluster. False if that gives nothing new, as when the distinct points have run out. */
  private async grow(effort: Effort): Promise<boolean> {
    const { clustering, job } = this;
    await addTwins(clustering, 1, job.random);
    await converge(clustering, job);
    if (effort === 'best') await refine(clustering, job, 'balanced');
    return this.keep();
  }

  private async keep(): Promise<boolean> {
    return this.offer(await snapshotOf(this.clustering));
  }

  private offer(fit: Fit): boolean {
    const rival = this.fits[fit.k - 1];
    if (rival && !clearlyLess(fit.cost, rival.cost)) return false;
    this.fits[fit.k - 1] = fit;
    return true;
  }
}
