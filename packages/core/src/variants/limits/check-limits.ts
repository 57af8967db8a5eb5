// Refuses size limits that cannot be met, with the arithmetic.
import { KMeansError } from '../../errors';
import type { Job } from '../../job';
import { badOption } from '../../parse-options';
import { phrase } from '../../phrase';
import { isSparse } from '../../sparse/sparse-matrix';
import type { Limits } from './transport';

/** The assignment keeps figures for every pair of clusters. */
const MOST_CLUSTERS = 4096;

/** The rows × k² that take some ten minutes where most rows must move: from a balanced start, and from given centroids. */
const MOST_WORK = { seeded: 2 ** 40, given: 2 ** 32 };

/** `misplaced` is the share of the rows that the fit without limits has in the wrong place. */
export function checkWork({ dataset: { rows }, settings: { k, init } }: Job, misplaced: number): void {
  const isSeeded = typeof init === 'string';
  const most = isSeeded ? MOST_WORK.seeded : MOST_WORK.given;
  if (misplaced <= 1 / 2 || rows * k * k <= most) return;
  const alternative = isSeeded
    ? 'or widen the limits'
    : phrase`widen the limits, or leave ${{ option: 'init' }} out`;
  const message = phrase`These size limits would move ${Math.round(100 * misplaced)}% of ${rows} rows among ${k} clusters, which takes too long. Lower ${{ option: 'k' }} to ${Math.floor(Math.sqrt(most / rows))}, ${alternative}.`;
  throw new KMeansError('too-large', message, { option: 'k' });
}

export function checkLimits({ dataset: { rows, matrix }, settings: { k, minSize, maxSize } }: Job): Limits {
  const option = minSize === undefined ? 'maxSize' : 'minSize';
  if (minSize !== undefined && maxSize !== undefined && minSize > maxSize) {
    throw badOption('minSize', phrase`is ${minSize}, which is above ${{ option: 'maxSize' }}, ${maxSize}`);
  }
  if (minSize !== undefined && k * minSize > rows) {
    const sum = `${k} clusters × ${minSize} need ${k * minSize} rows, and the data has ${rows}`;
    throw badOption('minSize', `is too high: ${sum}. It can be at most ${Math.floor(rows / k)}`);
  }
  if (maxSize !== undefined && k * maxSize < rows) {
    const sum = `${k} clusters × ${maxSize} hold ${k * maxSize} rows, and the data has ${rows}`;
    throw badOption('maxSize', `is too low: ${sum}. It must be at least ${Math.ceil(rows / k)}`);
  }
  if (isSparse(matrix)) throw badOption(option, 'cannot be used with sparse rows. Pass them as dense rows');
  if (k > MOST_CLUSTERS) {
    throw new KMeansError(
      'too-large',
      phrase`${{ option }} allows a k of up to ${MOST_CLUSTERS}, not ${k}.`,
      {
        option,
      },
    );
  }
  const min = minSize ?? 1;
  return { min, max: Math.min(maxSize ?? rows, rows - (k - 1) * min) };
}
