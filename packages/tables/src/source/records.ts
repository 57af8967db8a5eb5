// An array of records (or of arrays, or of numbers) as a part of a table.
import { fold, quoted, type Cell } from '../cells';
import { dataError } from '../errors';
import { checkShape } from '../limits';
import type { Batch, CellBatch, Part } from './part';
import { dataRows } from './body';
import { inferDecimals } from './decimals';
import { openGrid } from './grid';
import { follow, isList, isRecord, keysOf, leavesOf, unwrapped } from './nested';
import type { ReadOptions } from './options';

const BATCH_ROWS = 1000;

/** Consecutive items of a file. */
export interface Run {
  items: readonly unknown[];
  place(index: number): string;
}

/** Groups the keys that differ only in case or spacing, unless some record has two of them. */
function spellingsOfFields(records: readonly Record<string, Cell>[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const key of keysOf(records)) groups.set(fold(key), [...(groups.get(fold(key)) ?? []), key]);
  return [...groups.values()].flatMap((keys) => {
    const clash = keys.length > 1 && records.some((record) => keys.filter((key) => key in record).length > 1);
    return clash ? keys.map((key) => [key]) : [keys];
  });
}

function valueOf(record: Record<string, Cell>, spellings: readonly string[]): Cell {
  for (const key of spellings) if (Object.hasOwn(record, key)) return unwrapped(record[key]);
  return undefined;
}

/** Reads a file's runs of items as batches, and marks the last, whose foot may hold totals. */
async function* batchesOf(runs: AsyncIterable<Run>, read: (run: Run) => CellBatch): AsyncGenerator<Batch> {
  let last: CellBatch | undefined;
  for await (const run of runs) {
    if (last) yield last;
    last = read(run);
  }
  if (last) yield { ...last, isLast: true };
}

/** Opens an array. `place` says where the item at an index is. With `all`, the array only shows the columns. */
export function openRecords(
  name: string,
  items: readonly unknown[],
  options: ReadOptions,
  place = (index: number): string => `record ${index + 1}`,
  all?: () => AsyncIterable<Run>,
): Part {
  if (items.length === 0) throw dataError(`${name} has no data rows.`);
  if (!items.some(isRecord)) {
    const rowsOf = (run: readonly unknown[]): Cell[][] =>
      Array.from(run, (item) => (isList(item) ? Array.from(item) : [item]));
    const rows = rowsOf(items);
    const hasNoText = rows[0].every((cell) => typeof cell !== 'string');
    const grid = openGrid(name, rows, hasNoText ? { skip: 0, header: false, ...options } : options);
    const read = (run: Run): CellBatch =>
      dataRows(name, grid.header, { cells: rowsOf(run.items), place: run.place });
    return all ? { ...grid, batches: () => batchesOf(all(), read) } : grid;
  }
  const stray = items.findIndex((item) => !isRecord(item));
  if (stray >= 0) throw dataError(`${name}, ${place(stray)} is not an object, as the others are.`);
  const records = items as readonly Record<string, Cell>[];
  const fields = spellingsOfFields(records);
  checkShape(name, records.length, fields.length);
  const leaves = fields.flatMap((spellings) => {
    const values = records.map((record) => valueOf(record, spellings));
    return leavesOf(spellings[0], values).map((leaf) => ({ ...leaf, spellings }));
  });
  if (leaves.length === 0) throw dataError(`${name} has no columns.`);
  const cellsOf = (run: readonly unknown[]): Cell[][] =>
    (run as typeof records).map((record) => {
      let [field, value]: [unknown?, Cell?] = [];
      return leaves.map(({ spellings, path }) => {
        if (spellings !== field) [field, value] = [spellings, valueOf(record, spellings)];
        return follow(value, path);
      });
    });
  const head = cellsOf(records.slice(0, BATCH_ROWS));
  const header = leaves.map((leaf) => leaf.name);
  const known = new Set(fields.flat());
  function read({ items: run, place }: Run): CellBatch {
    for (const [index, item] of run.entries()) {
      if (!isRecord(item)) throw dataError(`${name}, ${place(index)} is not an object, as the others are.`);
      const key = Object.keys(item).find((key) => !known.has(key));
      if (key)
        throw dataError(
          `${name}, ${place(index)} has the field ${quoted(key)}, which the first rows lack. Use a file.`,
        );
    }
    return { cells: cellsOf(run), place };
  }
  function* batches(): Generator<Batch> {
    for (let start = 0, end; start < records.length; start = end) {
      end = start + BATCH_ROWS;
      yield {
        cells: cellsOf(records.slice(start, end)),
        isLast: end >= records.length,
        place: (row) => place(start + row),
      };
    }
  }
  return {
    name,
    header,
    vectors: leaves.map((leaf) => leaf.vector),
    head,
    ...inferDecimals({ name, header, head }, options.decimal),
    expectedRows: records.length,
    batches: all ? () => batchesOf(all(), read) : batches,
  };
}
