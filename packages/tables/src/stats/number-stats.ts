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

/** One column, over the rows from `from` up to `to`. */
export function summariseColumn(
  { data, cols }: Omit<Matrix, 'rows'>,
  col: number,
  from: number,
  to: number,
  weights?: Float64Array,
): NumberStats {
  let count = 0;
  let min = Infinity;
  let max = -Infinity;
  let allWhole = true;
  let hasZero = false;
  let origin = NaN;
  for (let row = from, at = from * cols + col; row < to; row++, at += cols) {
    const value = data[at];
    if (value !== value) continue;
    count++;
    if (value < min) min = value;
    if (value > max) max = value;
    if (value === 0) hasZero = true;
    if (allWhole && Math.floor(value) !== value) allWhole = false;
    if (origin !== origin && (!weights || weights[row] > 0)) origin = value;
  }
  if (origin !== origin) return { ...NO_NUMBERS, count, min, max, allWhole, hasZero };
  // Sums about one of the values, in units of their range, neither overflow nor lose anything to a large offset.
  const inverse = 2 ** -Math.max(-1000, Math.ceil(Math.log2(max - min || 1)));
  let weight = 0;
  let sum = 0;
  let squares = 0;
  for (let row = from, at = from * cols + col; row < to; row++, at += cols) {
    const offset = (data[at] - origin) * inverse;
    if (offset !== offset) continue;
    const own = weights ? weights[row] : 1;
    weight += own;
    sum += own * offset;
    squares += own * offset * offset;
  }
  const spread = Math.sqrt(Math.max(0, squares / weight - (sum / weight) ** 2)) / inverse;
  return { count, min, max, allWhole, hasZero, weight, origin, shift: sum / weight / inverse, spread };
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

/** The median of some values, which it may reorder; NaN if there are none. */
export function median(values: Float64Array, weights?: Float64Array): number {
  if (values.length === 0) return NaN;
  if (weights) return weightedMedian(values, weights);
  const middle = values.length >> 1;
  quantile(values, 0.5);
  if (values.length % 2 === 1) return values[middle];
  let below = -Infinity;
  for (let at = 0; at < middle; at++) below = Math.max(below, values[at]);
  return below / 2 + values[middle] / 2;
}
