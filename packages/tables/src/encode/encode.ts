// Turns a batch of a table into the rows of a matrix, the same way for a fit and for a prediction.
import { fold } from '../cells';
import { checkShape } from '../limits';
import type { Notice } from '../notices';
import { type CategoryStep, featureNames, type Recipe } from '../plan/steps';
import type { Matrix } from '../stats/number-stats';
import { levelReader } from '../table/rows';
import type { Table } from '../table/table';
import type { Counts } from './counts';
import { locate } from './locate';

/** A table's rows as points. */
export interface Encoded {
  table: Table;
  matrix: Matrix;
  /** The table's row for each row of the matrix; undefined if none was left out. */
  kept: Int32Array | undefined;
  weights?: Float64Array;
  counts: Counts;
  /** What was assumed to find the columns. */
  notices: Notice[];
}

/** Gives the index of a row's level, or −1. */
function levelFinder(table: Table, col: number, { levels }: CategoryStep): (row: number) => number {
  const levelAt = levelReader(table, col);
  const byFolded = new Map(levels.map((level, index) => [fold(level), index]));
  const bySpelling = new Map<string, number>();
  return (row) => {
    const level = levelAt(row);
    const index = bySpelling.get(level) ?? byFolded.get(fold(level)) ?? -1;
    if (index >= 0) bySpelling.set(level, index);
    return index;
  };
}

/** With `inPlace`, the matrix is built in the table's own memory, which halves the peak and spoils the table. */
export function encode(table: Table, recipe: Recipe, inPlace = false): Encoded {
  const { cols: sources, kept, weights, notices } = locate(table, recipe);
  const { numbers, columns } = table;
  const { steps } = recipe;
  const rows = kept?.length ?? table.rows;
  let cols = 0;
  const placed = steps.map((step, index) => ({
    step,
    index,
    col: sources[index],
    at: (cols += featureNames(step).length) - featureNames(step).length,
  }));
  checkShape(`${table.name}, once encoded,`, rows, cols);
  const counts = {
    dropped: table.rows - table.totals.length - rows,
    gaps: sources.map((col) => columns[col].gaps),
    unknown: steps.map(() => 0),
  };
  const data =
    inPlace && cols <= columns.length ? numbers.subarray(0, rows * cols) : new Float64Array(rows * cols);
  const encoded = { table, matrix: { data, rows, cols }, kept, weights, counts, notices };

  const numeric = placed.flatMap(({ step, col, at }) =>
    step.type === 'number' ? { col, at, fill: step.fill, offset: step.offset, scale: step.scale } : [],
  );
  const isAsRead = ({ col, at, offset, scale }: (typeof numeric)[number]): boolean =>
    col === at && offset === 0 && scale === 1 && columns[col].gaps === 0;
  if (inPlace && !kept && cols === columns.length && numeric.filter(isAsRead).length === cols) return encoded;
  const oneHots = placed.flatMap(({ step, index, col, at }) =>
    step.type === 'category'
      ? { index, at, end: at + step.levels.length, find: levelFinder(table, col, step) }
      : [],
  );
  // Each row is built aside, and then lands no later than where it was read, so nothing unread is overwritten.
  const built = new Float64Array(cols);
  for (let target = 0; target < rows; target++) {
    const row = kept ? kept[target] : target;
    for (const { col, at, fill, offset, scale } of numeric) {
      const value = numbers[row * columns.length + col];
      built[at] = ((value === value ? value : fill) - offset) / scale;
    }
    for (const { index, at, end, find } of oneHots) {
      const level = find(row);
      built.fill(0, at, end);
      if (level >= 0) built[at + level] = 1;
      else counts.unknown[index]++;
    }
    for (let col = 0; col < cols; col++) data[target * cols + col] = built[col];
  }
  return encoded;
}
