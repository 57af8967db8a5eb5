// Decides, from their values and units, which columns of numbers need a logarithm or standardising.
import { meanOf, type NumberStats, quantile, summariseColumn } from '../stats/number-stats';
import type { TableStats } from '../stats/table-stats';
import { logOf } from './steps';

/** A column of numbers, as far as scaling goes. */
export interface Numeric extends NumberStats {
  name: string;
  /** The unit that its cells carried, if any. */
  unit?: string;
  /** Its numbers in the table's sample. */
  values: Float64Array;
}

/** The spreads of iris, all in centimetres, differ by 4.1; a ratio of 5 gives one column 25 times the say. */
const LIKE_RATIO = 5;
/** Whole numbers are mostly counts of different things, whose spreads are alike only by chance. */
const LIKE_RATIO_OF_COUNTS = 2.5;
/** From this many columns on, a few quiet ones, such as the corners of images, do not count. */
const MANY_COLUMNS = 32;
/** Fewer values than this show no shape. */
const FEWEST_VALUES = 20;

const UNIT = /[[(]([^\])]{1,12})[\])]\s*$|[_ ](mm|cm|m|km|g|kg|lbs?|s|ms|min|hours|days|years|usd|eur|pct)$/i;

function unitOf({ name, unit }: Numeric): string | undefined {
  const match = UNIT.exec(name);
  return (match?.[1] ?? match?.[2] ?? unit)?.toLowerCase();
}

/** The greatest of some positive figures over the one at a quantile of them. */
function ratioOf(figures: number[], at: number): number {
  const sorted = figures.filter((figure) => figure > 0).sort((a, b) => a - b);
  return sorted.length > 0 ? sorted[sorted.length - 1] / sorted[Math.floor(at * sorted.length)] : 1;
}

function differInUnits(columns: readonly Numeric[]): boolean {
  return new Set(columns.flatMap((column) => unitOf(column) ?? [])).size > 1;
}

/** Whether the columns are readings on one scale, as pixels, ratings and the values of an embedding are. */
export function areOneScale(columns: readonly Numeric[]): boolean {
  if (columns.length < 3 || differInUnits(columns)) return false;
  const ranges = columns.map(({ min, max }) => max - min);
  if (columns.length >= MANY_COLUMNS)
    return (
      ratioOf(
        columns.map(({ spread }) => spread),
        0.5,
      ) <= LIKE_RATIO || ratioOf(ranges, 0.5) <= 1.5
    );
  return (
    columns.every(({ allWhole, min, max }) => allWhole && min >= 0 && max <= 255) &&
    ratioOf(ranges, 0) <= 1.25
  );
}

/** Whether the columns' spreads are alike, and nothing says that their units differ. */
export function areComparable(columns: readonly Numeric[]): boolean {
  const areMeasures = columns.every(unitOf) || columns.every(({ allWhole }) => !allWhole);
  return (
    !differInUnits(columns) &&
    ratioOf(
      columns.map(({ spread }) => spread),
      0,
    ) <= (areMeasures ? LIKE_RATIO : LIKE_RATIO_OF_COUNTS)
  );
}

const momentsOf = (values: Float64Array, weights?: Float64Array): NumberStats =>
  summariseColumn({ data: values, cols: 1 }, 0, 0, values.length, weights);

/** The variation is the spread over the mean, which a far origin makes small. */
function shapeOf(values: Float64Array): { skewness: number; variation: number } {
  const moments = momentsOf(values);
  const [mean, { spread }] = [meanOf(moments), moments];
  let cubes = 0;
  for (let at = 0; at < values.length; at++) {
    const score = (values[at] - mean) / spread;
    cubes += score * score * score;
  }
  return { skewness: cubes / values.length, variation: spread / mean };
}

/** An amount spans a power of ten or more, and is seldom negative, as a refund is. */
function isAmount({ values, max }: Numeric): boolean {
  let [negatives, smallest] = [0, max];
  for (let at = 0; at < values.length; at++) {
    if (values[at] < 0) negatives++;
    else if (values[at] > 0 && values[at] < smallest) smallest = values[at];
  }
  return (
    values.length >= FEWEST_VALUES &&
    10 * negatives <= values.length &&
    max >= 10 * smallest &&
    values.some((value) => value > smallest && value < max)
  );
}

/** Longer than an exponential's, whose skewness is 2 and whose variation is 1. A pile of zeros is no tail. */
function hasLongTail({ values, min }: Numeric): boolean {
  const positive = min <= 0 ? values.filter((value) => value > 0) : values;
  const { skewness, variation } = shapeOf(positive.length >= FEWEST_VALUES ? positive : values);
  return skewness * variation > 2 && variation > 0.5;
}

/**
 * The amounts with a long tail. A milder skew is what a few clusters of coordinates give too, so it counts only
 * beside a long tail, which shows that the table is one of amounts.
 */
export function skewedAmong<Column extends Numeric>(columns: readonly Column[]): Column[] {
  const amounts = columns.filter(isAmount);
  const isLong = amounts.map(hasLongTail);
  if (!isLong.includes(true)) return [];
  return amounts.filter(({ values }, at) => {
    const { skewness, variation } = shapeOf(values);
    return isLong[at] || (skewness > 0.5 && variation > 0.9);
  });
}

/** What is added before the logarithm: a small amount in the column's own unit, so that 0 lies next to the small ones. */
export function shiftFor({ values, max }: Numeric): number {
  const positive = values.filter((value) => value > 0);
  return positive.length > 0 ? quantile(positive, 0.25) : max || 1;
}

/** The moments of an amount's logarithm, and the least that it may be divided by. */
export function loggedMoments(
  { columns, sample: { data, rows, cols }, sampleWeights }: TableStats,
  col: number,
  shift: number,
): { moments: NumberStats; leastScale: number } {
  const logs = new Float64Array(rows);
  for (let row = 0; row < rows; row++) logs[row] = logOf(data[row * cols + col], shift);
  const moments = momentsOf(logs, sampleWeights);
  if (!columns[col].hasZero) return { moments, leastScale: 0 };
  // Standardised, a rare amount would take over as a rare flag would. Having any counts as if half the rows had.
  const none = logOf(0, shift);
  for (let row = 0; row < rows; row++) logs[row] = data[row * cols + col] === 0 ? NaN : logs[row] - none;
  const held = momentsOf(logs, sampleWeights);
  return { moments, leastScale: 2 * held.weight < moments.weight ? meanOf(held) / 2 : 0 };
}
