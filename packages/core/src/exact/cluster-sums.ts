// Reads and writes the table of exact per-cluster sums that backends return.
import type { NumericArray } from '../data/matrix';
import { addParts, type SumGrid } from './sum-grid';

/** 2^27 + 1: it splits a float64 into two halves whose products are exact (Dekker, 1971). */
const HALF_SPLITTER = 134217729;

/** `a × b` less its rounded `product`. */
export function productError(a: number, b: number, product: number): number {
  const aHigh = a * HALF_SPLITTER - (a * HALF_SPLITTER - a);
  const bHigh = b * HALF_SPLITTER - (b * HALF_SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/**
 * The table has `stride` numbers per cluster: its number of rows, the parts of its weight, then, for each
 * part, `cols` sums of weight × value. Tables on one grid merge by plain addition.
 */
export class SumLayout {
  readonly stride: number;
  readonly valuesOffset: number;

  constructor(
    readonly grid: SumGrid,
    readonly cols: number,
  ) {
    this.valuesOffset = grid.weights.length + 2;
    this.stride = this.valuesOffset + (grid.values.length + 1) * cols;
  }

  /** Adds the row that starts at `values[start]` to a cluster, or with `sign` −1 takes it out. */
  add(
    sums: Float64Array,
    cluster: number,
    values: NumericArray,
    start: number,
    weight: number,
    sign: number,
  ): void {
    const { grid, cols } = this;
    const base = cluster * this.stride;
    sums[base] += sign;
    addParts(sign * weight, grid.weights, sums, base + 1, 1);
    const at = base + this.valuesOffset;
    const factor = sign * weight;
    if (grid.values.length > 1) {
      for (let column = 0; column < cols; column++)
        addParts(factor * values[start + column], grid.values, sums, at + column, cols);
      return;
    }
    // One part and two parts are common enough to spell out. With one, the splitter is 0 and there is no rest.
    const splitter = grid.values[0] ?? 0;
    const rests = at + grid.values.length * cols;
    for (let column = 0; column < cols; column++) {
      const value = factor * values[start + column];
      const part = value + splitter - splitter;
      sums[at + column] += part;
      sums[rests + column] += value - part;
    }
  }

  size(sums: Float64Array, cluster: number): number {
    return sums[cluster * this.stride];
  }

  weight(sums: Float64Array, cluster: number): number {
    let weight = 0;
    for (let part = 1; part < this.valuesOffset; part++) weight += sums[cluster * this.stride + part];
    return weight;
  }

  /** Writes a cluster's mean to `target`, from `start`. The mean of equal rows is that row, to the last bit. */
  mean(sums: Float64Array, cluster: number, target: Float64Array, start: number): void {
    const { cols } = this;
    const weight = this.weight(sums, cluster);
    const parts = this.grid.values.length + 1;
    const base = cluster * this.stride + this.valuesOffset;
    if (parts === 1) {
      for (let column = 0; column < cols; column++) target[start + column] = sums[base + column] / weight;
      return;
    }
    for (let column = 0; column < cols; column++) {
      let sum = sums[base + column];
      let lost = 0;
      for (let part = 1; part < parts; part++) {
        const term = sums[base + part * cols + column];
        const next = sum + term;
        const added = next - sum;
        lost += sum - (next - added) + (term - added);
        sum = next;
      }
      // Dividing the rounded sum would round twice, so the quotient is corrected by its exact remainder.
      const quotient = sum / weight;
      const product = quotient * weight;
      const remainder = sum - product - productError(quotient, weight, product) + lost;
      target[start + column] = quotient + remainder / weight;
    }
  }
}
