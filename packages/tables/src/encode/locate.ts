// Finds a recipe's columns in a table, checks that they hold what it expects, and tells which rows it keeps.
import { phrase } from '@kmeans-kit/core';
import { counted, listed, quoted } from '../cells';
import { dataError, option } from '../errors';
import { type Notice, notice } from '../notices';
import { gapAdvice, requireNumbers } from '../plan/roles';
import { type ColumnStep, columnsOf, type NumberStep, type Recipe } from '../plan/steps';
import { summariseColumn } from '../stats/number-stats';
import type { KeptRows } from '../stats/table-stats';
import { columnFinder } from '../table/columns';
import { isGapAt, keepRows, numberReader, weightsOf } from '../table/rows';
import type { Table } from '../table/table';

export interface Located extends KeptRows {
  /** The table's columns for each step. */
  sources: number[][];
  notices: Notice[];
}

/** Refuses a column in another unit than the fit's. A spreadsheet holds 12% as 0.12, where text gives 12. */
function checkUnit(step: NumberStep, table: Table, col: number): void {
  const { unit } = table.columns[col];
  if (unit === step.unit) return;
  const differs = (file: string, model: string): Error =>
    dataError(`${table.name} has ${quoted(step.column)} in ${file}, but the model has it in ${model}.`, {
      reason: 'other-unit',
      params: { column: step.column, file, model },
    });
  if (unit && step.unit) throw differs(unit, step.unit);
  if ((unit !== '%' && step.unit !== '%') || table.first > 0) return;
  const { max, allWhole } = summariseColumn(
    { data: table.numbers, cols: table.columns.length },
    col,
    0,
    table.rows,
  );
  if (step.unit && step.fill > 1 && max <= 1 && !allWhole) throw differs('fractions of 1', '%');
  if (unit && step.fill > 0 && step.fill < 1 && max > 1) throw differs('%', 'fractions of 1');
}

function checkCells(table: Table, step: ColumnStep, cols: number[]): void {
  if (step.type === 'category') return;
  for (const column of cols.map((col) => table.columns[col])) {
    if (column.words > 0)
      requireNumbers(
        column,
        phrase`The model needs one${gapAdvice(column)}.`,
        step.type === 'number' && step.flag,
      );
  }
  if (step.type === 'number') return checkUnit(step, table, cols[0]);
  cols.forEach((col, at) => {
    const [valueAt, [what, most]] = [
      numberReader(table, col),
      at === 0 ? (['latitude', 90] as const) : (['longitude', 360] as const),
    ];
    for (let row = 0; row < table.rows; row++) {
      if (!(Math.abs(valueAt(row)) > most)) continue;
      throw dataError(
        `${table.name}, data row ${table.first + row + 1}, column ${quoted(table.columns[col].name)}: ${valueAt(row)} is no ${what}.`,
      );
    }
  });
}

/** Columns are found by name, or by position if the file has no names. */
function findColumns(
  { name, columns, layout }: Table,
  wanted: string[],
): { cols: number[]; notices: Notice[] } {
  const find = columnFinder(columns);
  const cols = wanted.map((column) => find(column) ?? -1);
  const absent = wanted.filter((_, at) => cols[at] < 0);
  if (absent.length === 0) return { cols, notices: [] };
  const isUnnamed = layout.header.every((written) => written === '');
  if (isUnnamed && columns.length === wanted.length) {
    const text = `Took the unnamed columns to be ${listed(wanted)}.`;
    return { cols: wanted.map((_, at) => at), notices: [notice('by-position', text, { columns: wanted })] };
  }
  const has = isUnnamed
    ? `${counted(columns.length, 'column')} without names`
    : listed(columns.map((column) => column.name));
  const needs = `column${absent.length > 1 ? 's' : ''} ${listed(absent)}`;
  throw dataError(`The model needs the ${needs}, but ${name} has ${has}.`, {
    reason: 'missing-column',
    params: { columns: absent },
  });
}

/** Tells the rows that have no direction: every feature is 0, or a gap that nothing but 0 could fill. */
function zeroTest(table: Table, { steps, missing }: Recipe, sources: number[][]): (row: number) => boolean {
  const tests = steps.map((step, at): ((row: number) => boolean) => {
    const [col] = sources[at];
    if (step.type !== 'number') return (row) => missing === 'ignore' && isGapAt(table, row, col);
    const [valueAt, gap] = [numberReader(table, col), missing === 'median' ? step.fill : 0];
    return (row) =>
      step.offset === 0 &&
      step.log === undefined &&
      (valueAt(row) || (isGapAt(table, row, col) ? gap : 0)) === 0;
  });
  return (row) => tests.every((test) => test(row));
}

export function locate(table: Table, recipe: Recipe): Located {
  const { steps, missing, weighting, metric } = recipe;
  const { cols, notices } = findColumns(table, steps.flatMap(columnsOf).concat(weighting ?? []));
  let next = 0;
  const sources = steps.map((step) => columnsOf(step).map(() => cols[next++]));
  steps.forEach((step, at) => checkCells(table, step, sources[at]));
  const withGaps = cols.filter((col) => table.columns[col].gaps > 0);
  if (missing === 'error' && withGaps.length > 0) {
    const { name, firstGap } = table.columns[withGaps[0]];
    const ways = phrase`Fill it in, or use ${option('missing', 'ignore')} or ${option('missing', 'drop')}.`;
    throw dataError(phrase`${firstGap?.place ?? table.name}, column ${quoted(name)} has no value. ${ways}`, {
      reason: 'gap',
      params: { column: name, ...firstGap },
    });
  }
  const lacks = (row: number, among: number[]): boolean => among.some((col) => isGapAt(table, row, col));
  const isZero = metric === 'cosine' ? zeroTest(table, recipe, sources) : undefined;
  let [gappy, zeros] = [0, 0];
  function passes(row: number): boolean {
    if (
      missing === 'drop'
        ? lacks(row, withGaps)
        : missing === 'ignore' && sources.every((own) => lacks(row, own))
    )
      gappy++;
    else if (isZero?.(row)) zeros++;
    else return true;
    return false;
  }
  const kept = keepRows(table, isZero || withGaps.length > 0 ? passes : undefined);
  const weights = weighting === undefined ? undefined : weightsOf(table, cols[next], kept);
  return { sources, kept, weights, gappy, zeros, notices };
}
