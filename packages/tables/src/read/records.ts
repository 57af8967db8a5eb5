// An array of records (or of arrays, or of numbers) as a part of a table.
import { fold, type Cell } from '../cells';
import { dataError } from '../errors';
import { checkShape } from '../limits';
import type { Batch, Part } from '../table';
import { inferDecimals } from './decimals';
import { openGrid } from './grid';
import { follow, isList, isRecord, keysOf, leavesOf } from './nested';
import type { ReadOptions } from './options';

const BATCH_ROWS = 1000;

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
  for (const key of spellings) if (Object.hasOwn(record, key)) return record[key];
  return undefined;
}

/** Opens an array. `place` says where the item at an index is. */
export function openRecords(
  name: string,
  items: readonly unknown[],
  options: ReadOptions,
  place = (index: number): string => `record ${index + 1}`,
): Part {
  if (items.length === 0) throw dataError(`${name} has no data rows.`);
  if (!items.some(isRecord)) {
    const rows = Array.from(items, (item) => (isList(item) ? Array.from(item) : [item]));
    const hasNoText = rows[0].every((cell) => typeof cell !== 'string');
    return openGrid(name, rows, hasNoText ? { skip: 0, header: false, ...options } : options);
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
  const cellsFrom = (start: number): Cell[][] =>
    records
      .slice(start, start + BATCH_ROWS)
      .map((record) => leaves.map(({ spellings, path }) => follow(valueOf(record, spellings), path)));
  return {
    name,
    header: leaves.map((leaf) => leaf.name),
    decimals: inferDecimals(cellsFrom(0), leaves.length, options.decimal),
    expectedRows: records.length,
    notes: [],
    *batches(): Generator<Batch> {
      for (let start = 0; start < records.length; start += BATCH_ROWS) {
        yield {
          cells: cellsFrom(start),
          isLast: start + BATCH_ROWS >= records.length,
          place: (row) => place(start + row),
        };
      }
    },
  };
}
