// Splits values into parts that add without rounding, so that no sum depends on the order of adding.
// The split is that of Rump, Ogita and Oishi, "Accurate floating-point summation" (2008).
import type { Extent } from './extent';
import { powerOfTwoAbove, powerOfTwoBelow } from './power-of-two';

/**
 * Splitters, coarsest first. `(v + splitter) − splitter` rounds v to a grid so coarse that one such part
 * from every row adds exactly. The rest goes on to the next splitter, and the last rest is a part too.
 */
export interface SumGrid {
  /** For weight × value. */
  values: number[];
  /** For the weights. */
  weights: number[];
}

const FLOAT32_EPSILON = 1 / 0x800000;

/** A power of two of which every value is a multiple. */
function grainOf({ smallest, integers, float32 }: Extent): number {
  return integers ? 1 : powerOfTwoBelow(smallest) * (float32 ? FLOAT32_EPSILON : Number.EPSILON);
}

function splittersFor(rows: number, largest: number, grain: number): number[] {
  const headroom = powerOfTwoAbove(rows + 1);
  const splitters: number[] = [];
  let reach = powerOfTwoAbove(largest) * headroom;
  // Multiples of `grain` add exactly while their total stays within 2^52 grains.
  while (largest > 0 && reach * Number.EPSILON > Math.max(grain, Number.MIN_VALUE)) {
    splitters.push(1.5 * reach);
    reach *= (Number.EPSILON / 2) * headroom;
  }
  return splitters;
}

export function sumGrid(rows: number, values: Extent, weights?: Extent): SumGrid {
  if (!weights) return { values: splittersFor(rows, values.largest, grainOf(values)), weights: [] };
  // A rounded product is a multiple of the grains' product, and of its own last place.
  const lastPlace = powerOfTwoBelow(values.smallest * weights.smallest) * Number.EPSILON;
  const grain = Math.max(grainOf(values) * grainOf(weights), lastPlace);
  return {
    values: splittersFor(rows, values.largest * weights.largest, grain),
    weights: splittersFor(rows, weights.largest, grainOf(weights)),
  };
}

/** Adds the parts of `value` to `sums[at]`, `sums[at + step]`, and so on. */
export function addParts(
  value: number,
  splitters: number[],
  sums: Float64Array,
  at: number,
  step: number,
): void {
  let rest = value;
  for (let level = 0; level < splitters.length; level++) {
    const part = rest + splitters[level] - splitters[level];
    sums[at + level * step] += part;
    rest -= part;
  }
  sums[at + splitters.length * step] += rest;
}

export function exactTotal(weights: Float64Array, grid: SumGrid): number {
  const parts = new Float64Array(grid.weights.length + 1);
  for (const weight of weights) addParts(weight, grid.weights, parts, 0, 1);
  return parts.reduce((total, part) => total + part);
}
