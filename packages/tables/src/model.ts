// The saved form of a clustered table: the steps that prepare its columns, beside core's model.
import { KMeansError, parseModel, type KMeansModel } from '@kmeans-kit/core';
import { oneOf } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { counted, listed, quoted } from './cells';
import { dataError } from './errors';
import {
  applyScales,
  encode,
  featureNames,
  keptRows,
  type ColumnStep,
  type NumberStep,
} from './prepare/encode';
import { missingPolicies, type MissingPolicy } from './prepare/options';
import { reportGaps, type EncodedTable, type PreparedTable, type Reuse } from './prepare/prepared';
import { columnFinder, columnRanges, problemOf } from './prepare/roles';
import { median, valuesOf } from './prepare/statistics';
import type { Table } from './table';

const VERSION = 1;

/** Everything that `predictTable` needs. It survives JSON. */
export interface TableModel {
  kind: 'table';
  /** The version of this format. */
  version: typeof VERSION;
  /** How each column becomes features, in the order of the centroids' values. */
  steps: ColumnStep[];
  missing: MissingPolicy;
  /** The model of the prepared matrix. */
  model: KMeansModel;
}

const column = z.string('a name');
const number = z.number('a number');
const schema = /* @__PURE__ */ (() =>
  z.object(
    {
      kind: z.literal('table', '"table"'),
      version: z.literal(VERSION, `${VERSION}, the newest format that this release reads`),
      steps: z.array(
        z.discriminatedUnion(
          'type',
          [
            z.object({
              type: z.literal('number'),
              column,
              unit: z.optional(z.string('text')),
              fill: number,
              offset: number,
              scale: number.check(z.positive('above 0')),
            }),
            z.object({ type: z.literal('category'), column, levels: z.array(z.string('text'), 'an array') }),
          ],
          '"number" or "category"',
        ),
        'an array',
      ),
      missing: oneOf(missingPolicies),
      model: z.unknown(),
    },
    'an object',
  ))();

function badModel(fault: string): KMeansError {
  return new KMeansError('invalid-model', `The model cannot be used: ${fault}.`);
}

/** The model of a fit of a prepared table. */
export function tableModel({ steps, matrix, missing }: PreparedTable, model: KMeansModel): TableModel {
  let feature = 0;
  const filledIn = steps.map((step): ColumnStep => {
    const col = feature;
    feature += featureNames(step).length;
    if (step.type === 'category' || !Number.isNaN(step.fill)) return { ...step };
    return { ...step, fill: median(valuesOf(matrix, col)) * step.scale + step.offset };
  });
  return { kind: 'table', version: VERSION, steps: filledIn, missing, model };
}

/** Checks a saved table model, given as JSON text or already parsed. */
export function parseTableModel(json: unknown): TableModel {
  let value = json;
  try {
    if (typeof json === 'string') value = JSON.parse(json);
  } catch (error) {
    throw badModel(`it is not JSON (${(error as Error).message})`);
  }
  const parsed = z.safeParse(schema, value);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw badModel(`${path.length > 0 ? `its ${path.join('.')}` : 'it'} must be ${message}`);
  }
  const model = parseModel(parsed.data.model);
  const features = parsed.data.steps.flatMap(featureNames).length;
  const cols = model.centroids[0].length;
  if (features !== cols)
    throw badModel(`its steps give ${counted(features, 'feature')}, but its centroids have ${cols}`);
  return { ...parsed.data, model };
}

/** Steps that take columns as they are. They have no median, so they go with `missing: 'error'` or `'drop'`. */
export function plainSteps(columns: readonly string[]): ColumnStep[] {
  return columns.map((column) => ({ type: 'number', column, fill: NaN, offset: 0, scale: 1 }));
}

export interface ApplyOptions extends Reuse {
  /** By default, what the model was fitted with. */
  missing?: MissingPolicy;
}

/** Refuses a column in another unit than the fit's. A spreadsheet holds 12% as 0.12, where text gives 12. */
function checkUnit(step: NumberStep, table: Table, col: number): void {
  const { unit } = table.columns[col];
  if (unit === step.unit) return;
  const differs = (file: string, model: string): Error =>
    dataError(`${table.name} has ${quoted(step.column)} in ${file}, but the model has it in ${model}.`);
  if (unit && step.unit) throw differs(unit, step.unit);
  if (unit !== '%' && step.unit !== '%') return;
  const { max, allWhole } = columnRanges(table)[col];
  if (step.unit && step.fill > 1 && max <= 1 && !allWhole) throw differs('fractions of 1', '%');
  if (unit && step.fill > 0 && step.fill < 1 && max > 1) throw differs('%', 'fractions of 1');
}

/** Prepares new rows as a model's own were. Columns are found by name, or by position if the file has no names. */
export function applySteps(
  { steps, missing: fitted }: Pick<TableModel, 'steps' | 'missing'>,
  table: Table,
  { missing = fitted, inPlace = false }: ApplyOptions = {},
): EncodedTable {
  const find = columnFinder(table);
  const absent = steps.filter((step) => find(step.column) === undefined).map((step) => step.column);
  const isUnnamed = table.parts[0].part.header.every((name) => name === '');
  const byPosition = absent.length > 0 && isUnnamed && table.columns.length === steps.length;
  if (absent.length > 0 && !byPosition) {
    const names = table.columns.map(({ name }) => name);
    const has = isUnnamed ? `${counted(names.length, 'column')} without names` : listed(names);
    throw dataError(
      `The model needs the column${absent.length > 1 ? 's' : ''} ${listed(absent)}, but ${table.name} has ${has}.`,
    );
  }
  const placed = steps.map((step, at) => ({ step, col: byPosition ? at : (find(step.column) ?? at) }));
  for (const { step, col } of placed) {
    if (step.type !== 'number') continue;
    const problem = problemOf(table.columns[col], 'The model needs one.');
    if (problem) throw dataError(problem);
    checkUnit(step, table, col);
  }
  const kept = keptRows(
    table,
    placed.map(({ col }) => col),
    missing,
  );
  const { matrix, unknown } = encode(table, placed, kept, inPlace);
  applyScales(matrix, steps);
  const { filled, notes } = reportGaps(table, placed, kept, missing);
  if (byPosition) notes.push(`Took the unnamed columns to be ${listed(absent)}.`);
  for (const [name, count] of unknown) {
    notes.push(
      `In ${quoted(name)}, the category of ${counted(count, 'row')} is new, and counts as none of the model's.`,
    );
  }
  return { table, matrix, kept, filled, notes };
}
