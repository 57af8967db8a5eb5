// The range of values in which squared distances, and their totals, neither overflow nor vanish.
import { KMeansError } from '../errors';
import { phrase } from '../phrase';
import { badCell, type DenseMatrix } from './matrix';

export const LARGEST_VALUE = 1e120;
const SMALLEST_SCALE = 1e-120;

export function outOfRange(value: number, row: number, column: number, name: string): KMeansError {
  const message = phrase`${{ row }}, ${{ column }} of the ${name} is ${value}, outside the supported range of ±${LARGEST_VALUE}. Rescale it.`;
  return new KMeansError('invalid-data', message, { row, column, reason: 'out-of-range', params: { value } });
}

/** Names the first cell that is out of range. `largest` is the largest magnitude, or NaN. */
export function checkRange({ data, cols }: DenseMatrix, largest: number, name = 'data'): void {
  if (largest <= LARGEST_VALUE) return;
  const at = data.findIndex((value) => !(Math.abs(value) <= LARGEST_VALUE));
  const [row, column] = [Math.floor(at / cols), at % cols];
  if (!Number.isFinite(data[at])) throw badCell(data[at], row, column, name);
  throw outOfRange(data[at], row, column, name);
}

export function checkScale(largest: number): void {
  if (largest === 0 || largest >= SMALLEST_SCALE) return;
  const message = `The largest value is ${largest}, below the supported range: it must be at least ${SMALLEST_SCALE}. Rescale the data.`;
  throw new KMeansError('invalid-data', message);
}
