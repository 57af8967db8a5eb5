// Groups of columns, as Parquet and Arrow keep them, as a part of a table.
import { type Cell, isGap } from '../cells';
import { dataError } from '../errors';
import type { Batch, Part } from './part';
import { inferDecimals } from './decimals';
import { follow, isList, leavesOf, type Leaf } from './nested';
import type { ReadOptions } from './options';

/** A file of columns, read a group of rows at a time. */
export interface ColumnGroups {
  name: string;
  fields: readonly string[];
  /** Each group's first row, and then the number of rows. */
  starts: readonly number[];
  /** Whether a field is a list or a struct, whose values must be seen to know its columns. */
  isNested(field: number): boolean;
  /** One array of values for each field. */
  read(group: number): Promise<ArrayLike<Cell>[]>;
}

type FieldLeaf = Leaf & { field: number };

const BATCH_CELLS = 2 ** 15;
const SAMPLE_ROWS = 1000;

function cellsOf(
  columns: ArrayLike<Cell>[],
  leaves: readonly FieldLeaf[],
  start: number,
  end: number,
): Cell[][] {
  return Array.from({ length: end - start }, (_, row) =>
    leaves.map(({ field, path }) => follow(columns[field][start + row], path)),
  );
}

/** Copies rows into `numbers`, unless some value is not a number that a double holds. */
function copyNumbers(
  columns: ArrayLike<Cell>[],
  leaves: readonly FieldLeaf[],
  start: number,
  numbers: Float64Array,
): boolean {
  return leaves.every(({ field, path }, col) => {
    const values = columns[field];
    for (let at = col, row = start; at < numbers.length; at += leaves.length, row++) {
      const cell = path.length === 0 ? values[row] : follow(values[row], path);
      if (typeof cell === 'number') numbers[at] = cell;
      else if (cell === null || cell === undefined) numbers[at] = NaN;
      else if (typeof cell === 'bigint' && Number.isSafeInteger(Number(cell))) numbers[at] = Number(cell);
      else return false;
    }
    return true;
  });
}

/** The sample decided how many columns a vector spreads over, and every later vector must agree. */
function checkVectors(
  file: ColumnGroups,
  columns: ArrayLike<Cell>[],
  leaves: readonly FieldLeaf[],
  before: number,
): void {
  const lengths = new Map<number, number>();
  for (const { field, path } of leaves) if (typeof path[0] === 'number') lengths.set(field, path[0] + 1);
  for (const [field, length] of lengths) {
    const row = Array.from(columns[field]).findIndex((value) => isList(value) && value.length !== length);
    if (row < 0) continue;
    throw dataError(
      `${file.name}, row ${before + row + 1}: "${file.fields[field]}" does not have ${length} values, as it has in other rows.`,
    );
  }
}

/** The first values that are not gaps. */
function sampleOf(values: ArrayLike<Cell>): Cell[] {
  const sample: Cell[] = [];
  for (let row = 0; row < values.length && sample.length < SAMPLE_ROWS; row++)
    if (!isGap(values[row])) sample.push(values[row]);
  return sample;
}

/** A nested field with nothing but gaps in the group at hand is looked for in the others. */
async function findLeaves(file: ColumnGroups, columns: ArrayLike<Cell>[]): Promise<FieldLeaf[]> {
  const samples = columns.map((values, field) => (file.isNested(field) ? sampleOf(values) : [0]));
  for (let group = 0; group < file.starts.length - 1 && samples.some(({ length }) => length === 0); group++) {
    (await file.read(group)).forEach(
      (values, field) => samples[field].length || (samples[field] = sampleOf(values)),
    );
  }
  return samples.flatMap((sample, field) =>
    leavesOf(file.fields[field], sample).map((leaf) => ({ ...leaf, field })),
  );
}

/** Opens the rows from `from` up to `to` of a file of columns. */
export async function openColumnar(
  file: ColumnGroups,
  options: ReadOptions,
  from: number,
  to: number,
): Promise<Part> {
  if (from === to || file.fields.length === 0) throw dataError(`${file.name} has no data rows.`);
  const { starts } = file;
  const firstGroup = starts.findIndex((start) => start > from) - 1;
  let unread: ArrayLike<Cell>[] | undefined = await file.read(firstGroup);
  const sampled = Math.min(SAMPLE_ROWS, unread[0].length);
  const leaves = await findLeaves(file, unread);
  const header = leaves.map((leaf) => leaf.name);
  const head = cellsOf(unread, leaves, 0, sampled);
  const batchRows = Math.ceil(BATCH_CELLS / leaves.length);
  return {
    name: file.name,
    header,
    vectors: leaves.map((leaf) => leaf.vector),
    head,
    ...inferDecimals({ name: file.name, header, head }, options.decimal),
    expectedRows: to - from,
    async *batches(): AsyncGenerator<Batch> {
      const scratch = new Float64Array(batchRows * leaves.length);
      for (let group = firstGroup; starts[group] < to; group++) {
        const before = starts[group];
        const columns = unread ?? (await file.read(group));
        unread = undefined;
        checkVectors(file, columns, leaves, before);
        const rows = Math.min(to, starts[group + 1]) - before;
        for (let start = Math.max(0, from - before); start < rows; start += batchRows) {
          const end = Math.min(rows, start + batchRows);
          const first = before + start + 1;
          const place = (row: number): string => `row ${first + row}`;
          const numbers = scratch.subarray(0, (end - start) * leaves.length);
          yield copyNumbers(columns, leaves, start, numbers)
            ? { numbers, place }
            : { cells: cellsOf(columns, leaves, start, end), place };
        }
      }
    },
  };
}
