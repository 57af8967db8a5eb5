// Finds the columns whose values come in steps, as counts, ratings and flags do.

/** A column is as good as continuous with more distinct values than this, or this many before any repeats. */
const MOST_LEVELS = { inAll: 4096, unrepeated: 256 };
const FEWEST_SCALE_LEVELS = 5;

export interface Grain {
  column: number;
  /** The smallest difference between two of its values. */
  step: number;
  /** Whether it has many levels, most of them one step apart: a rounded measure, and not a few places. */
  isScale: boolean;
}

/** The differences between neighbouring values, smallest first. */
export function stepsBetween(distinct: Set<number>): Float64Array {
  const levels = Float64Array.from(distinct).sort();
  return levels
    .subarray(1)
    .map((level, index) => level - levels[index])
    .sort();
}

/** The median step over the smallest: 1 for evenly spaced values. */
export function unevenness(steps: Float64Array): number {
  return steps.length > 0 ? steps[(steps.length - 1) >> 1] / steps[0] : 1;
}

function grainOf(values: Float64Array, cols: number, column: number): Grain[] {
  const distinct = new Set<number>();
  for (let read = 1, at = column; at < values.length; read++, at += cols) {
    const { size } = distinct.add(values[at]);
    if (size > (size === read ? MOST_LEVELS.unrepeated : MOST_LEVELS.inAll)) return [];
  }
  if (distinct.size < 2) return [];
  const steps = stepsBetween(distinct);
  const isScale = distinct.size >= FEWEST_SCALE_LEVELS && unevenness(steps) < 1.01;
  return [{ column, step: steps[0], isScale }];
}

/** The rows must be in random order. */
export function grainsOf(values: Float64Array, cols: number): Grain[] {
  return Array.from({ length: cols }, (_, column) => grainOf(values, cols, column)).flat();
}
