// A run's operations, against brute force, over a long sequence of centroids.
import { type Assignment, type Run, type TensorBackend } from '@kmeans-kit/core';
import { ensureEqual } from './assert';
import { bruteForce, flat, square, topRows, total, type Truth } from './brute-force';
import { moveCentroids, somePoints } from './centroids';
import { choose, type Problem } from './problems';
import { ceilingOver, expectedAudit, expectedMoves, gridOf, keptMoves, snapped, withTensor } from './tensors';

/** Drives one run, and checks each of its answers. */
class CheckedRun {
  private centroids: number[][] = [];
  private truth?: Truth;
  private steps = 0;

  constructor(
    private readonly run: Run,
    private readonly problem: Problem,
  ) {}

  async step(): Promise<void> {
    const { problem } = this;
    const [centroids, move] = this.truth
      ? moveCentroids(this.centroids, problem)
      : [somePoints(problem, problem.k), 'the start'];
    const place = `At step ${this.steps++} (${move}, k ${centroids.length}),`;
    const truth = bruteForce(problem, centroids);
    await this.assign(centroids, truth, place);
    // An audit may tighten bounds, so most steps go without.
    if (problem.random() < 0.3) await this.audit(truth, place);
    if (problem.random() < 0.2) await this.rank(truth, place);
  }

  private async assign(centroids: number[][], truth: Truth, place: string): Promise<void> {
    const { matrix, weights, rows } = this.problem;
    const { labels, costs, own, runnerUp } = truth;
    const k = centroids.length;
    const before = this.truth?.labels ?? new Int32Array(rows).fill(-1);
    const staying = costs.map((cost, row) => {
      const centroid = centroids[before[row]];
      return centroid ? (weights?.[row] ?? 1) * square(matrix, row, centroid) : cost;
    });
    const ceiling = ceilingOver(staying);
    const expected: Assignment = {
      ...expectedMoves(this.problem, k, before, labels),
      gain: total(snapped(staying, ceiling)) - total(snapped(costs, ceiling)),
      tied: own.some((value, row) => value === runnerUp[row]),
    };

    const actual = keptMoves(await this.run.assign(flat(centroids), ceiling));
    const copy = await this.run.labels();
    ensureEqual(copy, labels, `${place} labels`);
    copy.fill(0);
    ensureEqual(actual, expected, `${place} assign`);
    this.centroids = centroids;
    this.truth = truth;
  }

  private async audit(truth: Truth, place: string): Promise<void> {
    const k = this.centroids.length;
    const removal = k > 1 && this.problem.random() < 0.6;
    const expected = expectedAudit(this.problem, k, truth, removal);
    ensureEqual(await this.run.audit(ceilingOver(truth.costs), removal), expected, `${place} audit`);
  }

  private async rank({ labels, costs }: Truth, place: string): Promise<void> {
    const count = choose(this.problem, [1, 3, 50]);
    ensureEqual(await this.run.farthest(count), topRows(costs, labels, count), `${place} farthest`);
  }
}

/** Takes `count` runs of one tensor through `steps` assignments each, in turns. The second is started as brief. */
export function checkRuns(backend: TensorBackend, problem: Problem, steps: number, count = 1): Promise<void> {
  const grid = gridOf(problem);
  return withTensor(backend, problem, async (tensor) => {
    const runs = Array.from({ length: count }, (_, index) => tensor.startRun(grid, index === 1));
    const checked = runs.map((run) => new CheckedRun(run, problem));
    try {
      for (let step = 0; step < steps; step++) for (const run of checked) await run.step();
    } finally {
      for (const run of runs) await run.dispose();
    }
  });
}
