// The distinct values of one column in ascending order, and the mean and weight of any run of them.
import { pickRows } from '../data/matrix';

/** Each prefix has a sum and a weight, each followed by the part that rounding took from it. */
const SUM = 0;
const WEIGHT = 2;
const STRIDE = 4;

/** Knuth's two-sum, from the prefix before. A plain sum would lose the small values that follow a large one. */
function accumulate(prefixes: Float64Array, at: number, term: number): void {
  const before = prefixes[at - STRIDE];
  const sum = before + term;
  const taken = sum - before;
  prefixes[at] = sum;
  prefixes[at + 1] = prefixes[at + 1 - STRIDE] + (before - (sum - taken) + (term - taken));
}

function placeOf(sorted: Float64Array, value: number): number {
  let low = 0;
  for (let high = sorted.length - 1; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** It may reorder `values`. Rows of no weight are left out. */
export function sortColumn(values: Float64Array, weights?: Float64Array): SortedColumn {
  const sorted = (weights ? values.filter((_, row) => weights[row] > 0) : values).sort();
  const totals = new Float64Array(sorted.length);
  let length = 0;
  for (let at = 0; at < sorted.length; at++) {
    if (at === 0 || sorted[at] !== sorted[length - 1]) sorted[length++] = sorted[at];
    if (!weights) totals[length - 1]++;
  }
  const distinct = sorted.subarray(0, length);
  weights?.forEach((weight, row) => (totals[placeOf(distinct, values[row])] += weight));
  const prefixes = new Float64Array((length + 1) * STRIDE);
  for (let at = 0; at < length; at++) {
    accumulate(prefixes, (at + 1) * STRIDE + SUM, totals[at] * distinct[at]);
    accumulate(prefixes, (at + 1) * STRIDE + WEIGHT, totals[at]);
  }
  return new SortedColumn(prefixes);
}

/** A run is given by its first place and the place after its last. */
export class SortedColumn {
  readonly length: number;

  constructor(private readonly prefixes: Float64Array) {
    this.length = prefixes.length / STRIDE - 1;
  }

  /** The column with runs as its values, each about 1 / `bins` of its length or of its range, whichever is less. */
  binned(bins: number): SortedColumn {
    const { length, prefixes } = this;
    const width = (this.mean(length - 1, length) - this.mean(0, 1)) / bins;
    const kept = [0];
    const divide = (start: number, end: number): void => {
      const isWide = this.mean(end - 1, end) - this.mean(start, start + 1) > width;
      if (end - start === 1 || (!isWide && end - start <= length / bins)) return void kept.push(end);
      divide(start, (start + end) >>> 1);
      divide((start + end) >>> 1, end);
    };
    divide(0, length);
    return new SortedColumn(pickRows(prefixes, STRIDE, kept));
  }

  mean(start: number, end: number): number {
    return this.total(SUM, start, end) / this.total(WEIGHT, start, end);
  }

  /** How much more the runs before and from `middle` cost together than apart (Ward). Nothing if one is empty. */
  mergeCost(start: number, middle: number, end: number): number {
    // Spelt out, since nearly all the time goes here.
    const { prefixes } = this;
    const a = start * STRIDE;
    const b = middle * STRIDE;
    const c = end * STRIDE;
    const left = prefixes[b + 2] - prefixes[a + 2] + (prefixes[b + 3] - prefixes[a + 3]);
    const right = prefixes[c + 2] - prefixes[b + 2] + (prefixes[c + 3] - prefixes[b + 3]);
    const gap =
      (prefixes[c] - prefixes[b] + (prefixes[c + 1] - prefixes[b + 1])) / right -
      (prefixes[b] - prefixes[a] + (prefixes[b + 1] - prefixes[a + 1])) / left;
    return gap * gap * left * (right / (left + right)) || 0;
  }

  /** The weighted squares about their means, of the runs between these bounds. */
  cost(bounds: readonly number[]): number {
    let total = 0;
    for (let run = 1; run < bounds.length; run++) {
      for (let start = bounds[run - 1], at = start + 1; at < bounds[run]; at++)
        total += this.mergeCost(start, at, at + 1);
    }
    return total;
  }

  private total(field: number, start: number, end: number): number {
    const { prefixes } = this;
    const from = start * STRIDE + field;
    const to = end * STRIDE + field;
    return prefixes[to] - prefixes[from] + (prefixes[to + 1] - prefixes[from + 1]);
  }
}
