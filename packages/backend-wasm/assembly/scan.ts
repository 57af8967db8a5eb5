// The predictor's kernels: one point against every centroid. They are a module of their own, which is small and
// needs no shared memory.
//
// A point or centroid is kept as its distance from an origin, and its direction as an int16 vector of length
// `DIRECTION_LENGTH`, so each has the same precision however far out it lies. With R that length, rounding moves a
// direction by at most e = √cols / 2, and the dot product of two by at most 2 R e + e². The law of cosines then
// gives a lower bound on each distance, for a quarter of the memory traffic of float64.
import { SCAN_PANEL } from './constants';
import { squareBetween } from './exact';

const DIRECTION_LENGTH: f64 = 32767;
/** A shorter vector's squares could underflow. It gets no direction, and the two margins below cover that. */
const SHORTEST: f64 = 1e-140;
const RELATIVE_MARGIN: f64 = 1e-9;
const ABSOLUTE_MARGIN: f64 = 1e-269;
/** Adding 1.5 × 2^52 rounds an f64 to a whole number, and leaves that in its low bits. */
const ROUNDER: f64 = 6755399441055744;

/** Core's `squaredDistance`. Here and below, rows are filled out with zeros to an even number of columns. */
export function exactSquare(a: usize, b: usize, cols: usize): f64 {
  return squareBetween<f64>(a, b, cols);
}

/** Writes each pair of columns `stride` bytes after the last, and gives the distance from the origin. */
export function writeDirection(values: usize, origin: usize, cols: usize, target: usize, stride: usize): f64 {
  const length = sqrt(exactSquare(values, origin, cols));
  const scale = f64x2.splat(length < SHORTEST ? 0 : DIRECTION_LENGTH / length);
  const rounder = f64x2.splat(ROUNDER);
  for (let at: usize = 0, to = target; at < cols << 3; at += 16, to += stride) {
    const gap = f64x2.sub(v128.load(values + at), v128.load(origin + at));
    const rounded = f64x2.add(f64x2.mul(gap, scale), rounder);
    v128.store32_lane(to, v128.shuffle<i16>(rounded, rounded, 0, 4, 0, 4, 0, 4, 0, 4), 0);
  }
  return length;
}

/** For the two centroids in the low lanes: base + n (n − (dot × slope + slack)), with n their lengths. */
// @inline
function boundPair(dots: v128, lengths: v128, base: v128, slope: v128, slack: v128): v128 {
  const reach = f64x2.add(f64x2.mul(f64x2.convert_low_i32x4_s(dots), slope), slack);
  const shrunk = f64x2.mul(lengths, f64x2.splat(1 - RELATIVE_MARGIN));
  return f64x2.add(base, f64x2.mul(lengths, f64x2.sub(shrunk, reach)));
}

// @inline
function boundFour(dots: v128, lengths: usize, bounds: usize, base: v128, slope: v128, slack: v128): void {
  const high = v128.shuffle<i64>(dots, dots, 1, 1);
  v128.store(bounds, boundPair(dots, v128.load(lengths), base, slope, slack));
  v128.store(bounds, boundPair(high, v128.load(lengths, 16), base, slope, slack), 16);
}

/** A panel has the directions of `SCAN_PANEL` centroids, interleaved by pairs of columns. */
export function writeLowerBounds(
  direction: usize,
  length: f64,
  cols: usize,
  panels: usize,
  lengths: usize,
  k: usize,
  bounds: usize,
): void {
  const rounding = sqrt(cols as f64) / 2 / DIRECTION_LENGTH;
  const base = f64x2.splat(length * length * (1 - RELATIVE_MARGIN) - ABSOLUTE_MARGIN);
  const slope = f64x2.splat((2 * length) / (DIRECTION_LENGTH * DIRECTION_LENGTH));
  const slack = f64x2.splat(2 * length * rounding * (2 + rounding));
  let from = panels;
  for (let at: usize = 0; at < k << 3; at += SCAN_PANEL << 3) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let pair = direction; pair < direction + (cols << 1); pair += 4, from += SCAN_PANEL << 2) {
      const point = v128.load32_splat(pair);
      a = i32x4.add(a, i32x4.dot_i16x8_s(point, v128.load(from)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(point, v128.load(from, 16)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(point, v128.load(from, 32)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(point, v128.load(from, 48)));
    }
    boundFour(a, lengths + at, bounds + at, base, slope, slack);
    boundFour(b, lengths + at + 32, bounds + at + 32, base, slope, slack);
    boundFour(c, lengths + at + 64, bounds + at + 64, base, slope, slack);
    boundFour(d, lengths + at + 96, bounds + at + 96, base, slope, slack);
  }
}

/** It reads up to three bounds past the last, and may give the place of one. */
export function nextWithin(bounds: usize, k: i32, start: i32, limit: f64): i32 {
  const limits = f64x2.splat(limit);
  for (let cluster = start; cluster < k; cluster += 4) {
    const at = bounds + ((cluster as usize) << 3);
    const low = f64x2.le(v128.load(at), limits);
    const high = f64x2.le(v128.load(at, 16), limits);
    const within = i32x4.bitmask(v128.shuffle<i32>(low, high, 0, 2, 4, 6));
    if (within) return cluster + ctz(within);
  }
  return k;
}
