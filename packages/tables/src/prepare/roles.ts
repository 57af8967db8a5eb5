// Decides which columns are features, and why the others are set aside.
import { counted, fold, listed, looksLikeDate, quoted } from '../cells';
import { optionError } from '../errors';
import { isAmbiguous, looksNumeric } from '../numbers';
import type { Column, Table } from '../table';
import { signOf, splitUnit } from '../units';
import { countsRows, isNamedId, isNumericDate, SAMPLE_SIZE } from './identifiers';
import type { PrepareOptions } from './options';
import { rangesOf, valuesOf, type Matrix, type Range } from './statistics';

export type AsideReason = 'id' | 'text' | 'date' | 'constant' | 'empty' | 'excluded' | 'not chosen';

/** What becomes of a column. */
export interface ColumnVerdict {
  name: string;
  role: 'feature' | 'categorical' | 'weights' | 'aside';
  /** Why it is set aside. */
  reason?: AsideReason;
  /** Why it cannot be read as numbers. Using it as a feature is an error with this message. */
  problem?: string;
}

/** A few spellings, such as "unknown", among numbers are strays. Many make the column text. */
const MOST_STRAY_SPELLINGS = 5;

export function cellsOf({ numbers, rows, columns }: Table): Matrix {
  return { data: numbers, rows, cols: columns.length };
}

/** The range of each of a table's columns, worked out once. */
export function columnRanges(table: Table): Range[] {
  return (table.ranges ??= rangesOf(cellsOf(table)));
}

const unitOf = (text: string): string | undefined =>
  looksNumeric(text) ? signOf(text) : splitUnit(text)?.unit;

/** Names the first cell that keeps a column from being read as numbers, and the way out. */
export function problemOf({ name, firstWord, words, unit }: Column, advice: string): string | undefined {
  if (!firstWord) return undefined;
  const cell = `${firstWord.place}, column ${quoted(name)}: ${quoted(firstWord.text)}`;
  const other = unitOf(firstWord.text);
  if (unit && other && other !== unit)
    return `${cell} is in ${other}, but cells above it are in ${unit}. ${advice}`;
  const flags = 'with --decimal . or --decimal ,';
  if (isAmbiguous(firstWord.text))
    return `${cell} may be thousands or a fraction. Name the decimal mark ${flags}`;
  if (looksNumeric(firstWord.text) && !/e\+?\d{3}/i.test(firstWord.text)) {
    return `${cell} does not have the column's decimal mark. Correct it, or name the mark ${flags}`;
  }
  const others = words > 1 ? ` (nor ${words === 2 ? 'is' : 'are'} ${counted(words - 1, 'more cell')})` : '';
  return `${cell} is not a finite number${others}. ${advice}`;
}

function reasonToSetAside(table: Table, col: number): AsideReason | 'counter' | undefined {
  const column = table.columns[col];
  const range = columnRanges(table)[col];
  const { words, levels } = column;
  if (range.count + words === 0) return 'empty';
  const most = (test: (text: string) => boolean): boolean => 2 * levels.filter(test).length > levels.length;
  if (most(looksNumeric) || (column.unit && most((text) => unitOf(text) !== undefined))) return undefined;
  if (words > range.count && most(looksLikeDate)) return 'date';
  const sample = valuesOf(cellsOf(table), col, SAMPLE_SIZE);
  const hasStrays = levels.length <= MOST_STRAY_SPELLINGS ? words <= range.count : 4 * words <= range.count;
  if (words > 0 && !hasStrays) return /(?:\b|_)id$/i.test(column.name) ? 'id' : 'text';
  if (isNamedId(column, range, sample)) return 'id';
  if (isNumericDate(column, range, sample)) return 'date';
  if (words > 0) return undefined;
  if (range.min === range.max) return 'constant';
  return countsRows(column, range, sample, col === 0) ? 'counter' : undefined;
}

/** Looks columns up by name, in any letter case. */
export function columnFinder(table: Table): (name: string) => number | undefined {
  const indices = new Map(table.columns.map(({ name }, col) => [fold(name), col]));
  return (name) => indices.get(fold(name));
}

function namedColumns(table: Table, option: string, names: readonly string[] = []): Set<number> {
  if (names.length === 0) return new Set();
  const find = columnFinder(table);
  return new Set(
    names.map((name) => {
      const col = find(name);
      if (col !== undefined) return col;
      const known = listed(
        table.columns.map((column) => column.name),
        30,
      );
      throw optionError(`--${option} names ${quoted(name)}, but the columns of ${table.name} are ${known}.`);
    }),
  );
}

/** What becomes of each of a table's columns under some options. */
export function judgeColumns(table: Table, options: PrepareOptions = {}): ColumnVerdict[] {
  const chosen = namedColumns(table, 'columns', options.columns);
  const excluded = namedColumns(table, 'exclude', options.exclude);
  const categorical = namedColumns(table, 'categorical', options.categorical);
  const weights = namedColumns(table, 'weights', options.weights === undefined ? [] : [options.weights]);
  const reasons = table.columns.map((_, col) => {
    if (excluded.has(col)) return 'excluded';
    if (weights.has(col) || categorical.has(col)) return 'taken';
    if (options.columns) return chosen.has(col) ? undefined : 'not chosen';
    return reasonToSetAside(table, col);
  });
  // What only looks like a row number, or never varies, is still the data when there is nothing else.
  const hasFeatures = reasons.includes(undefined) || categorical.size > 0;
  const lastResort = hasFeatures ? 'none' : reasons.includes('counter') ? 'counter' : 'constant';

  return table.columns.map((column, col): ColumnVerdict => {
    const { name } = column;
    const reason = reasons[col];
    if (weights.has(col))
      return { name, role: 'weights', problem: problemOf(column, 'A weight must be one.') };
    if (reason === 'taken') return { name, role: 'categorical' };
    const advice =
      reason === undefined && options.columns
        ? 'Correct it, or encode the column with --categorical.'
        : 'Correct it, or leave the column out with --exclude.';
    const problem = problemOf(column, advice);
    if (reason === undefined || reason === lastResort) return { name, role: 'feature', problem };
    return { name, role: 'aside', reason: reason === 'counter' ? 'id' : reason, problem };
  });
}
