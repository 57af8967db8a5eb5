// The two ways to a table: from files, and from records.
import { parseOptions } from '@kmeans-kit/core/internal';
import { quoted } from '../cells';
import { dataError } from '../errors';
import { TableBuilder } from '../table-builder';
import type { Batch, Part, Table } from '../table';
import { openPart } from './open';
import { readOptionsSchema, type ReadOptions } from './options';
import { openRecords } from './records';
import { toSource, type TableInput } from './source';

const PATH = /^[^\n]{1,1000}\.(?:[ct]sv|txt|jsonl?|xlsx|parquet|arrow|feather|npy)$/i;

/** Reads opened parts, which must have the same columns, into one table. */
export async function buildTable(parts: readonly Part[], options: ReadOptions = {}): Promise<Table> {
  const builder = new TableBuilder(parts);
  if (options.allocate) await builder.borrow(options.allocate);
  for (const [index, part] of parts.entries()) {
    for await (const batch of part.batches()) {
      options.signal?.throwIfAborted();
      builder.add(index, batch);
      options.onProgress?.(Math.min(1, builder.rows / builder.expectedRows));
    }
  }
  return builder.finish();
}

/**
 * Reads CSV, TSV, JSON, JSON Lines, xlsx, Parquet, Arrow or .npy. Several inputs with the same columns, in any
 * order, are one table. A string is the text of a file; for a path, use `fileSource`.
 */
export async function readTable(
  input: TableInput | readonly TableInput[],
  options: ReadOptions = {},
): Promise<Table> {
  parseOptions(readOptionsSchema, options);
  const parts: Part[] = [];
  for (const each of [input].flat()) {
    if (typeof each === 'string' && PATH.test(each)) {
      throw dataError(
        `readTable takes a file's contents, not its path. Pass await readFile(${quoted(each)}).`,
      );
    }
    parts.push(await openPart(toSource(each), options));
  }
  if (parts.length === 0) throw dataError('There is no file to read.');
  return buildTable(parts, options);
}

/** Makes a table of objects. Nested objects and vectors spread over several columns. */
export function tableFromRecords(records: readonly unknown[]): Table {
  const part = openRecords('the data', records, {});
  const builder = new TableBuilder([part]);
  for (const batch of part.batches() as Iterable<Batch>) builder.add(0, batch);
  return builder.finish();
}
