// Powers of two, read from a number's bits: Math.log2 and Math.pow may round differently between engines.

const bits = new DataView(new ArrayBuffer(8));
const SMALLEST_NORMAL = 2.2250738585072014e-308;

/** The power of two at or just below a positive value; 0 for a subnormal one. */
export function powerOfTwoBelow(value: number): number {
  bits.setFloat64(0, value);
  bits.setUint32(0, bits.getUint32(0) & 0x7ff00000);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** The smallest normal power of two above a value. */
export function powerOfTwoAbove(value: number): number {
  return value > SMALLEST_NORMAL ? 2 * powerOfTwoBelow(value) : 2 * SMALLEST_NORMAL;
}
