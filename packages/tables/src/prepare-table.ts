// The pipeline for a table that is one batch: statistics, a plan, and the matrix.
import { parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { sampleOf, tally } from './answer/tally';
import { encode, type Encoded } from './encode/encode';
import { donorsAmong, fillGaps } from './encode/gaps';
import { prepareShape, type PrepareOptions } from './plan/options';
import { makePlan, mayLeaveOut, type Plan } from './plan/plan';
import { byColumn, type ColumnVerdict, judge } from './plan/roles';
import type { Recipe } from './plan/steps';
import { survey, surveyFor } from './stats/survey';
import { withGaps } from './table/named-gaps';
import type { Table } from './table/table';

export interface PreparedTable extends Plan, Encoded {}

const schema = /* @__PURE__ */ (() =>
  z.strictObject({ ...prepareShape, inPlace: z.optional(z.boolean('true or false')) }))();

/**
 * What becomes of each of a table's columns under some options.
 *
 * @example
 * ```ts
 * judgeColumns(await readTable('id,x\n1,0.5\n2,0.7\n')); // id is set aside, and x is a feature
 * ```
 */
export function judgeColumns(table: Table, options: PrepareOptions = {}): ColumnVerdict[] {
  const { stats } = survey(table, { na: options.na });
  return byColumn(stats, judge(stats, options));
}

export function planTable(table: Table, options: PrepareOptions): Plan {
  const request = surveyFor(options);
  const { stats } = survey(table, request);
  const recipe = makePlan(stats, options);
  const plan = mayLeaveOut(recipe, stats)
    ? makePlan(stats, options, survey(table, { ...request, recipe }).stats)
    : recipe;
  return { ...plan, read: table.read };
}

/** Fills any gaps of some rows from others among them, and gives those donors. */
export function borrowAmong(encoded: Encoded, { metric }: Recipe): number[][] | undefined {
  const { matrix, mask } = encoded;
  if (!mask) return undefined;
  const asOne = tally(encoded, {
    labels: new Int32Array(matrix.rows),
    sizes: [matrix.rows],
    featuresOnly: true,
  });
  const donors = donorsAmong(sampleOf(asOne, matrix.cols).values, matrix.rows);
  fillGaps(matrix, mask, donors, metric);
  return donors;
}

/**
 * Turns a table into a matrix for `fitTable` or `kmeans`, and records each step taken. With `inPlace` the matrix
 * is built in the table's own memory, which halves the peak, and the table cannot be prepared again.
 *
 * @example
 * ```ts
 * const prepared = prepareTable(await readTable(file), { exclude: ['year'] });
 * const result = await fitTable(prepared, { k: 4 });
 * ```
 */
export function prepareTable(
  table: Table,
  options: PrepareOptions & { inPlace?: boolean } = {},
): PreparedTable {
  const { inPlace, ...settings } = parseOptions(schema, options);
  const withNamedGaps = withGaps(table, settings.na, inPlace);
  const plan = planTable(withNamedGaps, settings);
  const encoded = encode(withNamedGaps, plan, inPlace);
  return { ...encoded, ...plan, donors: borrowAmong(encoded, plan) };
}
