// The one summary of a column's numbers. Those of any two runs of rows merge into that of both.
import quickselect from 'quickselect';

/** Row-major, with NaN for a gap. */
export interface Matrix {
  data: Float64Array;
  rows: number;
  cols: number;
}

export interface NumberStats {
  count: number;
  min: number;
  max: number;
  allWhole: boolean;
  hasZero: boolean;
  /** The total weight of the rows that have a number. The moments are weighted. */
  weight: number;
  /** The mean is `origin` + `shift`, kept apart lest a large offset round it. */
  origin: number;
  shift: number;
  /** The standard deviation of the population. */
  spread: number;
}

/** A column is read down a tile of about this many values, which stays in the processor's cache. */
const TILE_VALUES = 2 ** 14;

/** The summary of one value that has some weight. */
export function constant(value: number, weight: number): NumberStats {
  return {
    count: 0,
    min: Infinity,
    max: -Infinity,
    allWhole: true,
    hasZero: false,
    weight,
    origin: value,
    shift: 0,
    spread: 0,
  };
}

export const NO_NUMBERS = /* @__PURE__ */ constant(0, 0);

export const meanOf = ({ origin, shift }: NumberStats): number => origin + shift;

/** Pools the moments (Chan, Golub and LeVeque, 1979), without squaring anything that might overflow. */
export function mergeNumbers(first: NumberStats, second: NumberStats): NumberStats {
  const weight = first.weight + second.weight;
  const [a, b] = weight > 0 ? [first.weight / weight, second.weight / weight] : [1, 0];
  const base = a > 0 ? first : second;
  const gap = a * b > 0 ? second.origin - first.origin + (second.shift - first.shift) : 0;
  return {
    count: first.count + second.count,
    min: Math.min(first.min, second.min),
    max: Math.max(first.max, second.max),
    allWhole: first.allWhole && second.allWhole,
    hasZero: first.hasZero || second.hasZero,
    weight,
    origin: base.origin,
    shift: base.shift + b * gap,
    spread: Math.hypot(Math.sqrt(a) * first.spread, Math.sqrt(b) * second.spread, Math.sqrt(a * b) * gap),
  };
}

/** Sums about one of the values lose nothing to a large offset. They are in units of 1 / `inverse`. */
function sumUp(
  data: Float64Array,
  at: number,
  cols: number,
  from: number,
  to: number,
  inverse: number,
  weights?: Float64Array,
): NumberStats {
  let count = 0;
  let min = Infinity;
  let max = -Infinity;
  let allWhole = true;
  let hasZero = false;
  let origin = 0;
  let weight = 0;
  let sum = 0;
  let squares = 0;
  for (let row = from; row < to; row++, at += cols) {
    const value = data[at];
    if (value !== value) continue;
    count++;
    if (value < min) min = value;
    if (value > max) max = value;
    if (value === 0) hasZero = true;
    if (allWhole && Math.floor(value) !== value) allWhole = false;
    if (weight === 0) origin = value;
    const own = weights ? weights[row] : 1;
    const offset = (value - origin) * inverse;
    weight += own;
    sum += own * offset;
    squares += own * offset * offset;
  }
  const shift = sum / weight || 0;
  const spread = Math.sqrt(Math.max(0, squares / weight - shift * shift) || 0) / inverse;
  return { count, min, max, allWhole, hasZero, weight, origin, shift: shift / inverse, spread };
}

/** One column, over the rows from `from` up to `to`. */
export function summariseColumn(
  { data, cols }: Omit<Matrix, 'rows'>,
  col: number,
  from: number,
  to: number,
  weights?: Float64Array,
): NumberStats {
  const stats = sumUp(data, from * cols + col, cols, from, to, 1, weights);
  const span = stats.max - stats.min;
  if (!(span > 0) || (span > 1e-100 && span < 1e100)) return stats;
  // Squares of such a range would overflow or vanish.
  return sumUp(
    data,
    from * cols + col,
    cols,
    from,
    to,
    2 ** -Math.max(-1000, Math.min(1023, Math.ceil(Math.log2(span)))),
    weights,
  );
}

export function summariseColumns(matrix: Matrix, weights?: Float64Array): NumberStats[] {
  const { rows, cols } = matrix;
  const stats = new Array<NumberStats>(cols).fill(NO_NUMBERS);
  const tile = Math.max(256, Math.floor(TILE_VALUES / cols));
  for (let from = 0; from < rows; from += tile) {
    const to = Math.min(rows, from + tile);
    for (let col = 0; col < cols; col++)
      stats[col] = mergeNumbers(stats[col], summariseColumn(matrix, col, from, to, weights));
  }
  return stats;
}

/** A column's first numbers, without its gaps. */
export function valuesOf({ data, rows, cols }: Matrix, col: number, most = rows): Float64Array {
  const values = new Float64Array(Math.min(rows, most));
  let count = 0;
  for (let at = col; at < rows * cols && count < values.length; at += cols) {
    if (data[at] === data[at]) values[count++] = data[at];
  }
  return values.subarray(0, count);
}

/** The value that has a share of the others below it. It reorders them. */
export function quantile(values: Float64Array, share: number): number {
  const at = Math.floor(share * values.length);
  quickselect(values as unknown as number[], at);
  return values[at];
}

/** The least value that has half of the weight at or below it. */
function weightedMedian(values: Float64Array, weights: Float64Array): number {
  const [sorted, total] = [values.slice().sort(), weights.reduce((sum, weight) => sum + weight)];
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    let below = 0;
    for (let at = 0; at < values.length; at++) below += values[at] <= sorted[middle] ? weights[at] : 0;
    if (2 * below >= total) high = middle;
    else low = middle + 1;
  }
  return sorted[low];
}

/** The two values in the middle of some, which it may reorder. They are the same one, unless the count is even. */
export function middleValues(values: Float64Array, weights?: Float64Array): number[] {
  if (values.length === 0) return [NaN, NaN];
  const above = weights ? weightedMedian(values, weights) : quantile(values, 0.5);
  if (weights || values.length % 2 === 1) return [above, above];
  let below = -Infinity;
  for (let at = 0; at < values.length / 2; at++) below = Math.max(below, values[at]);
  return [below, above];
}

export const halfway = ([below, above]: number[]): number =>
  below === above ? below : below / 2 + above / 2;

export const median = (values: Float64Array): number => halfway(middleValues(values));
