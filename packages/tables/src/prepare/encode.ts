// Turns a table's columns into the rows of a matrix, the same way for a fit and for a prediction.
import { counted, fold, quoted } from '../cells';
import { dataError, sizeError } from '../errors';
import { checkShape, limits } from '../limits';
import type { Table } from '../table';
import type { MissingPolicy } from './options';
import type { Matrix } from './statistics';

/** One feature: (value − offset) / scale, with `fill` for a gap. */
export interface NumberStep {
  type: 'number';
  column: string;
  /** The unit that its cells carried, if any. */
  unit?: string;
  fill: number;
  offset: number;
  scale: number;
}

/** A 0-or-1 feature for each level. The empty level stands for a gap. */
export interface CategoryStep {
  type: 'category';
  column: string;
  levels: string[];
}

export type ColumnStep = NumberStep | CategoryStep;

/** A step, and the index of the table's column that it reads. */
export interface PlacedStep {
  step: ColumnStep;
  col: number;
}

export function featureNames(step: ColumnStep): string[] {
  return step.type === 'number'
    ? [step.column]
    : step.levels.map((level) => `${step.column}=${level || '(none)'}`);
}

/** Reads a column's cells as categories. */
export function levelReader(table: Table, col: number): (row: number) => string {
  const { name, codes, levels } = table.columns[col];
  if (levels.length > limits.categories) throw tooManyLevels(name);
  return (row) => {
    if (codes?.[row]) return levels[codes[row] - 1];
    const value = table.numbers[row * table.columns.length + col];
    return Number.isNaN(value) ? '' : String(value);
  };
}

export function tooManyLevels(name: string): Error {
  return sizeError(
    `The column ${quoted(name)} has over ${counted(limits.categories, 'value')}, too many for categories.`,
  );
}

/** The rows to cluster, or undefined for all of them: no totals, and under `drop` none with a gap in `cols`. */
export function keptRows(
  table: Table,
  cols: readonly number[],
  missing: MissingPolicy,
): Int32Array | undefined {
  const gappy = missing === 'median' ? [] : cols.filter((col) => table.columns[col].gaps > 0);
  if (gappy.length === 0 && table.totals.length === 0) return undefined;
  if (missing === 'error' && gappy.length > 0) {
    const { name, firstGap, gaps } = table.columns[gappy[0]];
    throw dataError(
      `${firstGap?.place}, column ${quoted(name)} has no value (${counted(gaps, 'gap')} in the column). ` +
        'Fill it in, or use --missing median or --missing drop.',
    );
  }
  const totals = new Set(table.totals);
  const isGap = (row: number, col: number): boolean =>
    Number.isNaN(table.numbers[row * table.columns.length + col]) && !table.columns[col].codes?.[row];
  const kept = new Int32Array(table.rows);
  let count = 0;
  for (let row = 0; row < table.rows; row++) {
    if (!totals.has(row) && !gappy.some((col) => isGap(row, col))) kept[count++] = row;
  }
  if (count === 0) throw dataError(`Every row of ${table.name} has a gap, so --missing drop leaves none.`);
  return kept.subarray(0, count);
}

/** A matrix, and how many cells of each categorical column matched none of its levels. */
export interface Encoded {
  matrix: Matrix;
  unknown: Map<string, number>;
}

/** The kept rows, with gaps filled and categories spread out, but not yet scaled. */
export function encode(
  table: Table,
  placed: readonly PlacedStep[],
  kept: Int32Array | undefined,
  inPlace: boolean,
): Encoded {
  const { numbers, columns } = table;
  const rows = kept?.length ?? table.rows;
  const cols = placed.reduce((sum, { step }) => sum + (step.type === 'number' ? 1 : step.levels.length), 0);
  checkShape(`${table.name}, once encoded,`, rows, cols);
  const unknown = new Map<string, number>();
  const isAsRead = ({ step, col }: PlacedStep, at: number): boolean =>
    step.type === 'number' && col === at && columns[col].gaps === 0;
  if (inPlace && !kept && cols === columns.length && placed.every(isAsRead)) {
    return { matrix: { data: numbers, rows, cols }, unknown };
  }

  // Each row is built aside, and then lands no later than where it was read, so nothing unread is overwritten.
  const data =
    inPlace && cols <= columns.length ? numbers.subarray(0, rows * cols) : new Float64Array(rows * cols);
  const built = new Float64Array(cols);
  const numeric: { col: number; at: number; fill: number }[] = [];
  const oneHots: ((row: number) => void)[] = [];
  let width = 0;
  for (const { step, col } of placed) {
    const at = width;
    width += featureNames(step).length;
    if (step.type === 'number') {
      numeric.push({ col, at, fill: step.fill });
      continue;
    }
    const levelAt = levelReader(table, col);
    const byFolded = new Map(step.levels.map((level, index) => [fold(level), index]));
    const bySpelling = new Map<string, number>();
    oneHots.push((row) => {
      const level = levelAt(row);
      const index = bySpelling.get(level) ?? byFolded.get(fold(level)) ?? -1;
      if (index >= 0) bySpelling.set(level, index);
      built.fill(0, at, at + step.levels.length);
      if (index >= 0) built[at + index] = 1;
      else unknown.set(step.column, (unknown.get(step.column) ?? 0) + 1);
    });
  }
  for (let index = 0; index < rows; index++) {
    const row = kept ? kept[index] : index;
    for (const { col, at, fill } of numeric) {
      const value = numbers[row * columns.length + col];
      built[at] = value === value ? value : fill;
    }
    for (const oneHot of oneHots) oneHot(row);
    for (let col = 0; col < cols; col++) data[index * cols + col] = built[col];
  }
  return { matrix: { data, rows, cols }, unknown };
}

/** Each feature's offset and scale. */
export function scalesOf(steps: readonly ColumnStep[]): { offset: number; scale: number }[] {
  return steps.flatMap((step) =>
    step.type === 'number' ? [step] : step.levels.map(() => ({ offset: 0, scale: 1 })),
  );
}

/** Scales an encoded matrix where it lies. */
export function applyScales({ data, rows, cols }: Matrix, steps: readonly ColumnStep[]): void {
  const features = scalesOf(steps);
  if (features.every(({ offset, scale }) => offset === 0 && scale === 1)) return;
  const offsets = Float64Array.from(features, ({ offset }) => offset);
  const scales = Float64Array.from(features, ({ scale }) => scale);
  for (let at = 0; at < rows * cols;) {
    for (let col = 0; col < cols; col++, at++) data[at] = (data[at] - offsets[col]) / scales[col];
  }
}
