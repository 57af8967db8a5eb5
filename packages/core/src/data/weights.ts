// Checks the caller's row weights.
import { describe, KMeansError } from '../errors';

const WEIGHT_RANGE = 1e30;

export function toWeights(weights: ArrayLike<number>, rows: number): Float64Array {
  const refuse = (fault: string, row?: number): KMeansError =>
    new KMeansError('invalid-option', `Option weights ${fault}.`, { option: 'weights', row });
  if (weights.length !== rows) throw refuse(`has ${weights.length} values for ${rows} rows`);
  const copy = new Float64Array(rows);
  let heaviest = 0;
  for (let row = 0; row < rows; row++) {
    const weight = weights[row];
    if (typeof weight !== 'number' || !(weight >= 0 && weight <= WEIGHT_RANGE)) {
      throw refuse(`must be numbers from 0 to ${WEIGHT_RANGE}, but row ${row} has ${describe(weight)}`, row);
    }
    copy[row] = weight;
    heaviest = Math.max(heaviest, weight);
  }
  if (heaviest < 1 / WEIGHT_RANGE) throw refuse(`needs at least one weight of ${1 / WEIGHT_RANGE} or more`);
  return copy;
}
