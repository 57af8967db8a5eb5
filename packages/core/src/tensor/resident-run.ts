// A run's totals and rankings, worked out from each row's label and distances.
import { snap } from '../exact/cost';
import type { Assignment, Audit, Moves, Offers, RankedRow, Run, ShortlistRun } from './backend';
import type { Assigner, Labeller, Passes, Shortlister } from './passes';
import { Ranking } from './ranking';

const NOT_ASKED = new Float64Array(0);

/** Adds each row's snapped cost to its cluster's error, and gives the largest cost. */
function addCosts(
  squares: Float64Array,
  labels: Int32Array,
  weights: Float64Array | undefined,
  ceiling: number,
  errors: Float64Array,
): number {
  let peak = 0;
  for (let row = 0; row < squares.length; row++) {
    const cost = weights === undefined ? squares[row] : weights[row] * squares[row];
    if (cost > peak) peak = cost;
    errors[labels[row]] += snap(cost, ceiling);
  }
  return peak;
}

class AuditedRun<Heavy extends Labeller> implements Omit<Run, 'assign'> {
  private k = 0;
  private own?: Float64Array;
  private runnerUp?: Float64Array;

  constructor(
    private readonly passes: Pick<Passes, 'points'>,
    protected readonly assigner: Heavy,
  ) {}

  /** Call it before each assignment. */
  protected forget(centroids: Float64Array): void {
    this.k = centroids.length / this.passes.points.matrix.cols;
    this.own = this.runnerUp = undefined;
  }

  async audit(ceiling: number, removal: boolean): Promise<Audit> {
    // Runners-up come first, so that a backend can measure both distances in one pass over the rows.
    const runnerUp = removal && (this.runnerUp ??= await this.assigner.runnerUpSquares());
    const { errors, peak } = await (this.assigner.totalCosts?.(ceiling) ?? this.totalCosts(ceiling));
    const removalCosts = runnerUp ? await this.removalCosts(ceiling, runnerUp) : NOT_ASKED;
    return { total: errors.reduce((total, error) => total + error), peak, errors, removalCosts };
  }

  private async totalCosts(ceiling: number): Promise<Pick<Audit, 'errors' | 'peak'>> {
    const own = (this.own ??= await this.assigner.ownSquares());
    const errors = new Float64Array(this.k);
    return { errors, peak: addCosts(own, this.assigner.labels, this.passes.points.weights, ceiling, errors) };
  }

  private async removalCosts(ceiling: number, runnerUp: Float64Array): Promise<Float64Array> {
    const own = (this.own ??= await this.assigner.ownSquares());
    const { labels } = this.assigner;
    const { weights } = this.passes.points;
    const costs = new Float64Array(this.k);
    for (let row = 0; row < own.length; row++) {
      costs[labels[row]] += snap(
        (weights ? weights[row] : 1) * Math.max(runnerUp[row] - own[row], 0),
        ceiling,
      );
    }
    // Past the ceiling a total is no longer exact, and would depend on the sharding.
    return costs.map((cost) => Math.min(cost, ceiling));
  }

  async farthest(count: number): Promise<RankedRow[]> {
    const own = (this.own ??= await this.assigner.ownSquares());
    const { labels } = this.assigner;
    const { weights } = this.passes.points;
    const ranking = new Ranking(count);
    for (let row = 0; row < own.length; row++) {
      ranking.offer(row, labels[row], weights ? weights[row] * own[row] : own[row]);
    }
    return ranking.best();
  }

  async labels(): Promise<Int32Array> {
    return this.assigner.labels.slice();
  }

  async dispose(): Promise<void> {
    this.assigner.dispose();
  }
}

export class ResidentRun extends AuditedRun<Assigner> implements Run {
  assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    this.forget(centroids);
    return this.assigner.assign(centroids, ceiling);
  }
}

export class ResidentShortlistRun extends AuditedRun<Shortlister> implements ShortlistRun {
  shortlist(centroids: Float64Array, length: number): Promise<Moves> {
    this.forget(centroids);
    return this.assigner.shortlist(centroids, length);
  }

  reassign(centroids: Float64Array, mobility: Float64Array, offers?: Offers): Promise<Moves> {
    this.forget(centroids);
    return this.assigner.reassign(centroids, mobility, offers);
  }
}
