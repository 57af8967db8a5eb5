// Tells whether a first row that holds numbers is a header all the same: of years, times or wavelengths, or pandas's 0, 1, 2.
import { isGap, cellText, type Cell } from '../cells';
import { looksNumeric, parseNumber } from '../numbers';

/** `unclear` is to be refused. The two that are `likely` are guesses, to be noted. */
export type FirstRow = 'names' | 'likely names' | 'likely data' | 'data' | 'unclear';

/** Two numbers are in order by chance. */
const LEAST_SERIES = 3;
/** A few rows show nothing of what a column is like. */
const LEAST_BODY = 3;

/** 1 if the values rise, −1 if they fall, and else 0. */
function trendOf(values: readonly number[]): number {
  const trend = Math.sign(values[1] - values[0]);
  return values.every((value, at) => at === 0 || Math.sign(value - values[at - 1]) === trend)
    ? trend || 0
    : 0;
}

/** Whether the value lies further from all the others than they lie from each other. */
function liesApart(value: number, others: readonly number[]): boolean {
  const known = others.filter((other) => !Number.isNaN(other));
  const [low, high] = [Math.min(...known), Math.max(...known)];
  return value < low - (high - low) || value > high + (high - low);
}

/** Names that are measures, such as times, come in order, and are unlike the values under them. */
function asMeasures(values: readonly number[], columns: readonly number[][], hasLabel: boolean): FirstRow {
  const rows = columns[0].map((_, row) => columns.map((column) => column[row]));
  if (rows.length < LEAST_BODY || values.length < 2) return 'data';
  const isApart = values.every((value, at) => liesApart(value, columns[at]));
  const fractions = rows.flat().filter((value) => value % 1).length;
  const isWholeOverFractions = values.every(Number.isInteger) && 2 * fractions > rows.length * values.length;
  const trend = values.length >= LEAST_SERIES ? trendOf(values) : 0;
  if (trend === 0)
    return isApart || (isWholeOverFractions && values.length >= LEAST_SERIES) ? 'likely data' : 'data';
  const isOwnTrend = 2 * rows.filter((row) => trendOf(row) === trend).length <= rows.length;
  const signs = [isApart, isWholeOverFractions, isOwnTrend && (hasLabel || values.length > 2 * LEAST_SERIES)];
  const count = signs.filter(Boolean).length;
  return count > 1 ? 'likely names' : count > 0 ? 'likely data' : 'data';
}

/** Both `row` and `body` hold only the cells of the numeric columns. `hasLabel` says that the table has others. */
export function judgeFirstRow(
  row: readonly Cell[],
  body: readonly (readonly Cell[])[],
  hasLabel: boolean,
): FirstRow {
  const named = row.flatMap((cell, col) =>
    looksNumeric(cell) ? { col, value: parseNumber(cell, '.') } : [],
  );
  const values = named.map(({ value }) => value);
  const words = row.filter((cell) => !looksNumeric(cell) && !isGap(cell)).length;
  const isSeries = trendOf(values) > 0 && named.every(({ col }) => /^\d+$/.test(cellText(row[col]).trim()));
  if (words > 0) return words > named.length || isSeries ? 'names' : 'unclear';
  if (body.length === 0 || named.length === 0) return 'data';

  const columns = named.map(({ col }) => body.map((other) => parseNumber(other[col], undefined)));
  const counts = isSeries && values.every((value, at) => value === at);
  const areYears = isSeries && values.every((value) => value >= 1900 && value <= 2100);
  if (!counts && !areYears) return asMeasures(values, columns, hasLabel);
  const slack = areYears ? 100 : 1;
  const fitsIn = values.every(
    (value, at) =>
      columns[at].some((other) => other <= value + slack) &&
      columns[at].some((other) => other >= value - slack),
  );
  if (!fitsIn) return 'names';
  // Whole numbers over fractions stand out, though two of them may be chance.
  if (!counts || !columns.some((column) => column.some((value) => value % 1))) return 'likely data';
  return named.length > 2 ? 'names' : 'unclear';
}
