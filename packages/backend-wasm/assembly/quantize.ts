// Makes the int16 copy of a row or a centroid, on which the filter works.
//
// The error bound. Let v = (x − origin) × scale, let P pull a point in to the ball of `ballRadius`, and let
// q = round(P v), with rounding error e = ‖q − P v‖, which is measured here. The squared distance between two
// copies is computed exactly in integers, and by the triangle inequality
//
//     | ‖q₁ − q₂‖ − ‖P v₁ − P v₂‖ | ≤ e₁ + e₂.
//
// Projecting onto a ball never lengthens a distance, so ‖q₁ − q₂‖ − e₁ − e₂ is always a lower bound on
// ‖v₁ − v₂‖. And ‖q₁ − q₂‖ + e₁ + e₂ is an upper bound unless one of them was pulled in, which leaves it at
// the rim. So an outlier costs only its own precision. The host adds the f32 roundings to e.
import { loadPair, squareBetween } from './exact';
import { firstLanes, lowHalves, singleTotal } from './lanes';
import { Rows } from './structs';

/** Adding 1.5 × 2^23 rounds an f32 to a whole number, and leaves that in its low bits. */
const ROUNDER: f32 = 12582912;

/** The squared length and the squared rounding error of the last copy. */
export let copyNorm: i32 = 0;
export let copyRounding: f32 = 0;

// @inline
function scaledPair<T>(values: usize, origin: usize, scale: v128): v128 {
  return f32x4.demote_f64x2_zero(f64x2.mul(f64x2.sub(loadPair<T>(values), v128.load(origin)), scale));
}

// @inline
function scaledWidely<T>(values: usize, origin: usize, scale: v128): v128 {
  return lowHalves(
    scaledPair<T>(values, origin, scale),
    scaledPair<T>(values + 2 * sizeof<T>(), origin + 16, scale),
  );
}

/** Four values in the copies' frame, before rounding; zero for those past the `left` that the row still has. */
// @inline
export function scaledFour<T>(values: usize, origin: usize, scale: v128, left: i32): v128 {
  const scaled = scaledWidely<T>(values, origin, scale);
  return left < 4 ? v128.and(scaled, firstLanes(left)) : scaled;
}

/**
 * Writes the copy, filled out with zeros to a multiple of four, and gives its squared length before rounding.
 * Values of type T are centred and scaled in type F. In f32 that takes half the time, and two roundings for one.
 */
// @inline
function writeCopy<T, F>(rows: Rows, values: usize, copy: usize, scale: f64): f32 {
  const factor = sizeof<F>() == 4 ? f32x4.splat(scale as f32) : f64x2.splat(scale);
  const rounder = f32x4.splat(ROUNDER);
  let length = f32x4.splat(0);
  let rounding = length;
  let norm = length;
  let from = values;
  let origin = sizeof<F>() == 4 ? rows.narrowOrigin : rows.origin;
  let to = copy;
  let left = rows.cols as i32;
  // First the whole fours, then what is left. A test within the loop would cost as much as its arithmetic.
  do {
    const kept = firstLanes(left);
    const stop = to + (max(left >> 2, 1) << 3);
    do {
      const scaled = v128.and(
        sizeof<F>() == 4
          ? f32x4.mul(f32x4.sub(v128.load(from), v128.load(origin)), factor)
          : scaledWidely<T>(from, origin, factor),
        kept,
      );
      const shifted = f32x4.add(scaled, rounder);
      const miss = f32x4.sub(scaled, f32x4.sub(shifted, rounder));
      const whole = i32x4.sub(shifted, rounder);
      const packed = i16x8.narrow_i32x4_s(whole, whole);
      v128.store64_lane(to, packed, 0);
      length = f32x4.add(length, f32x4.mul(scaled, scaled));
      rounding = f32x4.add(rounding, f32x4.mul(miss, miss));
      norm = i32x4.add(norm, i32x4.dot_i16x8_s(packed, packed));
      from += 4 * sizeof<T>();
      origin += 4 * sizeof<F>();
      to += 8;
    } while (to < stop);
    left = left < 4 ? 0 : left & 3;
  } while (left > 0);
  copyNorm = i32x4.extract_lane(norm, 0) + i32x4.extract_lane(norm, 1);
  copyRounding = singleTotal(rounding);
  return singleTotal(length);
}

export function quantize<T>(rows: Rows, values: usize, copy: usize): void {
  const radius = rows.ballRadius;
  const length = writeCopy<T, T>(rows, values, copy, rows.scale) as f64;
  if (!(length <= radius * radius)) pullIn<T>(rows, values, copy);
}

/** This is also where a row comes whose distance from the origin overflows f32. */
function pullIn<T>(rows: Rows, values: usize, copy: usize): void {
  const scale = rows.ballRadius / sqrt(squareBetween<T>(values, rows.origin, rows.cols));
  writeCopy<T, f64>(rows, values, copy, min(scale, rows.scale));
}
