// Reads a file or a pipe of any length as a run of small tables.
import { KMeansError } from '@kmeans-kit/core';
import { sizeError } from '../errors';
import { limits } from '../limits';
import { formatOf } from '../read/open';
import type { ReadOptions } from '../read/options';
import { readTable } from '../read/read-table';
import { toSource } from '../read/source';
import type { Table } from '../table';
import { fileError, streamSource } from './file-source';

const PIECE_BYTES = 2 ** 22;
/** Every piece is read behind a copy of this much of the start, so that it gets the same header and dialect. */
const HEAD_BYTES = 2 ** 17;

const QUOTE = 0x22;
const NEWLINE = 0x0a;

export interface TablePiece {
  table: Table;
  /** This many rows at its top were in the first piece too. */
  repeated: number;
  /** Restates an error about this piece's rows in the terms of the whole file. */
  restate(error: unknown): never;
}

function count(bytes: Uint8Array, byte: number): number {
  let found = 0;
  for (let at = bytes.indexOf(byte); at >= 0; at = bytes.indexOf(byte, at + 1)) found++;
  return found;
}

/** The end of the first line past `least` bytes that is not inside quotes; 0 if there is none. */
function cutAfter(bytes: Uint8Array, least: number, hasQuoting: boolean): number {
  const first = bytes.indexOf(NEWLINE, least) + 1;
  for (let end = first, start = 0, quotes = 0; end > 0; start = end, end = bytes.indexOf(NEWLINE, end) + 1) {
    if (!hasQuoting || (quotes += count(bytes.subarray(start, end), QUOTE)) % 2 === 0) return end;
    // No field is this long, so the quote is a stray one, as in 5" disk.
    if (end > first + HEAD_BYTES) return first;
  }
  return 0;
}

/** CSV and JSON Lines come in pieces of a few megabytes, and any other format as one. */
export async function* tablePieces(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  options: ReadOptions = {},
): AsyncGenerator<TablePiece> {
  const chunks = stream[Symbol.asyncIterator]();
  let pending: Uint8Array = new Uint8Array(0);
  /** Reads on until `pending` has this many bytes, and says whether it has. */
  async function fill(size: number): Promise<boolean> {
    const parts = [pending];
    let length = pending.length;
    while (length < size) {
      const next = await chunks.next().catch((error) => Promise.reject(fileError('read', name, error)));
      if (next.done) break;
      parts.push(next.value);
      length += next.value.length;
    }
    pending = Buffer.concat(parts);
    return length >= size;
  }
  async function take(least: number, hasQuoting: boolean): Promise<Uint8Array> {
    let end = 0;
    for (let size = least + 2 * HEAD_BYTES; end === 0; size *= 2) {
      if (size > 4 * limits.rowLength) throw sizeError(`${name} has a line longer than the limit of 16 MiB.`);
      end = (await fill(size)) ? cutAfter(pending, least, hasQuoting) : pending.length;
      if (pending.length === 0) break;
    }
    const taken = pending.subarray(0, end);
    pending = pending.subarray(end);
    return taken;
  }

  const isLong = await fill(2 * PIECE_BYTES);
  const format = options.format ?? (await formatOf(toSource(pending.subarray(0, 64), name)));
  // Zero bytes mean UTF-16, in which a byte that looks like a line's end need not be one.
  const isLined =
    (format === 'csv' || format === 'jsonl') &&
    !pending.subarray(0, HEAD_BYTES).includes(0) &&
    pending.includes(NEWLINE);
  if (!isLong || !isLined) {
    const whole = (async function* () {
      yield pending;
      yield* { [Symbol.asyncIterator]: () => chunks };
    })();
    const table = await readTable(await streamSource(whole, name), options);
    yield {
      table,
      repeated: 0,
      restate: (error) => {
        throw error;
      },
    };
    return;
  }

  const head = await take(HEAD_BYTES, format === 'csv');
  const headRows = (await readTable(toSource(head, name), options)).rows;
  for (let lines = 0, rows = 0, body; (body = await take(PIECE_BYTES, format === 'csv')).length > 0;) {
    const before = { line: lines, 'data row': rows };
    const restate = (error: unknown): never => {
      if (!(error instanceof KMeansError)) throw error;
      const message = error.message.replace(
        /\b(line|data row) (\d+)/g,
        (_, unit: keyof typeof before, number: string) => `${unit} ${Number(number) + before[unit]}`,
      );
      throw new KMeansError(error.code, message);
    };
    const table = await readTable(toSource(Buffer.concat([head, body]), name), options).catch(restate);
    yield { table, repeated: lines === 0 ? 0 : headRows, restate };
    lines += count(body, NEWLINE);
    rows += table.rows - headRows;
  }
}
