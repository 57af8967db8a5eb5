// IEEE 754 float64 addition and multiplication out of 32-bit integers, since WGSL has no float64.
// They round to nearest, ties to even, subnormals included, so they repeat JavaScript bit for bit.
// Operands and results must be finite, and a zero loses its sign.

export const FLOAT64 = /* wgsl */ `
// A Float64 holds a number's bits, and a Long an integer; both have the low word first.
alias Long = vec2u;

const SIGN = 0x80000000u;
const ONE = Float64(0u, 0x3ff00000u);

fn plus(a: Long, b: Long) -> Long {
  let low = a.x + b.x;
  return Long(low, a.y + b.y + u32(low < a.x));
}

fn minus(a: Long, b: Long) -> Long {
  return Long(a.x - b.x, a.y - b.y - u32(a.x < b.x));
}

// It also orders Float64 values that are not negative.
fn below(a: Long, b: Long) -> bool {
  return (a.y < b.y) | ((a.y == b.y) & (a.x < b.x));
}

fn isZero(a: Long) -> bool {
  return (a.x | a.y) == 0u;
}

fn leadingZeros(a: Long) -> u32 {
  return countLeadingZeros(select(a.y, a.x, a.y == 0u)) + select(0u, 32u, a.y == 0u);
}

fn shiftLeft(a: Long, count: u32) -> Long {
  let words = select(a, Long(0u, a.x), count >= 32u);
  let bits = count & 31u;
  return Long(words.x << bits, (words.y << bits) | ((words.x >> 1u) >> (31u - bits)));
}

// Bits that fall off leave a 1 in the last place, which is all that rounding needs to know of them.
fn shiftRightSticky(a: Long, wanted: u32) -> Long {
  let count = min(wanted, 63u);
  let words = select(a, Long(a.y, 0u), count >= 32u);
  let bits = count & 31u;
  let lost = select(0u, a.x, count >= 32u) | (words.x & ((1u << bits) - 1u));
  return Long((words.x >> bits) | ((words.y << 1u) << (31u - bits)) | u32(lost != 0u), words.y >> bits);
}

fn wideProduct(a: u32, b: u32) -> Long {
  let middle = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);
  let other = (a & 0xffffu) * (b >> 16u) + (middle & 0xffffu);
  return Long(a * b, (a >> 16u) * (b >> 16u) + (middle >> 16u) + (other >> 16u));
}

fn magnitude(a: Float64) -> Float64 {
  return Float64(a.x, a.y & ~SIGN);
}

fn negated(a: Float64) -> Float64 {
  return Float64(a.x, a.y ^ SIGN);
}

// A value's magnitude is significand × 2^lastPlace.
fn significand(a: Float64) -> Long {
  return Long(a.x, (a.y & 0xfffffu) | select(0u, 0x100000u, (a.y & 0x7ff00000u) != 0u));
}

fn lastPlace(a: Float64) -> i32 {
  return i32(max((a.y >> 20u) & 0x7ffu, 1u)) - 1075;
}

// The Float64 nearest to digits × 2^place, for digits below 2^63.
fn rounded(signBit: u32, digits: Long, place: i32) -> Float64 {
  let zeros = leadingZeros(digits);
  var exponent = place + 1086 - i32(zeros);
  var aligned = shiftLeft(digits, zeros - 1u);
  if (exponent < 1) {
    aligned = shiftRightSticky(aligned, u32(1 - exponent));
    exponent = 1;
  }
  let kept = plus(aligned, Long(0x1ffu + ((aligned.x >> 10u) & 1u), 0u));
  // The leading 1 adds itself to the exponent, and so does a carry out of the rounding.
  let high = (kept.y >> 10u) + (u32(exponent - 1) << 20u);
  return select(Float64((kept.x >> 10u) | (kept.y << 22u), high | signBit), Float64(), isZero(digits));
}

fn add(a: Float64, b: Float64) -> Float64 {
  let swapped = below(magnitude(a), magnitude(b));
  let large = select(a, b, swapped);
  let small = select(b, a, swapped);
  let first = shiftLeft(significand(large), 9u);
  let second = shiftRightSticky(shiftLeft(significand(small), 9u), u32(lastPlace(large) - lastPlace(small)));
  let digits = select(plus(first, second), minus(first, second), ((a.y ^ b.y) & SIGN) != 0u);
  return rounded(large.y & SIGN, digits, lastPlace(large) - 9);
}

fn multiply(a: Float64, b: Float64) -> Float64 {
  let aShift = leadingZeros(significand(a)) - 1u;
  let bShift = leadingZeros(significand(b)) - 1u;
  let p = shiftLeft(significand(a), aShift);
  let q = shiftLeft(significand(b), bShift);
  let low = wideProduct(p.x, q.x);
  let middle = plus(plus(wideProduct(p.x, q.y), wideProduct(p.y, q.x)), Long(low.y, 0u));
  let high = plus(wideProduct(p.y, q.y), Long(middle.y, 0u));
  let digits = Long(high.x | u32((low.x | middle.x) != 0u), high.y);
  return rounded((a.y ^ b.y) & SIGN, digits, lastPlace(a) + lastPlace(b) + 64 - i32(aShift + bShift));
}

// From a float32's bits. Infinity and NaN stay what they are.
fn widened(bits: u32) -> Float64 {
  let exponent = (bits >> 23u) & 0xffu;
  let fraction = bits & 0x7fffffu;
  if (exponent == 0u) { return rounded(bits & SIGN, Long(fraction, 0u), -149); }
  let rebiased = select(exponent + 896u, 0x7ffu, exponent == 0xffu);
  return Float64(fraction << 29u, (bits & SIGN) | (rebiased << 20u) | (fraction >> 3u));
}

// The float32 nearest to a / 2^shift: zero where that is not normal, and no larger than 2^largestExponent.
fn narrowed(a: Float64, shift: i32, largestExponent: i32) -> f32 {
  let exponent = i32((a.y >> 20u) & 0x7ffu) - 1023 - shift;
  if (exponent < -126) { return 0.0; }
  let fraction = (((a.y & 0xfffffu) << 3u) | (a.x >> 29u)) + ((a.x >> 28u) & 1u);
  let bits = (u32(min(exponent, largestExponent) + 127) << 23u) + select(fraction, 0u, exponent >= largestExponent);
  return bitcast<f32>(bits | (a.y & SIGN));
}
`;
