// What the checks of single operations share.
import {
  type Audit,
  extentOf,
  type Moves,
  snap,
  type SumGrid,
  SumLayout,
  type TensorBackend,
} from '@kmeans-kit/core';
import { type FullTensor, powerOfTwoAbove, sumGrid, uploadInFull } from '@kmeans-kit/core/internal';
import { largest, total, totalsByLabel, type Truth } from './brute-force';
import type { Problem } from './problems';

export async function withTensor(
  backend: TensorBackend,
  { matrix, weights }: Problem,
  use: (tensor: FullTensor) => Promise<void>,
): Promise<void> {
  const tensor = await uploadInFull(backend, { matrix, weights });
  try {
    await use(tensor);
  } finally {
    await tensor.dispose();
  }
}

export function gridOf({ matrix, weights }: Problem, rows = matrix.rows): SumGrid {
  return sumGrid(rows, extentOf(matrix.data), weights && extentOf(weights));
}

/** The table of sums, added afresh: `rows[i]`, or else row i, belongs to `labels[i]`. */
export function freshSums(
  { matrix, weights, cols }: Problem,
  grid: SumGrid,
  k: number,
  labels: Int32Array,
  rows?: Int32Array,
): Float64Array {
  const layout = new SumLayout(grid, cols);
  const sums = new Float64Array(k * layout.stride);
  labels.forEach((label, index) => {
    const row = rows?.[index] ?? index;
    layout.add(sums, label, matrix.data, row * cols, weights?.[row] ?? 1, 1);
  });
  return sums;
}

/** A ceiling under which these costs add exactly. */
export function ceilingOver(costs: Float64Array): number {
  return powerOfTwoAbove(2 * total(costs));
}

export function snapped(costs: Float64Array, ceiling: number): Float64Array {
  return costs.map((cost) => snap(cost, ceiling));
}

/** What an assignment must report, when the labels go from `before` to `labels`. */
export function expectedMoves(problem: Problem, k: number, before: Int32Array, labels: Int32Array): Moves {
  const changed = new Uint8Array(k);
  let moved = 0;
  labels.forEach((label, row) => {
    if (label === before[row]) return;
    moved++;
    // A typed array ignores an old label that is out of range.
    changed[label] = changed[before[row]] = 1;
  });
  return { moved, changed, sums: freshSums(problem, gridOf(problem), k, labels) };
}

/** A copy that outlasts the next operation, with every flag 0 or 1. */
export function keptMoves<Answer extends Moves>(answer: Answer): Answer {
  return { ...answer, sums: answer.sums.slice(), changed: answer.changed.map((flag) => Number(flag !== 0)) };
}

export function expectedAudit({ weights }: Problem, k: number, truth: Truth, removal: boolean): Audit {
  const { labels, costs, own, runnerUp } = truth;
  const ceiling = ceilingOver(costs);
  const errors = totalsByLabel(snapped(costs, ceiling), labels, k);
  const rises = own.map((value, row) => (weights?.[row] ?? 1) * Math.max(runnerUp[row] - value, 0));
  const removalCosts = removal
    ? totalsByLabel(snapped(rises, ceiling), labels, k).map((cost) => Math.min(cost, ceiling))
    : new Float64Array(0);
  return { total: total(errors), peak: largest(costs), errors, removalCosts };
}
