// A centred, rescaled float32 copy of the rows, for devices without float64, and its error bound.
import type { DenseMatrix, NumericArray } from '../data/matrix';
import { KMeansError } from '../errors';
import { powerOfTwoAbove } from '../exact/power-of-two';
import type { TileError } from './device';

/**
 * A value v of column j is copied as (v − origin[j]) / unit. Rows then lie within ±2^31, so squares neither
 * overflow nor, at any spread that float64 can tell from the offset, underflow.
 */
export interface Float32Frame {
  readonly origin: Float64Array;
  /** A power of two. */
  readonly unit: number;
  /**
   * With X and C a row and a centroid in the frame, and t = ‖x‖² + ‖c‖² − 2 x·c worked out in float32 from
   * their copies, in any order: |t − ‖X − C‖²| ≤ rounding × (‖X‖ + ‖C‖)² + `FLOAT32_FLOOR`.
   *
   * Let R = ‖X‖ + ‖C‖, and u = 2^−23, the most that one operation can be off in any rounding mode.
   * Copying moves the two points by at most uR, and so the square by at most 2uR² + u²R². No term of t passes
   * through more than cols + 3 roundings, and the terms' magnitudes add up to at most R². Together that is
   * under nu / (1 − nu) × R² for n = cols + 6 (Higham, "Accuracy and stability of numerical algorithms",
   * lemma 3.1). Ten more in n leave room for a kernel to work the bound itself out in float32.
   */
  readonly rounding: number;
}

/** Covers values that a device flushes to zero, and squares that underflow in float64. */
export const FLOAT32_FLOOR = 2 ** -100;
/** A copy is clamped to this size. That only brings a centroid nearer to every row. */
export const FLOAT32_LARGEST = 2 ** 50;
/** The squared distance to a clamped centroid is well above this. */
export const FLOAT32_SATURATION = 2 ** 90;

const MOST_COLUMNS = 2 ** 18;
const SMALLEST_UNIT = 2 ** -440;
const SAMPLED_ROWS = 255;

/** The median of a few rows: unlike the mean, it stays among the rows when there are outliers. */
function middleOf({ data, rows, cols }: DenseMatrix): Float64Array {
  const sample = new Float64Array(Math.min(rows, SAMPLED_ROWS));
  return new Float64Array(cols).map((_, column) => {
    for (let index = 0; index < sample.length; index++)
      sample[index] = data[Math.floor((index * rows) / sample.length) * cols + column];
    return sample.sort()[sample.length >> 1];
  });
}

/** `largest` is no less than any magnitude in the matrix. */
export function float32Frame(matrix: DenseMatrix, largest: number): Float32Frame {
  if (matrix.cols > MOST_COLUMNS) {
    const message = `The data has ${matrix.cols} columns, and a float32 backend takes at most ${MOST_COLUMNS}.`;
    throw new KMeansError('too-large', message);
  }
  const steps = (matrix.cols + 16) * 2 ** -23;
  return {
    origin: middleOf(matrix),
    unit: Math.max(powerOfTwoAbove(largest) / 2 ** 30, SMALLEST_UNIT),
    rounding: steps / (1 - steps),
  };
}

/** Copies rows or centroids into the frame. Each is followed by two more values: its squared norm, and 1. */
export function float32Copy({ origin, unit }: Float32Frame, values: NumericArray): Float32Array {
  const cols = origin.length;
  const perUnit = 1 / unit;
  const copy = new Float32Array((values.length / cols) * (cols + 2));
  for (let from = 0, to = 0; from < values.length; from += cols, to += cols + 2) {
    let norm = 0;
    for (let column = 0; column < cols; column++) {
      let value = Math.fround((values[from + column] - origin[column]) * perUnit);
      if (Math.abs(value) > FLOAT32_LARGEST) value = Math.sign(value) * FLOAT32_LARGEST;
      copy[to + column] = value;
      norm += value * value;
    }
    copy[to + cols] = norm;
    copy[to + cols + 1] = 1;
  }
  return copy;
}

/**
 * The frame's bound for tiles made from `copy`, the `float32Copy` of the rows. With D = ‖X − C‖,
 * ‖C‖ ≤ ‖X‖ + D, so R² ≤ (2‖X‖ + D)² ≤ 6‖X‖² + 3D².
 */
export function float32Error({ origin, unit, rounding }: Float32Frame, copy: Float32Array): TileError {
  const cols = origin.length;
  const scale = unit * unit;
  const absolute = new Float64Array(copy.length / (cols + 2));
  for (let row = 0; row < absolute.length; row++)
    absolute[row] = (6 * rounding * copy[row * (cols + 2) + cols] + FLOAT32_FLOOR) * scale;
  return { relative: 3 * rounding, absolute, scale, saturation: FLOAT32_SATURATION };
}
