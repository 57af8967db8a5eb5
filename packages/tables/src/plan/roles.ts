// Decides which columns are features, and why the others are set aside.
import { type Phrase, phrase, word } from '@kmeans-kit/core';
import { counted, listed, looksLikeDate, quoted } from '../cells';
import { dataError, option, optionError } from '../errors';
import { isAmbiguous, looksNumeric } from '../numbers';
import { valuesOf } from '../stats/number-stats';
import type { TableStats } from '../stats/table-stats';
import { lookUp } from '../table/columns';
import type { Column } from '../table/table';
import { signOf, splitUnit } from '../units';
import { countsRows, isNamedId, isNumericDate, SAMPLE_SIZE } from './identifiers';
import type { PrepareOptions } from './options';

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

const unitOf = (text: string): string | undefined =>
  looksNumeric(text) ? signOf(text) : splitUnit(text)?.unit;

function faultOf(text: string, { words, unit }: Column, advice: string | Phrase): Phrase {
  const other = unitOf(text);
  if (unit && other && other !== unit)
    return phrase`is in ${other}, but cells above it are in ${unit}. ${advice}`;
  const marks = phrase`with ${option('decimal', '.')} or ${option('decimal', ',')}`;
  if (isAmbiguous(text)) return phrase`may be thousands or a fraction. Name the decimal mark ${marks}`;
  if (looksNumeric(text) && !/e\+?\d{3}/i.test(text))
    return phrase`does not have the column's decimal mark. Correct it, or name the mark ${marks}`;
  const others = words > 1 ? ` (nor ${words === 2 ? 'is' : 'are'} ${counted(words - 1, 'more cell')})` : '';
  return phrase`is not a finite number${others}. ${advice}`;
}

/** Names the first cell that keeps a column from being read as numbers, and the way out. */
function problemOf(column: Column, advice: string | Phrase): Phrase | undefined {
  const { name, firstWord: cell } = column;
  return (
    cell &&
    phrase`${cell.place}, column ${quoted(name)}: ${quoted(cell.text)} ${faultOf(cell.text, column, advice)}`
  );
}

export function requireNumbers(column: Column, advice: string | Phrase): void {
  const problem = problemOf(column, advice);
  if (problem)
    throw dataError(problem, {
      reason: 'not-a-number',
      params: { column: column.name, ...column.firstWord },
    });
}

/** What to do about a word in a column of numbers. */
export function adviceFor({ columns }: PrepareOptions): Phrase {
  return phrase`Correct it, or ${columns ? phrase`encode the column with ${option('categorical')}` : phrase`leave the column out with ${option('exclude')}`}.`;
}

function reasonToSetAside(stats: TableStats, col: number): AsideReason | 'counter' | undefined {
  const column = stats.columns[col];
  const { words, levels } = column;
  if (column.count + words === 0) return 'empty';
  const most = (test: (text: string) => boolean): boolean => 2 * levels.filter(test).length > levels.length;
  if (most(looksNumeric) || (column.unit && most((text) => unitOf(text) !== undefined))) return undefined;
  if (words > column.count && most(looksLikeDate)) return 'date';
  const sample = valuesOf(stats.sample, col, SAMPLE_SIZE);
  const hasStrays = levels.length <= MOST_STRAY_SPELLINGS ? words <= column.count : 4 * words <= column.count;
  if (words > 0 && !hasStrays) return /(?:\b|_)id$/i.test(column.name) ? 'id' : 'text';
  if (isNamedId(column, sample)) return 'id';
  if (isNumericDate(column, sample)) return 'date';
  if (words > 0) return undefined;
  if (column.min === column.max) return 'constant';
  return countsRows(column, sample, col === 0) ? 'counter' : undefined;
}

function namedColumns(
  { name, columns }: TableStats,
  key: string,
  names: readonly string[] = [],
): Set<number> {
  const { found, unknown } = lookUp(columns, names);
  if (unknown.length === 0) return new Set(found);
  const known = columns.map((column) => column.name);
  throw optionError(
    phrase`${option(key)} names ${quoted(unknown[0])}, but the columns of ${name} are ${listed(known, 30)}.`,
    {
      option: key,
      reason: 'unknown-column',
      params: { column: unknown[0] },
    },
  );
}

/** What becomes of each of a table's columns under some options. */
export function judge(table: TableStats, options: PrepareOptions): ColumnVerdict[] {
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
    const fault = problemOf(column, adviceFor(options));
    const problem = fault && word(fault);
    if (weights.has(col)) return { name, role: 'weights', problem };
    if (reason === 'taken') return { name, role: 'categorical' };
    if (reason === undefined || reason === lastResort) return { name, role: 'feature', problem };
    return { name, role: 'aside', reason: reason === 'counter' ? 'id' : reason, problem };
  });
}
