// Finds a recipe's columns in a table, checks that they hold what it expects, and tells which rows it keeps.
import { phrase } from '@kmeans-kit/core';
import { counted, listed, quoted } from '../cells';
import { dataError, option } from '../errors';
import { type Notice, notice } from '../notices';
import { requireNumbers } from '../plan/roles';
import type { NumberStep, Recipe } from '../plan/steps';
import { summariseColumn } from '../stats/number-stats';
import type { KeptRows } from '../stats/table-stats';
import { columnFinder } from '../table/columns';
import { isGapAt, keepRows, weightsOf } from '../table/rows';
import type { Table } from '../table/table';

export interface Located extends KeptRows {
  /** The table's column for each step. */
  cols: number[];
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

/** Columns are found by name, or by position if the file has no names. */
function findColumns({ name, columns, layout }: Table, wanted: string[]): Pick<Located, 'cols' | 'notices'> {
  const find = columnFinder(columns);
  const absent = wanted.filter((column) => find(column) === undefined);
  if (absent.length === 0) return { cols: wanted.map((column) => find(column) ?? -1), notices: [] };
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

export function locate(table: Table, { steps, missing, weighting }: Recipe): Located {
  const { cols: used, notices } = findColumns(
    table,
    steps.map(({ column }) => column).concat(weighting ?? []),
  );
  steps.forEach((step, at) => {
    if (step.type !== 'number') return;
    requireNumbers(table.columns[used[at]], 'The model needs one.');
    checkUnit(step, table, used[at]);
  });
  const gappy = missing === 'median' ? [] : used.filter((col) => table.columns[col].gaps > 0);
  if (missing === 'error' && gappy.length > 0) {
    const { name, firstGap } = table.columns[gappy[0]];
    const ways = phrase`Fill it in, or use ${option('missing', 'median')} or ${option('missing', 'drop')}.`;
    throw dataError(phrase`${firstGap?.place ?? table.name}, column ${quoted(name)} has no value. ${ways}`, {
      reason: 'gap',
      params: { column: name, ...firstGap },
    });
  }
  const kept = keepRows(
    table,
    gappy.length > 0 ? (row) => !gappy.some((col) => isGapAt(table, row, col)) : undefined,
  );
  const weights = weighting === undefined ? undefined : weightsOf(table, used[steps.length], kept);
  return { cols: used.slice(0, steps.length), kept, weights, notices };
}
