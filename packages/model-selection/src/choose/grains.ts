// Finds the columns whose values come in steps, as counts, ratings and flags do.

/** A column with more distinct values than this is as good as continuous. */
const MOST_LEVELS = 128;
const FEWEST_SCALE_LEVELS = 5;

export interface Grain {
  column: number;
  /** The smallest difference between two of its values. */
  step: number;
  /** Whether it has many levels, most of them one step apart: a rounded measure, and not a few places. */
  isScale: boolean;
}

function grainOf(values: Float64Array, cols: number, column: number): Grain[] {
  const distinct = new Set<number>();
  for (let at = column; at < values.length; at += cols) {
    if (distinct.add(values[at]).size > MOST_LEVELS) return [];
  }
  if (distinct.size < 2) return [];
  const levels = Float64Array.from(distinct).sort();
  const steps = levels
    .subarray(1)
    .map((level, index) => level - levels[index])
    .sort();
  const isScale = levels.length >= FEWEST_SCALE_LEVELS && steps[(steps.length - 1) >> 1] < 1.01 * steps[0];
  return [{ column, step: steps[0], isScale }];
}

export function grainsOf(values: Float64Array, cols: number): Grain[] {
  return Array.from({ length: cols }, (_, column) => grainOf(values, cols, column)).flat();
}
