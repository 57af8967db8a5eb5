// Cosine is Euclidean K-means on unit rows, where ‖x − c‖² = 2 (1 − cos), so backends never see a metric.
import { KMeansError } from '../errors';
import { phrase } from '../phrase';
import { badCell, type DenseMatrix, type NumericArray } from './matrix';

export const METRICS = ['euclidean', 'cosine'] as const;
export type Metric = (typeof METRICS)[number];

/** What a squared distance is multiplied by to give the inertia that callers see. */
export function inertiaScale(metric: Metric): number {
  return metric === 'cosine' ? 0.5 : 1;
}

/** Turns squared distances, in place, into those that callers see: Euclidean, or 1 − cos. */
export function distancesFrom(squares: Float64Array, metric: Metric): Float64Array {
  const scale = inertiaScale(metric);
  if (metric === 'cosine') for (let at = 0; at < squares.length; at++) squares[at] *= scale;
  else for (let at = 0; at < squares.length; at++) squares[at] = Math.sqrt(squares[at]);
  return squares;
}

function sumOfSquares(values: NumericArray, start: number, end: number, scale: number): number {
  let sum = 0;
  for (let at = start; at < end; at++) sum += values[at] * scale * (values[at] * scale);
  return sum;
}

/** Writes `source[start..end]` at unit length to the same place in `target`; false if it has no direction. */
export function normalize(source: NumericArray, start: number, end: number, target: NumericArray): boolean {
  let scale = 1;
  let squares = sumOfSquares(source, start, end, scale);
  if (squares < 2 ** -900 || squares === Infinity) {
    scale = squares === Infinity ? 2 ** -600 : 2 ** 600;
    squares = sumOfSquares(source, start, end, scale);
  }
  if (!(squares > 0 && squares < Infinity)) return false;
  const length = Math.sqrt(squares);
  for (let at = start; at < end; at++) target[at] = (source[at] * scale) / length;
  return true;
}

export function noDirection(row: number, name = 'data'): KMeansError {
  const message = phrase`${{ row }} of the ${name} is all zeros, so it has no direction for the cosine metric.`;
  return new KMeansError('invalid-data', message, { row, reason: 'no-direction' });
}

/** A copy with every row at unit length. Float32 stays float32, so that memory does not double. */
export function unitRows({ data, rows, cols }: DenseMatrix, name = 'data'): DenseMatrix {
  const unit = data instanceof Float32Array ? new Float32Array(data.length) : new Float64Array(data.length);
  for (let row = 0; row < rows; row++) {
    if (normalize(data, row * cols, (row + 1) * cols, unit)) continue;
    const column = data.subarray(row * cols, (row + 1) * cols).findIndex((value) => !Number.isFinite(value));
    if (column >= 0) throw badCell(data[row * cols + column], row, column, name);
    throw noDirection(row, name);
  }
  return { data: unit, rows, cols };
}
