// The pipeline for a table that is one batch: statistics, a plan, and the matrix.
import { parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { encode, type Encoded } from './encode/encode';
import { prepareShape, type PrepareOptions } from './plan/options';
import { makePlan, mayLeaveOut, type Plan } from './plan/plan';
import { type ColumnVerdict, judge } from './plan/roles';
import { survey } from './stats/survey';
import type { Table } from './table/table';

export interface PreparedTable extends Plan, Encoded {}

const schema = /* @__PURE__ */ (() =>
  z.strictObject({ ...prepareShape, inPlace: z.optional(z.boolean('true or false')) }))();

/**
 * What becomes of each of a table's columns under some options.
 *
 * @example
 * judgeColumns(await readTable('id,x\n1,0.5\n2,0.7\n')); // id is set aside, and x is a feature
 */
export function judgeColumns(table: Table, options: PrepareOptions = {}): ColumnVerdict[] {
  return judge(survey(table, {}).stats, options);
}

export function planTable(table: Table, options: PrepareOptions): Plan {
  const { stats } = survey(table, options);
  const recipe = makePlan(stats, options);
  if (!mayLeaveOut(recipe, stats)) return recipe;
  const { stats: ofKept, kept } = survey(table, { ...options, recipe });
  return makePlan(stats, options, ofKept, table.rows - table.totals.length - (kept?.length ?? table.rows));
}

/**
 * Turns a table into a matrix for `kmeans` or `chooseK`, and records each step taken. With `inPlace` the matrix
 * is built in the table's own memory, which halves the peak, and the table cannot be prepared again.
 *
 * @example
 * const prepared = prepareTable(await readTable(file), { exclude: ['year'] });
 * const result = await kmeans(prepared.matrix, { k: 4, weights: prepared.weights });
 */
export function prepareTable(
  table: Table,
  options: PrepareOptions & { inPlace?: boolean } = {},
): PreparedTable {
  const { inPlace, ...settings } = parseOptions(schema, options);
  const plan = planTable(table, settings);
  return { ...encode(table, plan, inPlace), ...plan };
}
