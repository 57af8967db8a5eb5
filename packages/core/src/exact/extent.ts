// How many bits a set of values spans, which decides how its sums are kept exact.
import type { NumericArray } from '../data/matrix';

/** It depends on the values alone, not on the array that holds them or on how they are sharded. */
export interface Extent {
  /** The largest magnitude; NaN or Infinity if a value is not finite. */
  largest: number;
  /** The smallest magnitude above zero; Infinity if there is none. */
  smallest: number;
  integers: boolean;
  /** Whether float32 holds every value exactly. */
  float32: boolean;
}

export function extentOf(values: NumericArray): Extent {
  let largest = 0;
  let smallest = Infinity;
  let integers = true;
  let float32 = true;
  for (let at = 0; at < values.length; at++) {
    const size = Math.abs(values[at]);
    if (!(size <= largest)) {
      largest = size;
      if (Number.isNaN(size)) break;
    }
    if (size < smallest && size > 0) smallest = size;
    integers &&= Math.floor(size) === size;
    float32 &&= Math.fround(size) === size;
  }
  return { largest, smallest, integers, float32 };
}

export function joinExtents(first: Extent, second: Extent): Extent {
  return {
    largest: Math.max(first.largest, second.largest),
    smallest: Math.min(first.smallest, second.smallest),
    integers: first.integers && second.integers,
    float32: first.float32 && second.float32,
  };
}
