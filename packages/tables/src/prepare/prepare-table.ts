// From a table to a matrix: choose the features, fill the gaps, and scale.
import { parseOptions } from '@kmeans-kit/core';
import * as z from 'zod/mini';
import { fold, quoted } from '../cells';
import { dataError } from '../errors';
import { limits } from '../limits';
import type { Table } from '../table';
import {
  applyScales,
  encode,
  featureNames,
  keptRows,
  levelReader,
  tooManyLevels,
  type ColumnStep,
  type PlacedStep,
} from './encode';
import { prepareShape, type PrepareOptions } from './options';
import { joined, reportGaps, type PreparedTable, type Reuse } from './prepared';
import { cellsOf, columnRanges, judgeColumns, type ColumnVerdict } from './roles';
import { areComparable } from './scaling';
import { median, momentsOf, valuesOf } from './statistics';

const schema = z.strictObject({ ...prepareShape, inPlace: z.optional(z.boolean('true or false')) });

/** A column's distinct values, each as first spelled, sorted so that the order of the rows doesn't count. */
function levelsOf(table: Table, col: number, kept: Int32Array | undefined): string[] {
  const levelAt = levelReader(table, col);
  const spellings = new Set<string>();
  for (let index = 0; index < (kept?.length ?? table.rows); index++) {
    spellings.add(levelAt(kept ? kept[index] : index));
    if (spellings.size > limits.categories) throw tooManyLevels(table.columns[col].name);
  }
  const levels = new Map([...spellings].reverse().map((spelling) => [fold(spelling), spelling]));
  return [...levels].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, spelling]) => spelling);
}

function stepFor(
  table: Table,
  col: number,
  { name, role }: ColumnVerdict,
  kept: Int32Array | undefined,
): ColumnStep {
  if (role === 'categorical') return { type: 'category', column: name, levels: levelsOf(table, col, kept) };
  if (columnRanges(table)[col].count === 0)
    throw dataError(`The column ${quoted(name)} of ${table.name} is empty.`);
  const fill = table.columns[col].gaps > 0 ? median(valuesOf(cellsOf(table), col)) : NaN;
  return { type: 'number', column: name, fill, offset: 0, scale: 1 };
}

function weightsOf(table: Table, col: number, kept: Int32Array | undefined): Float64Array {
  const { name, firstGap } = table.columns[col];
  const weights = new Float64Array(kept?.length ?? table.rows).map((_, index) => {
    const row = kept ? kept[index] : index;
    const weight = table.numbers[row * table.columns.length + col];
    if (weight >= 0) return weight;
    throw dataError(
      weight < 0
        ? `${table.name}, data row ${row + 1}, column ${quoted(name)}: the weight ${weight} is negative.`
        : `${firstGap?.place}, column ${quoted(name)} has no weight. Fill it in, or use --missing drop.`,
    );
  });
  if (!weights.some((weight) => weight > 0))
    throw dataError(`Every weight in the column ${quoted(name)} is 0.`);
  return weights;
}

/** Turns a table into a matrix for `kmeans` or `chooseK`, and records each step taken. */
export function prepareTable(table: Table, options: PrepareOptions & Reuse = {}): PreparedTable {
  const { missing, scale, metric, inPlace = false } = parseOptions(schema, options);
  const verdicts = judgeColumns(table, options);
  const problem = verdicts.find((verdict) => verdict.role !== 'aside' && verdict.problem)?.problem;
  if (problem) throw dataError(problem);
  const withRole = (...roles: string[]): number[] =>
    verdicts.flatMap(({ role }, col) => (roles.includes(role) ? col : []));
  const setAside = verdicts.flatMap(({ name, reason }) => (reason ? { column: name, reason } : []));
  const asideList = joined(setAside.map(({ column, reason }) => `${quoted(column)} (${reason})`));
  const featureCols = withRole('feature', 'categorical');
  if (featureCols.length === 0) {
    throw dataError(
      `${table.name} has no numeric column to cluster${asideList && `, only ${asideList}`}. ` +
        'Choose columns with --columns or --categorical, or check --delimiter.',
    );
  }

  const [weightCol] = withRole('weights');
  const kept = keptRows(table, withRole('feature', 'categorical', 'weights'), missing);
  const weights = weightCol === undefined ? undefined : weightsOf(table, weightCol, kept);
  const placed = featureCols.map((col): PlacedStep => ({
    col,
    step: stepFor(table, col, verdicts[col], kept),
  }));
  const steps = placed.map(({ step }) => step);
  const ranges = columnRanges(table);
  const units = placed.flatMap(({ step, col }) =>
    step.type === 'number' ? ranges[col].max - ranges[col].min : step.levels.map(() => 1),
  );
  const { matrix } = encode(table, placed, kept, inPlace);
  const moments = momentsOf(matrix, units, weights);

  const features = steps.flatMap(featureNames);
  const hasCategories = steps.some(({ type }) => type === 'category');
  const isMixed =
    hasCategories ||
    !areComparable(
      features,
      moments.map(({ spread }) => spread),
    );
  const wanted = scale === 'standard' || (scale === 'auto' && metric !== 'cosine' && isMixed);
  const scaled = wanted && steps.some(({ type }) => type === 'number');
  let feature = 0;
  for (const step of scaled ? steps : []) {
    if (step.type === 'number')
      Object.assign(step, { offset: moments[feature].mean, scale: moments[feature].spread || 1 });
    feature += featureNames(step).length;
  }
  applyScales(matrix, steps);

  const { filled, notes } = reportGaps(table, placed, kept, missing);
  if (setAside.length > 0) notes.unshift(`Set aside ${asideList}.`);
  if (scaled)
    notes.push(`Standardised the numeric columns${scale === 'auto' ? ', as they are in unlike units' : ''}.`);
  else if (scale === 'auto' && !isMixed && features.length > 1)
    notes.push('Left the columns unscaled, as they are comparable.');
  if (weights) notes.push(`Weighted the rows by ${quoted(verdicts[weightCol].name)}.`);
  return { table, matrix, kept, filled, notes, features, weights, scaled, setAside, moments, steps, missing };
}
