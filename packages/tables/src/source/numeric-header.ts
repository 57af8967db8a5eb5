// Tells whether a first row that holds numbers is a header all the same: of years, or pandas's 0, 1, 2.
import { isGap, cellText, type Cell } from '../cells';
import { looksNumeric, parseNumber } from '../numbers';

/** Undefined if it could be either. Both `row` and `body` hold only the cells of the numeric columns. */
export function namesColumns(row: readonly Cell[], body: readonly (readonly Cell[])[]): boolean | undefined {
  const named = row.flatMap((cell, col) =>
    looksNumeric(cell) ? { col, value: parseNumber(cell, '.') } : [],
  );
  const words = row.filter((cell) => !looksNumeric(cell) && !isGap(cell)).length;
  const isSeries =
    named.length > 1 &&
    named.every(
      ({ col, value }, at) =>
        /^\d+$/.test(cellText(row[col]).trim()) && (at === 0 || value > named[at - 1].value),
    );
  if (words > 0) return words > named.length || isSeries ? true : undefined;

  const counts = isSeries && named.every(({ value }, at) => value === at);
  const areYears = isSeries && named.every(({ value }) => value >= 1900 && value <= 2100);
  if (body.length === 0 || !(counts || areYears)) return false;
  const slack = areYears ? 100 : 1;
  const columns = named.map(({ col }) => body.map((other) => parseNumber(other[col], undefined)));
  const fitsIn = named.every(
    ({ value }, at) =>
      columns[at].some((other) => other <= value + slack) &&
      columns[at].some((other) => other >= value - slack),
  );
  if (!fitsIn) return true;
  // Whole numbers over fractions stand out, though two of them may be chance.
  if (!counts || !columns.some((values) => values.some((value) => value % 1))) return false;
  return named.length > 2 ? true : undefined;
}
