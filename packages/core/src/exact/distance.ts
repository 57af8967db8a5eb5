// The one distance that decides every label, on every backend.
import type { NumericArray } from '../data/matrix';

/**
 * The squared distance between two rows of `cols` values, in float64.
 *
 * The order of adding is part of the definition: column j goes to lane j mod 4, and the lanes are joined
 * as (0 + 2) + (1 + 3). Two-wide SIMD repeats that bit for bit, and scalar code keeps four adders busy.
 */
export function squaredDistance(
  a: NumericArray,
  aStart: number,
  b: Float64Array,
  bStart: number,
  cols: number,
): number {
  let lane0 = 0;
  let lane1 = 0;
  let lane2 = 0;
  let lane3 = 0;
  let column = 0;
  for (; column + 3 < cols; column += 4) {
    const gap0 = a[aStart + column] - b[bStart + column];
    const gap1 = a[aStart + column + 1] - b[bStart + column + 1];
    const gap2 = a[aStart + column + 2] - b[bStart + column + 2];
    const gap3 = a[aStart + column + 3] - b[bStart + column + 3];
    lane0 += gap0 * gap0;
    lane1 += gap1 * gap1;
    lane2 += gap2 * gap2;
    lane3 += gap3 * gap3;
  }
  if (column < cols) lane0 += square(a[aStart + column] - b[bStart + column]);
  if (column + 1 < cols) lane1 += square(a[aStart + column + 1] - b[bStart + column + 1]);
  if (column + 2 < cols) lane2 += square(a[aStart + column + 2] - b[bStart + column + 2]);
  return lane0 + lane2 + (lane1 + lane3);
}

/**
 * Hartigan's correction. A row pulls its own centroid toward itself, and would pull any other that it joined, so
 * leaving gains more than its squared distance and joining costs less. `mobility` is about one over the cluster's
 * weight; at 0 nothing is corrected.
 */
export function correctedSquare(square: number, weight: number, mobility: number, own: boolean): number {
  const pull = Math.min(weight * mobility, 0.5);
  return square * (own ? 1 + pull : 1 - pull);
}

function square(value: number): number {
  return value * value;
}

/** Widens a bound on a distance past any float64 rounding in computing or updating it. */
export const BOUND_MARGIN = 1 + 1e-9;

/** A distance below this may square to nothing, so bounds treat it as unknown. */
export const UNDERFLOW_DISTANCE = 1e-150;
