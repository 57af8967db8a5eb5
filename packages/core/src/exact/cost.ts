// Totals of costs (weight × squared distance) that do not depend on the order of adding.
import { powerOfTwoAbove } from './power-of-two';

/**
 * Rounds a cost to a multiple of `ceiling` × 2^−52, where `ceiling` is a power of two.
 * Such costs add exactly for as long as their total stays under the ceiling.
 */
export function snap(cost: number, ceiling: number): number {
  return cost + ceiling - ceiling;
}

export interface CostTotal {
  /** The sum of the snapped costs. */
  total: number;
  /** The largest cost, as it was before snapping. */
  peak: number;
}

/** A ceiling further above its total than this wastes too many digits. */
const LOOSEST_CEILING = 256;

/**
 * Repeats a pass over `rows` costs until its ceiling fits its total, which a good `guess` of the total
 * achieves at once. Every step depends on exact figures alone, so all backends arrive at the same ceiling.
 */
export async function totalExactly<T extends CostTotal>(
  rows: number,
  guess: number,
  pass: (ceiling: number) => Promise<T>,
): Promise<T & { ceiling: number }> {
  let ceiling = powerOfTwoAbove(2 * guess);
  for (;;) {
    const result = await pass(ceiling);
    const { total, peak } = result;
    const bound = total > ceiling ? Infinity : total + rows * ceiling * Number.EPSILON;
    const fitting = powerOfTwoAbove(2 * Math.min(bound, rows * peak));
    if (peak === 0 || (total <= ceiling && ceiling <= fitting * LOOSEST_CEILING)) {
      return Object.assign(result, { ceiling });
    }
    ceiling = fitting;
  }
}

/**
 * Whether one total is lower than another by more than rounding. Choices between runs or candidates go
 * through here, so that two equally good ones are told apart by their order and not by a last bit.
 */
export function clearlyLess(total: number, other: number): boolean {
  return total < other * (1 - 1e-10);
}
