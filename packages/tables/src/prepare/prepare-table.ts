// From a table to a matrix: choose the features, fill the gaps, and scale.
import { parseOptions } from '@kmeans-kit/core/internal';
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
import { chooseFeatures } from './features';
import { prepareShape, type PrepareOptions } from './options';
import { reportGaps, type PreparedTable, type Reuse } from './prepared';
import { cellsOf, columnRanges, type ColumnVerdict } from './roles';
import { scaleSteps } from './scale-steps';
import { median, momentsOf, valuesOf } from './statistics';

const schema = /* @__PURE__ */ (() =>
  z.strictObject({ ...prepareShape, inPlace: z.optional(z.boolean('true or false')) }))();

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
  const { unit } = table.columns[col];
  return { type: 'number', column: name, ...(unit && { unit }), fill, offset: 0, scale: 1 };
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
  const { verdicts, featureCols, weightCol, setAside, notes } = chooseFeatures(table, options);
  const kept = keptRows(table, featureCols.concat(weightCol ?? []), missing);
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
  const { scaled, notes: scalingNotes } = scaleSteps(steps, moments, { scale, metric });
  applyScales(matrix, steps);

  const { filled, notes: gapNotes } = reportGaps(table, placed, kept, missing);
  notes.push(...gapNotes, ...scalingNotes);
  const features = steps.flatMap(featureNames);
  return { table, matrix, kept, filled, notes, features, weights, scaled, setAside, moments, steps, missing };
}
