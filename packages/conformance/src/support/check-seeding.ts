// Seeding's operations, against brute force.
import { MOST_CANDIDATES, type Seeding, type TensorBackend } from '@kmeans-kit/core';
import { ensureEqual } from './assert';
import { bruteForce, flat, largest, total, totalsByLabel } from './brute-force';
import { someRow } from './centroids';
import { choose, type Problem } from './problems';
import { ceilingOver, snapped, withTensor } from './tensors';

function someRows(problem: Problem, counts: number[]): number[][] {
  return Array.from({ length: choose(problem, counts) }, () => someRow(problem));
}

async function checkSample(seeding: Seeding, costs: Float64Array, problem: Problem): Promise<void> {
  let reached = 0;
  const ends = costs.map((cost) => (reached += cost));
  // A position exactly at the end of one row belongs to the next that has any cost.
  const edges = [0, ends[Math.floor(problem.random() * ends.length)], ends[255]];
  const inside = Array.from({ length: 6 }, () => problem.random() * reached);
  const positions = Float64Array.from([...edges, ...inside, inside[0]].filter((at) => at < reached)).sort();
  if (positions.length === 0) return;
  const rows = Array.from(positions, (position) => ends.findIndex((end) => end > position));
  ensureEqual(await seeding.sample(positions), rows, 'sample');
}

/** Probes and adopts a few times under one ceiling, as greedy k-means++ does. It adds to `centers`. */
async function checkGreedySteps(seeding: Seeding, centers: number[][], problem: Problem): Promise<void> {
  let { costs } = bruteForce(problem, centers);
  const ceiling = ceilingOver(costs);
  ensureEqual(
    await seeding.weigh(ceiling),
    { total: total(snapped(costs, ceiling)), peak: largest(costs) },
    'weigh',
  );
  for (let step = 0; step < 3; step++) {
    const current = snapped(costs, ceiling);
    await checkSample(seeding, current, problem);
    const candidates = someRows(problem, [1, 2, 3, 5, 7, MOST_CANDIDATES]);
    const outcomes = candidates.map((candidate) =>
      bruteForce(problem, [candidate]).costs.map((cost, row) => Math.min(cost, costs[row])),
    );
    const gains = outcomes.map((outcome) => total(current) - total(snapped(outcome, ceiling)));
    ensureEqual(await seeding.probe(flat(candidates)), gains, `With ${centers.length} centres, probe`);
    if (problem.random() < 0.15) continue;
    const chosen = Math.floor(problem.random() * candidates.length);
    await seeding.adopt(chosen);
    centers.push(candidates[chosen]);
    costs = outcomes[chosen];
  }
}

async function checkShares(seeding: Seeding, centers: number[][], problem: Problem): Promise<void> {
  const weights = problem.weights ?? new Float64Array(problem.rows).fill(1);
  const ceiling = ceilingOver(weights);
  const shares = totalsByLabel(
    snapped(weights, ceiling),
    bruteForce(problem, centers).labels,
    centers.length,
  );
  ensureEqual(await seeding.shares(ceiling), shares, 'shares');
}

export function checkSeeding(backend: TensorBackend, problem: Problem): Promise<void> {
  return withTensor(backend, problem, async (tensor) => {
    const seeding = tensor.startSeeding();
    const centers: number[][] = [];
    try {
      for (const counts of [
        [1, 1, 3],
        [1, 2, problem.k],
      ]) {
        const added = someRows(problem, counts);
        await seeding.extend(flat(added));
        centers.push(...added);
        await checkGreedySteps(seeding, centers, problem);
        await checkShares(seeding, centers, problem);
      }
    } finally {
      await seeding.dispose();
    }
  });
}
