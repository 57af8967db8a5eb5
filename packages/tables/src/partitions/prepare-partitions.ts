// Prepares files as `prepareTable` would, with the same verdicts, from statistics in place of their rows.
import type { PartitionedData } from '@kmeans-kit/core';
import { concatenate } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { counted, quoted } from '../cells';
import { dataError } from '../errors';
import type { NumberStep } from '../prepare/encode';
import { chooseFeatures } from '../prepare/features';
import { SAMPLE_SIZE } from '../prepare/identifiers';
import type { PrepareOptions } from '../prepare/options';
import type { PreparedTable } from '../prepare/prepared';
import { scaleSteps } from '../prepare/scale-steps';
import { TableBuilder } from '../table-builder';
import type { Table } from '../table';
import { fitFloat32, toPartitions } from './open-partitions';
import { headerPart } from './read-features';
import type { RowFile } from './row-file';
import { type ColumnSurvey, mergeColumns, surveySchema } from './survey';
import { rangesOf, type TaskRunner, taskOn } from './tasks';

/** What some files hold. */
export interface SurveyedFiles {
  files: readonly RowFile[];
  /** Their first rows, with columns that describe them all. */
  head: Table;
  columns: ColumnSurvey[];
  weights?: Float64Array;
}

export interface PreparedPartitions extends Omit<PreparedTable, 'matrix' | 'steps'> {
  files: readonly RowFile[];
  data: PartitionedData;
  steps: NumberStep[];
}

/** From this many numbers up, files are not read as one table, and float32 values are never widened. */
const MANY_VALUES = 2 ** 26;

export function areLarge(files: readonly RowFile[]): boolean {
  return files.reduce((values, { rows, width }) => values + rows * width, 0) >= MANY_VALUES;
}

/** One pass over the files. `weights` names the column of weights, which alone is brought here whole. */
export async function surveyFiles(
  files: readonly RowFile[],
  run: TaskRunner,
  weights?: string,
): Promise<SurveyedFiles> {
  const ranges = rangesOf(files);
  const tasks = ranges.map((range) =>
    taskOn(range, { kind: 'survey', headRows: Math.max(0, SAMPLE_SIZE - range.firstRow), weights }),
  );
  const surveys = z.parse(z.array(surveySchema), await run(tasks));
  const { parts } = new TableBuilder(
    surveys.map(({ header }, index) => headerPart(ranges[index].file.path, header)),
  );
  const columns = surveys
    .map((survey, index) => parts[index].positions.map((position) => survey.columns[position]))
    .reduce((merged, next) => merged.map((column, col) => mergeColumns(column, next[col])));
  const rows = columns[0].head.length;
  const numbers = new Float64Array(rows * columns.length).map(
    (_, at) => columns[at % columns.length].head[Math.floor(at / columns.length)],
  );
  const name =
    files.length === 1 ? files[0].path : `${files[0].path} and ${counted(files.length - 1, 'more file')}`;
  const head = {
    name,
    rows,
    columns,
    numbers,
    ranges: columns.map(({ range }) => range),
    totals: [],
    parts,
    notes: [],
  };
  return {
    files,
    head,
    columns,
    weights: weights === undefined ? undefined : concatenate(surveys.flatMap((survey) => survey.weights)),
  };
}

/** Gives the first column in use that has gaps instead, as they can be filled or dropped only in a whole table. */
export function preparePartitions(
  { files, head, columns, weights }: SurveyedFiles,
  options: Omit<PrepareOptions, 'categorical' | 'missing'>,
): PreparedPartitions | { gap: string } {
  const { featureCols, weightCol, setAside, notes } = chooseFeatures(head, options);
  const gappy = featureCols
    .concat(weightCol ?? [])
    .map((col) => columns[col])
    .find(({ gaps }) => gaps > 0);
  if (gappy) return { gap: `${gappy.firstGap?.place}, column ${quoted(gappy.name)} has no value` };
  const { name, range } = columns[weightCol ?? 0];
  if (weights && (range.min < 0 || range.max === 0)) {
    throw dataError(
      `The weights in the column ${quoted(name)} must be 0 or more, and not all 0, but the least is ${range.min}.`,
    );
  }
  const moments = featureCols.map((col) => {
    const { origin, shift, spread } = columns[col].moments;
    return { mean: origin + shift, spread };
  });
  const steps = featureCols.map((col): NumberStep => ({
    type: 'number',
    column: columns[col].name,
    fill: NaN,
    offset: 0,
    scale: 1,
  }));
  const { scaled, notes: scalingNotes } = scaleSteps(steps, moments, options);
  const isExact = !scaled && options.metric !== 'cosine';
  const rows = files.reduce((sum, file) => sum + file.rows, 0);
  return {
    files,
    data: toPartitions(files, steps, fitFloat32(files, steps) && (isExact || areLarge(files))),
    table: { ...head, rows },
    kept: undefined,
    filled: [],
    notes: [...notes, ...scalingNotes],
    features: steps.map(({ column }) => column),
    weights,
    scaled,
    setAside,
    moments,
    steps,
    missing: 'median',
  };
}
