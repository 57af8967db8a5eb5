// Small steps on vectors and arrays that several kernels share.

// @inline
export function int(array: usize, index: i32): i32 {
  return load<i32>(array + ((index as usize) << 2));
}

// @inline
export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((index as usize) << 2), value);
}

// @inline
export function single(array: usize, index: i32): f32 {
  return load<f32>(array + ((index as usize) << 2));
}

// @inline
export function setSingle(array: usize, index: i32, value: f32): void {
  store<f32>(array + ((index as usize) << 2), value);
}

// @inline
export function double(array: usize, index: i32): f64 {
  return load<f64>(array + ((index as usize) << 3));
}

// @inline
export function setDouble(array: usize, index: i32, value: f64): void {
  store<f64>(array + ((index as usize) << 3), value);
}

/** Four 32-bit entries, from `index`. */
// @inline
export function four(array: usize, index: i32): v128 {
  return v128.load(array + ((index as usize) << 2));
}

// @inline
export function setFour(array: usize, index: i32, value: v128): void {
  v128.store(array + ((index as usize) << 2), value);
}

/** Four 32-bit entries from anywhere in an array. */
// @inline
export function gather(array: usize, a: i32, b: i32, c: i32, d: i32): v128 {
  let lanes = v128.load32_zero(array + ((a as usize) << 2));
  lanes = v128.load32_lane(array + ((b as usize) << 2), lanes, 1);
  lanes = v128.load32_lane(array + ((c as usize) << 2), lanes, 2);
  return v128.load32_lane(array + ((d as usize) << 2), lanes, 3);
}

/** Two f64 entries from anywhere in an array. */
// @inline
export function pairAt(array: usize, a: i32, b: i32): v128 {
  return v128.load64_lane(array + ((b as usize) << 3), v128.load64_zero(array + ((a as usize) << 3)), 1);
}

/** Four f64 entries from anywhere in an array, times `factor`, as f32. */
// @inline
export function gatherScaled(array: usize, factor: f64, a: i32, b: i32, c: i32, d: i32): v128 {
  return lowHalves(
    f32x4.demote_f64x2_zero(f64x2.mul(pairAt(array, a, b), f64x2.splat(factor))),
    f32x4.demote_f64x2_zero(f64x2.mul(pairAt(array, c, d), f64x2.splat(factor))),
  );
}

/** The entries at four indices that stand together in a list. */
// @inline
export function gatherListed(array: usize, list: usize, index: i32): v128 {
  const at = list + ((index as usize) << 2);
  return gather(array, load<i32>(at), load<i32>(at, 4), load<i32>(at, 8), load<i32>(at, 12));
}

// Two rounds of these interleavings transpose four vectors.

// @inline
export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 4, 1, 5);
}

// @inline
export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 2, 6, 3, 7);
}

// @inline
export function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i64>(a, b, 0, 2);
}

// @inline
export function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i64>(a, b, 1, 3);
}

// @inline
export function swapHalves(a: v128): v128 {
  return v128.shuffle<i32>(a, a, 2, 3, 0, 1);
}

// @inline
export function swapNeighbours(a: v128): v128 {
  return v128.shuffle<i32>(a, a, 1, 0, 3, 2);
}

/** The integer total of each of four vectors. */
// @inline
export function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(zipLow(a, b), zipHigh(a, b));
  const cd = i32x4.add(zipLow(c, d), zipHigh(c, d));
  return i32x4.add(lowHalves(ab, cd), highHalves(ab, cd));
}

/** The least f32 lane, in every lane. */
// @inline
export function least(a: v128): v128 {
  const half = f32x4.pmin(a, swapHalves(a));
  return f32x4.pmin(half, swapNeighbours(half));
}

// @inline
export function intTotal(a: v128): i32 {
  const half = i32x4.add(a, swapHalves(a));
  return i32x4.extract_lane(i32x4.add(half, swapNeighbours(half)), 0);
}

// @inline
export function singleTotal(a: v128): f32 {
  const half = f32x4.add(a, swapHalves(a));
  return f32x4.extract_lane(f32x4.add(half, swapNeighbours(half)), 0);
}

// @inline
export function firstLanes(count: i32): v128 {
  return i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count));
}

/** The lowest `count` bits; all 64 if `count` is more. */
// @inline
export function firstBits(count: i32): u64 {
  return count >= 64 ? ~(0 as u64) : ((1 as u64) << (count as u64)) - 1;
}

/** Appends `base` + the position of each set bit to a list, and gives its new length. */
// @inline
export function appendBits(bits: u64, base: i32, list: usize, length: i32): i32 {
  let count = length;
  for (let rest = bits; rest != 0; rest &= rest - 1) setInt(list, count++, base + (ctz(rest) as i32));
  return count;
}
