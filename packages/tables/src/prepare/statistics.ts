// Summaries of the columns of a row-major matrix in which NaN marks a gap.
import quickselect from 'quickselect';

/** What a column's numbers are like. */
export interface Range {
  count: number;
  min: number;
  max: number;
  allWhole: boolean;
}

export interface Moments {
  mean: number;
  /** The standard deviation of the population. */
  spread: number;
}

export interface Matrix {
  data: Float64Array;
  rows: number;
  cols: number;
}

export function rangesOf({ data, rows, cols }: Matrix): Range[] {
  const counts = new Int32Array(cols);
  const mins = new Float64Array(cols).fill(Infinity);
  const maxes = new Float64Array(cols).fill(-Infinity);
  const whole = new Uint8Array(cols).fill(1);
  for (let at = 0; at < rows * cols;) {
    for (let col = 0; col < cols; col++) {
      const value = data[at++];
      if (value !== value) continue;
      counts[col]++;
      if (value < mins[col]) mins[col] = value;
      if (value > maxes[col]) maxes[col] = value;
      if (whole[col] && Math.floor(value) !== value) whole[col] = 0;
    }
  }
  return Array.from(counts, (count, col) => ({
    count,
    min: mins[col],
    max: maxes[col],
    allWhole: whole[col] === 1,
  }));
}

/** The weighted moments of a matrix without gaps. Values are summed in `units`, lest their squares overflow. */
export function momentsOf(
  { data, rows, cols }: Matrix,
  units: readonly number[],
  weights?: Float64Array,
): Moments[] {
  const inverses = Float64Array.from(units, (unit) => 2 ** -Math.max(-1000, Math.ceil(Math.log2(unit || 1))));
  // Sums about a typical value lose nothing to a large offset, and give a constant column no spread at all.
  const firstWeighted = weights?.findIndex((weight) => weight > 0) ?? 0;
  const origins = data.slice(firstWeighted * cols, (firstWeighted + 1) * cols);
  const sums = new Float64Array(cols);
  const squares = new Float64Array(cols);
  let total = 0;
  for (let row = 0, at = 0; row < rows; row++) {
    const weight = weights ? weights[row] : 1;
    total += weight;
    for (let col = 0; col < cols; col++) {
      const offset = (data[at++] - origins[col]) * inverses[col];
      sums[col] += weight * offset;
      squares[col] += weight * offset * offset;
    }
  }
  return Array.from(origins, (origin, col) => {
    const shift = sums[col] / total;
    const spread = Math.sqrt(Math.max(0, squares[col] / total - shift * shift)) / inverses[col];
    return { mean: origin + shift / inverses[col], spread };
  });
}

/** A column's numbers, without its gaps. */
export function valuesOf({ data, rows, cols }: Matrix, col: number, most = rows): Float64Array {
  const values = new Float64Array(Math.min(rows, most));
  let count = 0;
  for (let at = col; at < rows * cols && count < values.length; at += cols) {
    if (data[at] === data[at]) values[count++] = data[at];
  }
  return values.subarray(0, count);
}

/** The median of some values, which it reorders. */
export function median(values: Float64Array): number {
  const middle = values.length >> 1;
  quickselect(values as unknown as number[], middle);
  if (values.length % 2 === 1) return values[middle];
  let below = -Infinity;
  for (let at = 0; at < middle; at++) below = Math.max(below, values[at]);
  return below / 2 + values[middle] / 2;
}
