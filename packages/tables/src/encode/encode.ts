// Turns a batch of a table into the rows of a matrix, the same way for a fit and for a prediction.
import { fold } from '../cells';
import { checkShape } from '../limits';
import type { Notice } from '../notices';
import { toGlobe } from '../plan/globe';
import { type CategoryStep, type ColumnStep, laidOut, logOf, type Recipe } from '../plan/steps';
import type { Matrix } from '../stats/number-stats';
import { withGaps } from '../table/named-gaps';
import { levelReader, numberReader } from '../table/rows';
import type { Table } from '../table/table';
import type { Counts } from './counts';
import { fillGaps, maskOf } from './gaps';
import { locate } from './locate';

/** A table's rows as points. */
export interface Encoded extends Pick<Recipe, 'steps'> {
  table: Table;
  matrix: Matrix;
  /** Marks the values of the matrix that are gaps. They are borrowed from the recipe's donors, or else NaN. */
  mask?: Uint8Array;
  /** The same rows of the columns that are only described, with NaN for a gap. */
  besides?: Matrix;
  /** The table's row for each row of the matrix; undefined if none was left out. */
  kept: Int32Array | undefined;
  weights?: Float64Array;
  counts: Counts;
  /** What was assumed to find the columns. */
  notices: Notice[];
}

/** Writes a step's features for a row into the row being built. */
type Writer = (row: number, built: Float64Array) => void;

function categoryWriter(
  table: Table,
  col: number,
  { levels }: CategoryStep,
  at: number,
  skipsGaps: boolean,
  onUnknown: () => void,
): Writer {
  const levelAt = levelReader(table, col);
  const byFolded = new Map(levels.map((level, index) => [fold(level), index]));
  const bySpelling = new Map<string, number>();
  return (row, built) => {
    const level = levelAt(row);
    const index = bySpelling.get(level) ?? byFolded.get(fold(level)) ?? -1;
    const isGap = index < 0 && level === '' && skipsGaps;
    built.fill(isGap ? NaN : 0, at, at + levels.length);
    if (index >= 0) built[at + (bySpelling.set(level, index), index)] = 1;
    else if (!isGap) onUnknown();
  };
}

/** With `inPlace` it is built in the table's own memory. */
function toMatrix(
  table: Table,
  { steps, missing }: Recipe,
  sources: number[][],
  kept: Int32Array | undefined,
  inPlace: boolean,
  unknown: number[] = [],
): Matrix {
  const { numbers, columns } = table;
  const [rows, [placed, cols]] = [kept?.length ?? table.rows, laidOut(steps)];
  checkShape(`${table.name}, once encoded,`, rows, cols);
  const data =
    inPlace && cols <= columns.length ? numbers.subarray(0, rows * cols) : new Float64Array(rows * cols);
  const orMedian = (value: number, fill: number): number =>
    value === value || missing !== 'median' ? value : fill;

  function writerFor(step: ColumnStep, at: number, [col, other]: number[]): Writer {
    if (step.type === 'category')
      return categoryWriter(
        table,
        col,
        step,
        at,
        missing !== 'median',
        () => (unknown[col] = (unknown[col] ?? 0) + 1),
      );
    const valueAt = numberReader(table, col);
    if (step.type === 'place') {
      const longitudeAt = numberReader(table, other);
      return (row, built) => {
        const [x, y, z] = toGlobe(
          orMedian(valueAt(row), step.fill[0]),
          orMedian(longitudeAt(row), step.fill[1]),
        );
        built[at] = x / step.scale;
        built[at + 1] = y / step.scale;
        built[at + 2] = x === x ? z / step.scale : NaN;
      };
    }
    const { fill, log, offset, scale } = step;
    return (row, built) => {
      const value = orMedian(valueAt(row), fill);
      built[at] = ((log === undefined ? value : logOf(value, log)) - offset) / scale;
    };
  }

  // Most columns of most tables need only a subtraction and a division, which get a loop of their own.
  const linear: { col: number; at: number; offset: number; scale: number }[] = [];
  const writers: Writer[] = [];
  placed.forEach(({ step, at }, index) => {
    const [col] = sources[index];
    if (step.type === 'number' && step.log === undefined && columns[col].gaps + columns[col].words === 0)
      linear.push({ col, at, offset: step.offset, scale: step.scale });
    else writers.push(writerFor(step, at, sources[index]));
  });
  const asRead = linear.filter(({ col, at, offset, scale }) => col === at && offset === 0 && scale === 1);
  if (inPlace && !kept && cols === columns.length && asRead.length === cols) return { data, rows, cols };
  // Each row is built aside, and then lands no later than where it was read, so nothing unread is overwritten.
  const built = new Float64Array(cols);
  for (let target = 0; target < rows; target++) {
    const row = kept ? kept[target] : target;
    for (const { col, at, offset, scale } of linear)
      built[at] = (numbers[row * columns.length + col] - offset) / scale;
    for (const write of writers) write(row, built);
    for (let col = 0; col < cols; col++) data[target * cols + col] = built[col];
  }
  return { data, rows, cols };
}

/** With `inPlace`, the matrix is built in the table's own memory, which halves the peak and spoils the table. */
export function encode(given: Table, recipe: Recipe, inPlace = false): Encoded {
  const table = withGaps(given, recipe.na, inPlace);
  const { sources, kept, weights, gappy, zeros, notices } = locate(table, recipe);
  const { steps, described = [], donors, metric } = recipe;
  const aside: Recipe = { steps: described, missing: 'ignore' };
  const besides =
    described.length > 0 ? toMatrix(table, aside, locate(table, aside).sources, kept, false) : undefined;
  const unknown: number[] = [];
  const matrix = toMatrix(table, recipe, sources, kept, inPlace, unknown);
  const columns = sources.flat().map((col) => {
    const { name, vector, gaps } = table.columns[col];
    return { name: vector ?? name, gaps, unknown: unknown[col] ?? 0 };
  });
  const mask = columns.some(({ gaps }) => gaps > 0) ? maskOf(matrix) : undefined;
  if (mask && donors) fillGaps(matrix, mask, donors, metric);
  return { steps, table, matrix, mask, besides, kept, weights, counts: { gappy, zeros, columns }, notices };
}
