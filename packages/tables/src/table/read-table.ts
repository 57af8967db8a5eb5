// From files and records to a table, whole or a batch at a time.
import { parseOptions } from '@kmeans-kit/core/internal';
import { cellText, counted, quoted } from '../cells';
import { dataError } from '../errors';
import { checkShape } from '../limits';
import { openPart } from '../source/open';
import { readOptionsSchema, type ReadOptions } from '../source/options';
import type { Batch, Part } from '../source/part';
import { openRecords } from '../source/records';
import { sized, toSource, type TableInput } from '../source/source';
import { capacityFor, TableBuilder } from './builder';
import { type PlacedPart, placePart } from './columns';
import type { RowBlock, Table } from './table';
import { layoutOf, perColumn, type TableLayout } from './text-vectors';

const PATH = /^[^\n]{1,1000}\.(?:[ct]sv|txt|jsonl?|xlsx|parquet|arrow|feather|np[yz]|gz|zip)$/i;
const BATCH_CELLS = 2 ** 19;

/** The name of a table of several files. */
export function nameOf([first, ...others]: readonly { name: string }[]): string {
  return others.length === 0 ? first.name : `${first.name} and ${counted(others.length, 'more file')}`;
}

export const widthOf = (layout: TableLayout): number =>
  perColumn(layout, layout.header, (name) => name).length;

/** Of the options of reading, those that settle a guess and so go into a model. */
export function remembered({ decimal, header }: ReadOptions): Table['read'] {
  return decimal === undefined && header === undefined ? undefined : { decimal, header };
}

function blockOf(batch: Batch, { positions }: PlacedPart): RowBlock {
  const inOrder = (row: ArrayLike<unknown>): string[] => positions.map((at) => cellText(row[at]));
  if ('cells' in batch) return { count: batch.cells.length, cells: (index) => inOrder(batch.cells[index]) };
  const { written } = batch;
  const count = batch.numbers.length / positions.length;
  if (!written) {
    const numbers = batch.numbers.slice();
    return { count, cells: (index) => inOrder(numbers.subarray(index * positions.length)) };
  }
  let rows: string[][] | undefined;
  const cells = (index: number): string[] => inOrder((rows ??= written.rows())[index]);
  return { count, cells, written: positions.every((at, col) => at === col) ? written : undefined };
}

/** The whole table, which reads its parts again for the rows' text. */
function finish(builder: TableBuilder, parts: readonly PlacedPart[]): Table {
  const table = builder.take(async function* () {
    let rows = 0;
    for (const placed of parts) {
      for await (const batch of placed.part.batches()) {
        const block = blockOf(batch, placed);
        if ((rows += block.count) <= table.rows) yield block;
      }
    }
    if (rows !== table.rows) throw dataError(`${table.name} changed while it was being clustered.`);
  }, true);
  if (table.rows === 0) throw dataError(`${table.name} has no data rows.`);
  return table;
}

/** Reads opened parts, which must have the same columns, into one table. */
export async function buildTable(parts: readonly Part[], options: ReadOptions = {}): Promise<Table> {
  const [name, layout] = [nameOf(parts), layoutOf(parts[0])];
  const cols = widthOf(layout);
  const expectedRows = parts.reduce((sum, part) => sum + part.expectedRows, 0);
  checkShape(name, expectedRows, cols);
  const placed = parts.map((part) => placePart(part, parts[0]));
  const memory = await options.allocate?.(capacityFor(expectedRows, cols) * cols);
  const builder = new TableBuilder(name, layout, expectedRows, memory);
  for (const each of placed) {
    for await (const batch of each.part.batches()) {
      options.signal?.throwIfAborted();
      builder.add(each, batch);
      options.onProgress?.(Math.min(1, builder.rows / expectedRows));
    }
  }
  return { ...finish(builder, placed), read: remembered(options) };
}

export interface BatchOptions {
  name: string;
  /** The columns and their order, by default those of the first part. */
  layout?: TableLayout;
  /** How many rows of the table come before these parts. */
  first?: number;
  /** Whether `blocks` will be called, for which a batch keeps its text. */
  keepsText?: boolean;
}

/** Reads parts as a run of tables of a few megabytes. Each is valid until the next is read. */
export async function* tableBatches(
  parts: AsyncIterable<Part> | Iterable<Part>,
  { name, layout, first, keepsText }: BatchOptions,
): AsyncGenerator<Table> {
  let builder: TableBuilder | undefined;
  let blocks: RowBlock[] = [];
  const take = (from: TableBuilder, isLast: boolean, own = blocks): Table => (
    (blocks = []),
    from.take(() => own, isLast)
  );
  for await (const part of parts) {
    const placed = placePart(part, (layout ??= layoutOf(part)));
    const batchRows = Math.ceil(BATCH_CELLS / widthOf(layout));
    builder ??= new TableBuilder(name, layout, batchRows, undefined, first);
    for await (const batch of part.batches()) {
      // A file's foot stays with the rows above it, which show whether it is a total.
      if (builder.rows >= batchRows && !('isLast' in batch && batch.isLast)) yield take(builder, false);
      builder.add(placed, batch);
      if (keepsText) blocks.push(blockOf(batch, placed));
    }
  }
  const last = builder && take(builder, true);
  if (!last || last.first + last.rows === 0) throw dataError(`${name} has no data rows.`);
  yield last;
}

/**
 * Reads CSV, TSV, JSON, JSON Lines, xlsx, Parquet, Arrow or .npy, as it is or in gzip or a zip. Several inputs with the same columns, in any
 * order, are one table. A string is the text of a file; for a path, use `fileSources`.
 *
 * @example
 * ```ts
 * const table = await readTable('shop;price\nA;1,50\nB;9,90\n');
 * ```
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
    parts.push(await openPart(await sized(toSource(each)), options));
  }
  if (parts.length === 0) throw dataError('There is no file to read.');
  return buildTable(parts, options);
}

/** Makes a table of objects. Nested objects and vectors spread over several columns. */
export function tableFromRecords(
  records: readonly unknown[],
  options: Pick<ReadOptions, 'decimal'> = {},
): Table {
  const part = openRecords('the data', records, options);
  const placed = placePart(part, part);
  const builder = new TableBuilder(part.name, layoutOf(part), part.expectedRows);
  for (const batch of part.batches() as Iterable<Batch>) builder.add(placed, batch);
  return finish(builder, [placed]);
}
