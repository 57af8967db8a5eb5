// What the checks of single operations share.
import { extentOf, snap, type SumGrid, SumLayout, type Tensor, type TensorBackend } from '@kmeans-kit/core';
import { powerOfTwoAbove, sumGrid } from '@kmeans-kit/core/internal';
import { total } from './brute-force';
import type { Problem } from './problems';

export async function withTensor(
  backend: TensorBackend,
  { matrix, weights }: Problem,
  use: (tensor: Tensor) => Promise<void>,
): Promise<void> {
  const tensor = await backend.upload({ matrix, weights });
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
