// Exact arithmetic on float64 values, as whole multiples of the smallest one.

export function toUnits(value: number): bigint {
  const [bits] = new BigUint64Array(Float64Array.of(Math.abs(value)).buffer);
  const exponent = bits >> 52n;
  const fraction = bits & ((1n << 52n) - 1n);
  const units = exponent === 0n ? fraction : (fraction + (1n << 52n)) << (exponent - 1n);
  return value < 0 ? -units : units;
}

export function exactSum(values: Iterable<number>): bigint {
  return [...values].reduce((sum, value) => sum + toUnits(value), 0n);
}
