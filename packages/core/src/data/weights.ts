// Checks the caller's row weights.
import { describe } from '../errors';
import { badOption } from '../parse-options';
import { phrase } from '../phrase';

const WEIGHT_RANGE = 1e30;

export function toWeights(weights: ArrayLike<number>, rows: number): Float64Array {
  if (weights.length !== rows) throw badOption('weights', `has ${weights.length} values for ${rows} rows`);
  const copy = new Float64Array(rows);
  let heaviest = 0;
  for (let row = 0; row < rows; row++) {
    const weight = weights[row];
    if (typeof weight !== 'number' || !(weight >= 0 && weight <= WEIGHT_RANGE)) {
      throw badOption(
        'weights',
        phrase`must be numbers from 0 to ${WEIGHT_RANGE}, but ${{ row }} has ${describe(weight)}`,
        { row },
      );
    }
    copy[row] = weight;
    heaviest = Math.max(heaviest, weight);
  }
  if (heaviest < 1 / WEIGHT_RANGE)
    throw badOption('weights', `needs at least one weight of ${1 / WEIGHT_RANGE} or more`);
  return copy;
}
