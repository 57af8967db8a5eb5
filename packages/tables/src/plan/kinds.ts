// Tells what each column that is a feature holds, which decides how it is prepared.
import { flagOf } from '../cells';
import { limits } from '../limits';
import { valuesOf } from '../stats/number-stats';
import type { ColumnStats, TableStats } from '../stats/table-stats';
import { wordsOf } from './identifiers';
import type { ColumnKind } from './options';
import { areOneScale, type Numeric, skewedAmong } from './scaling';

const LATITUDE = /(?:^| )lat(?:itude)?(?: |$)/;
/** "Long" is also an adjective, so it counts only as a last word. */
const LONGITUDE = /(?:^| )(?:(?:lon|lng|longitude)(?: |$)|long$)/;

/** Whether every cell is 0, 1, true, false, yes or no. */
export function isFlag({ count, words, min, max, allWhole, levels }: ColumnStats): boolean {
  return (
    (count === 0 ? words > 0 : allWhole && min >= 0 && max <= 1) &&
    levels.every((level) => flagOf(level) !== undefined)
  );
}

export const numericOf = (stats: TableStats, col: number): Numeric & { col: number } => ({
  ...stats.columns[col],
  col,
  values: valuesOf(stats.sample, col),
});

/** The kinds that a column's values allow. */
export function kindsFor(column: ColumnStats): ColumnKind[] {
  const { count, words, min, max, vector, levels } = column;
  const isNumeric = count > 0 && words === 0;
  if (vector !== undefined) return isNumeric ? ['vector'] : [];
  const allowed: Record<ColumnKind, boolean> = {
    number: isNumeric,
    amount: isNumeric && max > 0,
    flag: isFlag(column),
    category: levels.length > 0 ? levels.length <= limits.categories : count > 0 && column.allWhole,
    latitude: isNumeric && min >= -90 && max <= 90,
    longitude: isNumeric && min >= -180 && max <= 360,
    vector: false,
  };
  return (Object.keys(allowed) as ColumnKind[]).filter((kind) => allowed[kind]);
}

/**
 * Adds to `kinds` those of the features that have none yet. Amounts and places are told only if `isAuto`.
 * Latitudes and longitudes go in pairs, in order.
 */
export function tellKinds(
  stats: TableStats,
  cols: readonly number[],
  kinds: Map<number, ColumnKind>,
  isAuto: boolean,
): void {
  const open = (): number[] => cols.filter((col) => !kinds.has(col));
  for (const col of open()) if (stats.columns[col].vector !== undefined) kinds.set(col, 'vector');
  const named = (kind: ColumnKind, name: RegExp): number[] =>
    cols.filter(
      (col) =>
        kinds.get(col) === kind ||
        (isAuto &&
          !kinds.has(col) &&
          name.test(wordsOf(stats.columns[col].name)) &&
          kindsFor(stats.columns[col]).includes(kind)),
    );
  const [latitudes, longitudes] = [named('latitude', LATITUDE), named('longitude', LONGITUDE)];
  latitudes
    .slice(0, longitudes.length)
    .forEach(
      (col, at) => col !== longitudes[at] && kinds.set(col, 'latitude').set(longitudes[at], 'longitude'),
    );
  for (const col of open()) if (isFlag(stats.columns[col])) kinds.set(col, 'flag');
  const numbers = isAuto ? open().map((col) => numericOf(stats, col)) : [];
  for (const { col } of areOneScale(numbers) ? [] : skewedAmong(numbers)) kinds.set(col, 'amount');
  for (const col of open()) kinds.set(col, 'number');
}
