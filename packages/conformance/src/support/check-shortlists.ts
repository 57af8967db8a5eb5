// A run over shortlists, against lists that are kept the slow way.
import {
  type Moves,
  type Offers,
  SHORTLIST_LENGTH,
  type ShortlistRun,
  type TensorBackend,
} from '@kmeans-kit/core';
import { ensureEqual } from './assert';
import { flat, ranked, topRows, type Truth } from './brute-force';
import { moveCentroids, somePoints } from './centroids';
import { choose, type Problem } from './problems';
import { ceilingOver, expectedAudit, expectedMoves, gridOf, keptMoves, withTensor } from './tensors';

/** For each of `clusters`, one centroid or more out of k, in no order. */
function someOffers(problem: Problem, clusters: number, k: number): number[][] {
  return Array.from({ length: clusters }, () =>
    Array.from({ length: k }, (_, cluster) => ({ cluster, draw: problem.random() }))
      .sort((a, b) => a.draw - b.draw)
      .slice(0, choose(problem, [1, 3, 10, 45]))
      .map(({ cluster }) => cluster),
  );
}

function packed(offers: number[][]): Offers {
  let end = 0;
  return {
    starts: Int32Array.from([0, ...offers.map(({ length }) => (end += length))]),
    clusters: Int32Array.from(offers.flat()),
  };
}

class CheckedShortlists {
  private centroids: number[][] = [];
  private lists: number[][] = [];
  private labels: Int32Array;

  constructor(
    private readonly run: ShortlistRun,
    private readonly problem: Problem,
  ) {
    this.labels = new Int32Array(problem.rows).fill(-1);
  }

  async step(step: number): Promise<void> {
    const { problem, run } = this;
    const previousK = this.centroids.length;
    const [centroids, move] =
      step > 0 ? moveCentroids(this.centroids, problem) : [somePoints(problem, problem.k), 'the start'];
    this.centroids = centroids;
    const k = centroids.length;
    const place = `At step ${step} (${move}, k ${k}),`;
    if (step === 0 || problem.random() < 0.15) {
      const length = choose(problem, [1, 3, SHORTLIST_LENGTH]);
      this.renew(length, () => centroids.keys());
      return this.check(
        await run.shortlist(flat(centroids), length),
        new Float64Array(k),
        `${place} shortlist`,
      );
    }
    const scale = choose(problem, [0, 0.01, 1]);
    const mobility = new Float64Array(k).map(() => scale * problem.random());
    const offers = k !== previousK || problem.random() < 0.5 ? someOffers(problem, previousK, k) : undefined;
    if (offers) {
      const pool = (row: number): number[] => [...this.lists[row], ...offers[this.labels[row]]];
      this.renew(SHORTLIST_LENGTH, (row) => new Set(pool(row).filter((cluster) => cluster < k)));
    }
    const answer = await run.reassign(flat(centroids), mobility, offers && packed(offers));
    return this.check(answer, mobility, `${place} reassign${offers ? ' with offers' : ''}`);
  }

  private renew(length: number, pool: (row: number) => Iterable<number>): void {
    this.lists = Array.from(this.labels, (_, row) =>
      ranked(this.problem.matrix, row, this.centroids, pool(row))
        .slice(0, length)
        .map(({ cluster }) => cluster),
    );
  }

  private truth(mobility: Float64Array): Truth {
    const { matrix, weights, rows } = this.problem;
    const [own, runnerUp, costs] = [0, 1, 2].map(() => new Float64Array(rows));
    const labels = this.labels.map((before, row) => {
      const weight = weights?.[row] ?? 1;
      const listed = ranked(matrix, row, this.centroids, this.lists[row]);
      const corrected = ({ cluster, square }: (typeof listed)[number]): number =>
        square * (1 + (cluster === before ? 1 : -1) * Math.min(weight * mobility[cluster], 0.5));
      const [best] = [...listed].sort((a, b) => corrected(a) - corrected(b) || a.cluster - b.cluster);
      own[row] = best.square;
      costs[row] = weight * best.square;
      runnerUp[row] = (listed.find((other) => other !== best) ?? best).square;
      return best.cluster;
    });
    return { labels, own, runnerUp, costs };
  }

  private async check(answer: Moves, mobility: Float64Array, place: string): Promise<void> {
    const { problem, run } = this;
    const k = mobility.length;
    const moves = keptMoves(answer);
    const truth = this.truth(mobility);
    ensureEqual(await run.labels(), truth.labels, `${place}: labels`);
    ensureEqual(moves, expectedMoves(problem, k, this.labels, truth.labels), place);
    this.labels = truth.labels;
    if (problem.random() < 0.5) return;
    const audit = await run.audit(ceilingOver(truth.costs), k > 1);
    ensureEqual(audit, expectedAudit(problem, k, truth, k > 1), `${place}: audit`);
    ensureEqual(await run.farthest(3), topRows(truth.costs, truth.labels, 3), `${place}: farthest`);
  }
}

export function checkShortlists(backend: TensorBackend, problem: Problem, steps: number): Promise<void> {
  return withTensor(backend, problem, async (tensor) => {
    const run = tensor.startShortlistRun(gridOf(problem));
    const checked = new CheckedShortlists(run, problem);
    try {
      for (let step = 0; step < steps; step++) await checked.step(step);
    } finally {
      await run.dispose();
    }
  });
}
