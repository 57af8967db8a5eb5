// The deciding float64 distance, bit for bit as core's `squaredDistance`, and safe bounds made from it.
import { FAR_BOUND } from './constants';
import { double } from './lanes';
import { Centroids, Rows } from './structs';

/** Two values of type T, as f64. */
// @inline
export function loadPair<T>(at: usize): v128 {
  return sizeof<T>() == 4 ? f64x2.promote_low_f32x4(v128.load64_zero(at)) : v128.load(at);
}

/** One value of type T as f64, and a zero. */
// @inline
function loadOne<T>(at: usize): v128 {
  return sizeof<T>() == 4 ? f64x2.promote_low_f32x4(v128.load32_zero(at)) : v128.load64_zero(at);
}

// @inline
export function addSquare(sum: v128, a: v128, b: v128): v128 {
  const gap = f64x2.sub(a, b);
  return f64x2.add(sum, f64x2.mul(gap, gap));
}

// @inline
export function squareBetween<T>(values: usize, centroid: usize, cols: usize): f64 {
  let low = f64x2.splat(0);
  let high = low;
  let from = values;
  let to = centroid;
  for (const end = centroid + ((cols & ~3) << 3); to < end; from += 4 * sizeof<T>(), to += 32) {
    low = addSquare(low, loadPair<T>(from), v128.load(to));
    high = addSquare(high, loadPair<T>(from + 2 * sizeof<T>()), v128.load(to, 16));
  }
  if (cols & 2) {
    low = addSquare(low, loadPair<T>(from), v128.load(to));
    if (cols & 1) high = addSquare(high, loadOne<T>(from + 2 * sizeof<T>()), v128.load64_zero(to, 16));
  } else if (cols & 1) {
    low = addSquare(low, loadOne<T>(from), v128.load64_zero(to));
  }
  const sum = f64x2.add(low, high);
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

// @inline
export function valueBytes(rows: Rows): usize {
  return rows.cols << (rows.wide ? 3 : 2);
}

// @inline
export function valuesOf<T>(rows: Rows, row: i32): usize {
  return rows.values + (row as usize) * rows.cols * sizeof<T>();
}

// @inline
export function centroidValues(centroids: Centroids, cluster: i32): usize {
  return centroids.values + (((cluster as usize) * centroids.rows.cols) << 3);
}

export function exactSquare(centroids: Centroids, row: i32, cluster: i32): f64 {
  const rows = centroids.rows;
  const centroid = centroidValues(centroids, cluster);
  return rows.wide
    ? squareBetween<f64>(valuesOf<f64>(rows, row), centroid, rows.cols)
    : squareBetween<f32>(valuesOf<f32>(rows, row), centroid, rows.cols);
}

// @inline
export function weightOf(rows: Rows, row: i32): f64 {
  return rows.weights ? double(rows.weights, row) : 1;
}

/** As core's `snap`. */
// @inline
export function snap(cost: f64, ceiling: f64): f64 {
  return cost + ceiling - ceiling;
}

/** Multiplying by these makes up for a few roundings in f32. */
export const ROUND_UP: f32 = 1.0000005;
export const ROUND_DOWN: f32 = 0.9999995;
export const FAR: f32 = FAR_BOUND as f32;
/** More than any distance whose square underflows, at the largest scale that the host picks. */
const UNDERFLOW: f64 = 1e-12;

// @inline
export function upperBound(rows: Rows, square: f64): f32 {
  return ((sqrt(square) * rows.scale + UNDERFLOW) as f32) * ROUND_UP;
}

// @inline
export function lowerBound(rows: Rows, square: f64): f32 {
  return min(((sqrt(square) * rows.scale - UNDERFLOW) as f32) * ROUND_DOWN, FAR);
}
