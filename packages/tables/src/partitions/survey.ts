// What the columns of a range of rows hold, in a form that merges with the next range's.
import * as z from 'zod/mini';
import { limits } from '../limits';
import { columnFinder, cellsOf, columnRanges } from '../prepare/roles';
import { type Matrix, momentsOf } from '../prepare/statistics';
import { buildTable } from '../read/read-table';
import type { Part, Table } from '../table';
import { headerPart } from './read-features';
import type { SurveyRecipe } from './recipes';
import type { RowFile } from './row-file';
import { surveyNumbers } from './survey-numbers';

const real = z.custom<number>((value) => typeof value === 'number');
const sighting = z.optional(z.object({ text: z.string(), place: z.string() }));
const floats = z.instanceof(Float64Array);

const columnSchema = z.object({
  name: z.string(),
  gaps: z.int(),
  firstGap: sighting,
  words: z.int(),
  firstWord: sighting,
  zeroPadded: z.boolean(),
  isIndex: z.boolean(),
  levels: z.array(z.string()),
  range: z.object({ count: z.int(), min: real, max: real, allWhole: z.boolean() }),
  /** NaN unless every cell is a number. The mean is `origin` + `shift`, kept apart lest a large offset round it. */
  moments: z.object({ origin: real, shift: real, spread: real }),
  /** The total weight of the rows. */
  weight: real,
  /** Its first numbers, with NaN for any other cell. */
  head: floats,
});

export const surveySchema = z.object({
  header: z.array(z.string()),
  columns: z.array(columnSchema),
  weights: z.array(floats),
});

export type ColumnSurvey = z.output<typeof columnSchema>;
export type Survey = z.output<typeof surveySchema>;

/** Pools two groups' moments (Chan, Golub and LeVeque, 1979), without squaring anything that might overflow. */
function poolMoments(first: ColumnSurvey, second: ColumnSurvey): ColumnSurvey['moments'] {
  if (first.weight === 0 || second.weight === 0) return (first.weight === 0 ? second : first).moments;
  const [a, b] = [first, second].map(({ weight }) => weight / (first.weight + second.weight));
  const gap = second.moments.origin - first.moments.origin + (second.moments.shift - first.moments.shift);
  return {
    origin: first.moments.origin,
    shift: first.moments.shift + b * gap,
    spread: Math.hypot(
      Math.sqrt(a) * first.moments.spread,
      Math.sqrt(b) * second.moments.spread,
      Math.sqrt(a * b) * gap,
    ),
  };
}

export function mergeColumns(first: ColumnSurvey, second: ColumnSurvey): ColumnSurvey {
  return {
    name: first.name,
    gaps: first.gaps + second.gaps,
    firstGap: first.firstGap ?? second.firstGap,
    words: first.words + second.words,
    firstWord: first.firstWord ?? second.firstWord,
    zeroPadded: first.zeroPadded || second.zeroPadded,
    isIndex: first.isIndex,
    levels: [...new Set([...first.levels, ...second.levels])].slice(0, limits.categories + 1),
    range: {
      count: first.range.count + second.range.count,
      min: Math.min(first.range.min, second.range.min),
      max: Math.max(first.range.max, second.range.max),
      allWhole: first.range.allWhole && second.range.allWhole,
    },
    moments: poolMoments(first, second),
    weight: first.weight + second.weight,
    head: second.head.length === 0 ? first.head : Float64Array.of(...first.head, ...second.head),
  };
}

function cellsDown({ numbers, columns }: Table, col: number, rows: number): Float64Array<ArrayBuffer> {
  return new Float64Array(rows).map((_, row) => numbers[row * columns.length + col]);
}

/** Takes the first row from every row, and gives it. */
function subtractFirstRow({ data, rows, cols }: Matrix): Float64Array {
  const first = data.slice(0, cols);
  for (let at = 0; at < rows * cols;) for (let col = 0; col < cols; col++) data[at++] -= first[col];
  return first;
}

/** It spoils the table's numbers. */
function surveyBlock(table: Table, headRows: number, weights?: Float64Array): ColumnSurvey[] {
  const ranges = columnRanges(table);
  const units = ranges.map(({ min, max }) => (max > min ? max - min : 0));
  const heads = ranges.map((_, col) => cellsDown(table, col, Math.min(headRows, table.rows)));
  const origins = subtractFirstRow(cellsOf(table));
  const weight = weights?.reduce((total, each) => total + each) ?? table.rows;
  // Rows of no weight have no moments, and are given no say when these are pooled.
  const moments = momentsOf(cellsOf(table), units, weight > 0 ? weights : undefined);
  return table.columns.map(({ codes, ...column }, col) => ({
    ...column,
    range: ranges[col],
    moments: { origin: origins[col], shift: moments[col].mean, spread: moments[col].spread },
    weight,
    head: heads[col],
  }));
}

/** The block's columns, if it needs no table: they are plain numbers, and in the order of the blocks before. */
async function surveyPlainBlock(
  block: Part,
  { header, columns }: Survey,
): Promise<ColumnSurvey[] | undefined> {
  if (block.header.length !== header.length || block.header.some((name, col) => name !== header[col]))
    return undefined;
  const names = columns.map(({ name }) => name);
  let found: ColumnSurvey[] | undefined;
  for await (const batch of block.batches()) {
    const next = 'numbers' in batch ? surveyNumbers(batch.numbers, names) : undefined;
    if (!next) return undefined;
    found = found?.map((column, col) => mergeColumns(column, next[col])) ?? next;
  }
  return found;
}

export async function survey(file: RowFile, recipe: SurveyRecipe): Promise<Survey> {
  const found: Survey = { header: [], columns: [], weights: [] };
  let { headRows } = recipe;

  async function surveyAsTable(block: Part): Promise<ColumnSurvey[]> {
    const table = await buildTable([headerPart(file.path, found.header), block]);
    const weightCol = recipe.weights === undefined ? undefined : columnFinder(table)(recipe.weights);
    const weights = weightCol === undefined ? undefined : cellsDown(table, weightCol, table.rows);
    if (weights) found.weights.push(weights);
    return surveyBlock(table, headRows, weights);
  }

  for await (const block of file.blocks(recipe.start, recipe.end)) {
    const isFirst = found.columns.length === 0;
    if (isFirst) found.header = [...block.header];
    const mayBePlain = !isFirst && headRows === 0 && recipe.weights === undefined;
    const columns = (mayBePlain && (await surveyPlainBlock(block, found))) || (await surveyAsTable(block));
    found.columns = isFirst
      ? columns
      : columns.map((column, col) => mergeColumns(found.columns[col], column));
    headRows = Math.max(0, headRows - block.expectedRows);
  }
  return found;
}
