// Tells the numbers that only name, date or label a row from those that measure it.
import type { ColumnStats } from '../stats/table-stats';

/** The last word of a name, or "id" as its first. */
const ID_NAME =
  /(?:^| )(?:ids?|uid|uuid|guid|sku|ean|upc|isbn|ssn|zip|zipcode|postcode|fips|phone|(?:zip|postal) code)(?: ?\d)?$|^id |^(?:unnamed|index level) 0$/;
/** These name an id only when the numbers never repeat: "children no" is a measure. */
const NUMBER_NAME = /(?:^| )(?:no|nr|number|key|code|index)$/;
/** Unix seconds from 2001 to 2039. */
const [EARLIEST, LATEST] = [1e9, 2.2e9];
/** A spreadsheet's serial days from 2001 to 2039. Amounts seldom keep to so narrow a band, and are often round. */
const [FIRST_DAY, LAST_DAY] = [36_892, 51_135];
const FEWEST_COUNTING_FIRST = 5;
const FEWEST_COUNTING = 20;
/** Fewer whole numbers than this, such as heights or ages, may each come once by chance. */
const SURELY_COUNTING = 200;
/** How many of a column's sampled numbers are looked at. */
export const SAMPLE_SIZE = 2000;

/** "CustomerID" and "customer_id" are both "customer id". */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('#', ' no ')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

export const hasIdName = ({ name }: ColumnStats): boolean => ID_NAME.test(wordsOf(name));

const areRound = (values: Float64Array): boolean =>
  2 * values.filter((value) => value % 10 === 0).length >= values.length;

const areDistinct = (values: Float64Array): boolean => new Set(values).size === values.length;

/** Whether a column of numbers is an id, by its name or its spelling. `sample` holds some of its numbers, in order. */
export function isId(column: ColumnStats, sample: Float64Array): boolean {
  const { name, min, max, allWhole, isIndex, zeroPadded } = column;
  if (!allWhole || min < 0) return false;
  if (isIndex || hasIdName(column) || (zeroPadded && max >= 100)) return true;
  if (NUMBER_NAME.test(wordsOf(name)) && areDistinct(sample)) return true;
  // Card numbers have 15 to 22 digits, all about as many. Phone and account numbers have as many, and are not round.
  if (min > 1e14) return max < Math.min(1e22, 100 * min);
  const isEven =
    min >= LATEST && String(min).length === String(max).length && sample.length >= FEWEST_COUNTING;
  return isEven && !isNumericDate(column, sample) && !areRound(sample);
}

/** Whether a column numbers the rows, whatever it is called: no repeats, and few numbers skipped. */
export function countsRows(
  { count, min, max, allWhole }: ColumnStats,
  sample: Float64Array,
  isFirst: boolean,
): boolean {
  if (!allWhole || min < 0 || !(isFirst || min <= 1 || count >= SURELY_COUNTING)) return false;
  const span = max - min + 1;
  const rises = sample.every((value, at) => at === 0 || value > sample[at - 1]);
  if (rises && span === count) return count >= (isFirst ? FEWEST_COUNTING_FIRST : FEWEST_COUNTING / 2);
  const isDense = span >= count && span <= (rises && isFirst ? 2 : 1.1) * count;
  return isDense && count >= (rises || min <= 1 ? FEWEST_COUNTING : SURELY_COUNTING) && areDistinct(sample);
}

function isCalendarDay(value: number): boolean {
  const [month, day] = [Math.floor(value / 100) % 100, value % 100];
  return Number.isInteger(value) && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

/** Whether a column of numbers holds dates: yyyymmdd, serial days, or Unix seconds or milliseconds. */
export function isNumericDate({ min, max, allWhole }: ColumnStats, sample: Float64Array): boolean {
  if (sample.length < FEWEST_COUNTING_FIRST) return false;
  if (min >= 1.9e7 && max <= 2.11e7) return sample.every(isCalendarDay);
  if (min >= FIRST_DAY && max <= LAST_DAY)
    return allWhole && sample.length >= FEWEST_COUNTING && !areRound(sample);
  // Times that are all within seconds of each other are readings on a large offset.
  return [1, 1000].some((tick) => min >= tick * EARLIEST && max <= tick * LATEST && max - min > tick / 10);
}

/** Whether two neighbours are the `cluster` and `distance` that a labelled file ends in. */
export function areLabels(first: ColumnStats | undefined, second: ColumnStats | undefined): boolean {
  return (
    /^cluster(?:_\d+)?$/i.test(first?.name ?? '') &&
    /^distance(?:_\d+)?$/i.test(second?.name ?? '') &&
    !!first?.allWhole
  );
}
