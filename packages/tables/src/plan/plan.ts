// From a table's statistics and the options to the steps that prepare it, whatever its size.
import { phrase } from '@kmeans-kit/core';
import { fold, joined, quoted } from '../cells';
import { gapNotices } from '../encode/counts';
import { dataError, option } from '../errors';
import { limits } from '../limits';
import { type Notice, notice, withNotes } from '../notices';
import { constant, meanOf, median, mergeNumbers, type NumberStats, valuesOf } from '../stats/number-stats';
import type { ColumnStats, TableStats } from '../stats/table-stats';
import { tooManyLevels } from '../table/rows';
import type { PrepareOptions } from './options';
import { adviceFor, type AsideReason, judge, requireNumbers } from './roles';
import { areComparable } from './scaling';
import { type ColumnStep, featureNames, type Recipe } from './steps';

export interface Plan extends Recipe {
  /** The names of the matrix's columns. */
  features: string[];
  /** Whether the numeric columns were standardised. */
  scaled: boolean;
  setAside: { column: string; reason: AsideReason }[];
  /** How many gaps were filled in each column that had some. */
  filled: { column: string; count: number }[];
  /** How many rows were left out, totals apart. */
  dropped: number;
  /** What was done to the table, as data and as text. */
  notices: Notice[];
  notes: string[];
}

const KEPT_BITS = 32;

/** The last bits of a sum depend on its order. Without them, a table is scaled alike however it is cut up. */
function standardising(stats: NumberStats): { offset: number; scale: number } {
  const [mean, { spread }] = [meanOf(stats), stats];
  const grain = 2 ** (Math.floor(Math.log2(spread)) - KEPT_BITS);
  if (!(grain > 0)) return { offset: mean, scale: spread || 1 };
  return { offset: Math.round(mean / grain) * grain, scale: Math.round(spread / grain) * grain };
}

/** A column's distinct values, each as first spelled, sorted so that the order of the rows doesn't count. */
function levelsOf({ name, categories }: ColumnStats): string[] {
  if (categories.length > limits.categories) throw tooManyLevels(name);
  const levels = new Map([...categories].reverse().map((spelling) => [fold(spelling), spelling]));
  return [...levels].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, spelling]) => spelling);
}

/** Columns are chosen by the statistics of `all` the rows, and scaled by those of the rows that are `kept`. */
export function makePlan(all: TableStats, options: PrepareOptions, kept = all, dropped = 0): Plan {
  const { missing = 'median', scale = 'auto', metric } = options;
  const verdicts = judge(all, options);
  const cols = verdicts.flatMap(({ role }, col) => (role === 'feature' || role === 'categorical' ? col : []));
  const weighting = verdicts.find(({ role }) => role === 'weights')?.name;
  verdicts.forEach(({ role }, col) => {
    if (role === 'feature') requireNumbers(all.columns[col], adviceFor(options));
    if (role === 'weights') requireNumbers(all.columns[col], 'A weight must be one.');
  });
  const setAside = verdicts.flatMap(({ name, reason }) => (reason ? { column: name, reason } : []));
  const asideList = joined(setAside.map(({ column, reason }) => `${quoted(column)} (${reason})`));
  if (cols.length === 0) {
    const ways = phrase`Choose columns with ${option('columns')} or ${option('categorical')}, or check ${option('delimiter')}.`;
    throw dataError(
      phrase`${all.name} has no numeric column to cluster${asideList && `, only ${asideList}`}. ${ways}`,
      { reason: 'no-features' },
    );
  }
  if (kept.rows === kept.totals + dropped)
    throw dataError(phrase`Every row of ${all.name} has a gap, so ${option('missing', 'drop')} leaves none.`);
  if (weighting && kept.weight === 0)
    throw dataError(`Every weight in the column ${quoted(weighting)} is 0.`);

  const numbers = cols.flatMap((col) => {
    const column = kept.columns[col];
    if (verdicts[col].role === 'categorical') return [];
    if (column.count === 0) throw dataError(`The column ${quoted(column.name)} of ${all.name} is empty.`);
    const known = valuesOf(kept.sample, col);
    const fill = known.length > 0 ? median(known) : meanOf(column);
    const gaps = constant(fill, column.gaps > 0 ? Math.max(0, kept.weight - column.weight) : 0);
    return { ...column, ...mergeNumbers(column, gaps), col, fill };
  });
  const isAuto = scale === 'auto' && metric !== 'cosine' && cols.length > 1 && numbers.length > 0;
  const scaled = isAuto
    ? numbers.length < cols.length || !areComparable(numbers)
    : scale === 'standard' && numbers.length > 0;
  const byCol = new Map(numbers.map((number) => [number.col, number]));
  const steps = cols.map((col): ColumnStep => {
    const [{ name: column, unit }, number] = [all.columns[col], byCol.get(col)];
    if (!number) return { type: 'category', column, levels: levelsOf(kept.columns[col]) };
    const scaling = scaled ? standardising(number) : { offset: 0, scale: 1 };
    return { type: 'number', column, ...(unit && { unit }), fill: number.fill, ...scaling };
  });

  const counts = { dropped, gaps: cols.map((col) => all.columns[col].gaps), unknown: [] };
  const { filled, notices: gapNotes } = gapNotices({ steps, missing }, counts);
  const notices = [
    setAside.length > 0 && notice('set-aside', `Set aside ${asideList}.`, { setAside }),
    weighting !== undefined &&
      notice('weighted', `Weighted the rows by ${quoted(weighting)}.`, { column: weighting }),
    ...gapNotes,
    scaled &&
      notice('scaled', `Standardised the numeric columns${isAuto ? ', as they are in unlike units' : ''}.`),
    isAuto && !scaled && notice('unscaled', 'Left the columns unscaled, as they are comparable.'),
  ].filter((each) => each !== false);
  const features = steps.flatMap(featureNames);
  return { steps, missing, weighting, features, scaled, setAside, filled, dropped, ...withNotes(notices) };
}

/** Whether the plan may leave out or refuse rows, so that it must be made again from those that it keeps. */
export function mayLeaveOut({ steps, missing, weighting }: Plan, { columns }: TableStats): boolean {
  const gappy = new Set(columns.flatMap(({ name, gaps }) => (gaps > 0 ? name : [])));
  return (
    gappy.has(weighting ?? '') || (missing !== 'median' && steps.some(({ column }) => gappy.has(column)))
  );
}
