// An inertia that owes nothing to the library under test.
import type { Matrix } from './matrix.js';

export function inertiaOf(
  { data, rows, cols }: Matrix,
  centroids: number[][],
  labels: ArrayLike<number>,
): number {
  let total = 0;
  for (let row = 0; row < rows; row++) {
    const centroid = centroids[labels[row]];
    for (let col = 0; col < cols; col++) total += (data[row * cols + col] - centroid[col]) ** 2;
  }
  return total;
}
