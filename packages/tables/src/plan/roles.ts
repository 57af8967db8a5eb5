// Decides which columns are features, and why the others are set aside.
import { type Phrase, phrase, word } from '@kmeans-kit/core';
import { counted, flagOf, listed, looksLikeDate, quoted } from '../cells';
import { dataError, option, optionError } from '../errors';
import { isAmbiguous, looksNumeric } from '../numbers';
import { valuesOf } from '../stats/number-stats';
import type { TableStats } from '../stats/table-stats';
import { lookUp } from '../table/columns';
import type { Column } from '../table/table';
import { signOf, splitUnit } from '../units';
import { areLabels, countsRows, hasIdName, isId, isNumericDate, SAMPLE_SIZE } from './identifiers';
import { isFlag, kindsFor, tellKinds } from './kinds';
import type { ColumnKind, PrepareOptions } from './options';

export type AsideReason =
  | 'id'
  | 'text'
  | 'date'
  | 'constant'
  | 'empty'
  | 'mostly empty'
  | 'earlier result'
  | 'excluded'
  | 'not chosen'
  | 'described';

/** What becomes of a column. */
export interface ColumnVerdict {
  name: string;
  role: 'feature' | 'categorical' | 'weights' | 'aside';
  /** What it is taken to hold, if it is clustered on, and the kinds that its values allow. */
  kind?: ColumnKind;
  kinds: ColumnKind[];
  /** Why it is set aside. */
  reason?: AsideReason;
  /** Why it cannot be read as numbers. Using it as a feature is an error with this message. */
  problem?: string;
}

/** A few spellings, such as "unknown", among numbers are strays. Many make the column text. */
const MOST_STRAY_SPELLINGS = 5;

const unitOf = (text: string): string | undefined =>
  looksNumeric(text) ? signOf(text) : splitUnit(text)?.unit;

function faultOf(
  text: string,
  { words, unit, vector }: Omit<Column, 'codes'>,
  advice: string | Phrase,
): Phrase {
  if (vector !== undefined) return phrase`is not a vector as long as the others. ${advice}`;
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

/** Names the first cell that keeps a column from being read as numbers, or as a flag, and the way out. */
function problemOf(column: Column, advice: string | Phrase, asFlag = false): Phrase | undefined {
  const { name, vector = name, sightings, levels } = column;
  const stray = levels.find((level) => !asFlag || flagOf(level) === undefined);
  if (stray === undefined) return undefined;
  const { place, text } = sightings.find((cell) => cell.text === stray) ?? { ...sightings[0], text: stray };
  return phrase`${place}, column ${quoted(vector)}: ${quoted(text)} ${faultOf(text, column, advice)}`;
}

export function requireNumbers(column: Column, advice: string | Phrase, asFlag = false): void {
  const problem = problemOf(column, advice, asFlag);
  if (problem)
    throw dataError(problem, {
      reason: 'not-a-number',
      params: { column: column.name, ...column.sightings[0] },
    });
}

/** Offers to read a column's few words as gaps. */
export function gapAdvice({ levels, vector }: Column): Phrase {
  const isOffered =
    levels.length > 0 &&
    levels.length <= MOST_STRAY_SPELLINGS &&
    vector === undefined &&
    levels.every((level) => level.length <= 40);
  return isOffered ? phrase`, or if it stands for a gap, say so with ${option('na', levels[0])}` : [];
}

/** What to do about a word in a column of numbers. */
export function adviceFor(column: Column, { columns }: PrepareOptions): Phrase {
  const way = columns
    ? phrase`encode the column with ${option('categorical')}`
    : phrase`leave the column out with ${option('exclude')}`;
  return phrase`Correct it, or ${way}${gapAdvice(column)}.`;
}

function reasonToSetAside(stats: TableStats, col: number): AsideReason | 'counter' | undefined {
  const { columns } = stats;
  const column = columns[col];
  const { count, words, gaps, levels, ayes } = column;
  if (count + words === 0) return 'empty';
  if (column.vector !== undefined) return gaps > count + words ? 'mostly empty' : undefined;
  if (areLabels(column, columns[col + 1]) || areLabels(columns[col - 1], column)) return 'earlier result';
  const most = (test: (text: string) => boolean): boolean => 2 * levels.filter(test).length > levels.length;
  if (most(looksNumeric) || (column.unit && most((text) => unitOf(text) !== undefined))) return undefined;
  if (words > count && most(looksLikeDate)) return 'date';
  const sample = valuesOf(stats.sample, col, SAMPLE_SIZE);
  const hasStrays = levels.length <= MOST_STRAY_SPELLINGS ? words <= count : 4 * words <= count;
  if (words > 0 && !hasStrays && !isFlag(column)) return hasIdName(column) ? 'id' : 'text';
  if (count > 0 && isId(column, sample)) return 'id';
  if (isNumericDate(column, sample)) return 'date';
  if (gaps > count + words) return 'mostly empty';
  if (words > 0) return count === 0 && ayes % words === 0 && isFlag(column) ? 'constant' : undefined;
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

/** The kinds that the options give, each of which its column must allow. */
function givenKinds(table: TableStats, { categorical, kinds = {} }: PrepareOptions): Map<number, ColumnKind> {
  const given = new Map(
    [...namedColumns(table, 'categorical', categorical)].map((col) => [col, 'category' as ColumnKind]),
  );
  for (const [name, kind] of Object.entries(kinds)) {
    for (const col of namedColumns(table, 'kinds', [name])) {
      given.set(col, kind);
      if (kind === 'category' || kindsFor(table.columns[col]).includes(kind)) continue;
      throw optionError(
        phrase`${option('kinds')} makes ${quoted(name)} a ${kind}, which its values do not allow.`,
        { option: 'kinds' },
      );
    }
  }
  return given;
}

/** What becomes of each of a table's columns under some options. */
export function judge(table: TableStats, options: PrepareOptions): ColumnVerdict[] {
  const [chosen, excluded, described] = (['columns', 'exclude', 'describe'] as const).map((key) =>
    namedColumns(table, key, options[key]),
  );
  const weights = namedColumns(table, 'weights', options.weights === undefined ? [] : [options.weights]);
  const kinds = givenKinds(table, options);
  const reasons = table.columns.map((_, col) => {
    if (weights.has(col)) return 'weights';
    if (!excluded.has(col) && (chosen.has(col) || kinds.has(col))) return undefined;
    if (described.has(col)) return 'described';
    if (excluded.has(col)) return 'excluded';
    return options.columns ? 'not chosen' : reasonToSetAside(table, col);
  });
  // What only looks like a row number, is sparse or never varies is still the data when there is nothing else.
  const used = ([undefined, 'mostly empty', 'counter', 'constant'] as const).find((reason) =>
    reasons.includes(reason),
  );
  const cols = reasons.flatMap((reason, col) => (reason === used ? col : []));
  tellKinds(table, cols, kinds, (options.scale ?? 'auto') === 'auto' && options.metric !== 'cosine');

  return table.columns.map((column, col): ColumnVerdict => {
    const reason = reasons[col];
    const kind = reason === used ? kinds.get(col) : undefined;
    const fault =
      kind === 'category' ? undefined : problemOf(column, adviceFor(column, options), isFlag(column));
    const verdict = { name: column.name, kinds: kindsFor(column), problem: fault && word(fault) };
    if (reason === 'weights') return { ...verdict, role: 'weights' };
    if (kind) return { ...verdict, role: kind === 'category' ? 'categorical' : 'feature', kind };
    return { ...verdict, role: 'aside', reason: reason === 'counter' ? 'id' : reason };
  });
}

/** One verdict for each column as the user knows it, so one for a whole vector. */
export function byColumn({ columns }: TableStats, verdicts: readonly ColumnVerdict[]): ColumnVerdict[] {
  return verdicts.flatMap((verdict, col) => {
    const { vector, name } = columns[col];
    if (vector === undefined) return verdict;
    const isLikeLast = vector === columns[col - 1]?.vector && verdict.role === verdicts[col - 1].role;
    return isLikeLast ? [] : { ...verdict, name: vector === columns[col - 1]?.vector ? name : vector };
  });
}
