// The state that the stages of a search share: the best centroids so far, and the work done.
import { clearlyLess } from '../exact/cost';
import { distortionOf, type Job } from '../job';
import type { Clustering } from '../lloyd/clustering';
import { type Descent, isFinished, iterate } from '../lloyd/converge';

/** Enough to tell whether a trial leads somewhere better. */
export const LOOSE_TOLERANCE = 1e-3;

/** A breath or an iteration gains little below this fraction of one cluster's error. On a sample, it fits the noise sooner. */
const LEAST_GAIN = { ofAll: 0.01, ofSample: 0.1 };

/** As a fraction of the cost. */
export function leastGain({ isSample }: Job, k: number): number {
  return (isSample ? LEAST_GAIN.ofSample : LEAST_GAIN.ofAll) / k;
}

export class Search {
  best: Float64Array;
  bestCost: number;
  /** Lloyd iterations so far. Budgets count these, since they are the same on every backend. */
  iterations = 0;
  private reports = 0;

  constructor(
    readonly clustering: Clustering,
    readonly job: Job,
  ) {
    this.best = clustering.centroids;
    this.bestCost = clustering.cost;
  }

  /** Reports the best J so far, and throws if the caller has aborted. */
  report(): Promise<void> | undefined {
    const cost = distortionOf(this.job.dataset, this.bestCost);
    return this.job.monitor({ phase: 'refining', iteration: ++this.reports, cost });
  }

  /** Runs Lloyd until an iteration gains less than `tolerance`, or `patience` more like it would not reach the best cost. */
  async relax(tolerance: number, patience = Infinity): Promise<void> {
    const { clustering } = this;
    const descent: Descent = { costs: [], converged: false };
    while (!isFinished(descent, this.job.settings.maxIterations)) {
      const before = clustering.cost;
      await iterate(clustering, descent, tolerance);
      this.iterations++;
      await this.report();
      if (clustering.cost - this.bestCost > patience * (before - clustering.cost)) return;
    }
  }

  /** Keeps the present centroids if they are the best so far. Gives the fraction that they gained. */
  async keepIfBest(): Promise<number> {
    // The tracked cost is right to seven digits, which mostly saves measuring it.
    if (this.clustering.cost > this.bestCost * (1 + 1e-6)) return 0;
    const { total } = await this.clustering.audit();
    if (this.clustering.centroids.length !== this.best.length || !clearlyLess(total, this.bestCost)) return 0;
    const gain = 1 - total / this.bestCost;
    this.best = this.clustering.centroids;
    this.bestCost = total;
    return gain;
  }

  async returnToBest(): Promise<void> {
    if (this.clustering.centroids !== this.best) await this.clustering.place(this.best);
  }
}
