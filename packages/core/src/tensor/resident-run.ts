// A run's totals and rankings, worked out from each row's label and distances.
import { snap } from '../exact/cost';
import type { Assignment, Audit, RankedRow, Run } from './backend';
import type { Assigner, Passes } from './passes';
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

export class ResidentRun implements Run {
  private k = 0;
  private own?: Float64Array;
  private runnerUp?: Float64Array;

  constructor(
    private readonly passes: Pick<Passes, 'points'>,
    private readonly assigner: Assigner,
  ) {}

  assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    this.k = centroids.length / this.passes.points.matrix.cols;
    this.own = this.runnerUp = undefined;
    return this.assigner.assign(centroids, ceiling);
  }

  async audit(ceiling: number, removal: boolean): Promise<Audit> {
    const { errors, peak } = await (this.assigner.totalCosts?.(ceiling) ?? this.totalCosts(ceiling));
    const removalCosts = removal ? await this.removalCosts(ceiling) : NOT_ASKED;
    return { total: errors.reduce((total, error) => total + error), peak, errors, removalCosts };
  }

  private async totalCosts(ceiling: number): Promise<Pick<Audit, 'errors' | 'peak'>> {
    const own = (this.own ??= await this.assigner.ownSquares());
    const errors = new Float64Array(this.k);
    return { errors, peak: addCosts(own, this.assigner.labels, this.passes.points.weights, ceiling, errors) };
  }

  private async removalCosts(ceiling: number): Promise<Float64Array> {
    const own = (this.own ??= await this.assigner.ownSquares());
    const runnerUp = (this.runnerUp ??= await this.assigner.runnerUpSquares());
    const { labels } = this.assigner;
    const { weights } = this.passes.points;
    const costs = new Float64Array(this.k);
    for (let row = 0; row < own.length; row++) {
      costs[labels[row]] += snap((weights ? weights[row] : 1) * (runnerUp[row] - own[row]), ceiling);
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
