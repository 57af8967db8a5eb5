// Reads a file or a pipe of any length as a run of small tables.
import { KMeansError } from '@kmeans-kit/core';
import { createReadStream } from 'node:fs';
import type { ReadOptions } from '../read/options';
import { readTable } from '../read/read-table';
import { type Source, toSource } from '../read/source';
import type { Table } from '../table';
import { fileSource } from './file-source';
import { countBytes, LineCutter, NEWLINE } from './line-cutter';

const PIECE_BYTES = 2 ** 22;
/** Every piece is read behind a copy of this much of the start, so that it gets the same header and dialect. */
const HEAD_BYTES = 2 ** 17;
/** A sample is made of runs of rows this long. */
const RUN_BYTES = 2 ** 12;

export interface TablePiece {
  table: Table;
  /** This many rows at its top were in the first piece too. */
  repeated: number;
  /** Restates an error about this piece's rows in the terms of the whole file. */
  restate(error: unknown): never;
}

function shifted(before: Record<string, number>): TablePiece['restate'] {
  return (error) => {
    if (!(error instanceof KMeansError)) throw error;
    const message = error.message.replace(
      /\b(line|data row) (\d+)/g,
      (_, unit: string, number: string) => `${unit} ${Number(number) + (before[unit] ?? 0)}`,
    );
    throw new KMeansError(error.code, message);
  };
}

/** CSV and JSON Lines come in pieces of a few megabytes, and any other format as one. */
export async function* tablePieces(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  options: ReadOptions = {},
): AsyncGenerator<TablePiece> {
  const cutter = new LineCutter(stream, name);
  if (!(await cutter.canCut(2 * PIECE_BYTES, options))) {
    yield { table: await readTable(await cutter.rest(), options), repeated: 0, restate: shifted({}) };
    return;
  }
  const head = await cutter.take(HEAD_BYTES);
  const headRows = (await readTable(toSource(head, name), options)).rows;
  for (let lines = 0, rows = 0, body; (body = await cutter.take(PIECE_BYTES)).length > 0 || lines === 0;) {
    const restate = shifted({ line: lines, 'data row': rows });
    const table = await readTable(toSource(Buffer.concat([head, body]), name), options).catch(restate);
    yield { table, repeated: lines === 0 ? 0 : headRows, restate };
    lines += Math.max(1, countBytes(body, NEWLINE));
    rows += table.rows - headRows;
  }
}

/** About `share` of a file's rows, from all along it. A small file, or one that cannot be cut, is given whole. */
export async function thinnedFile(path: string, share: number, options: ReadOptions = {}): Promise<Source> {
  const stream = createReadStream(path, { highWaterMark: 2 ** 20 });
  try {
    const cutter = new LineCutter(stream, path);
    if (share >= 1 || !(await cutter.canCut(4 * HEAD_BYTES, options))) return await fileSource(path);
    const runs: Uint8Array[] = [];
    for (let run, kept = 0, read = 0; (run = await cutter.take(RUN_BYTES)).length > 0; read += run.length) {
      if (kept > share * read) continue;
      runs.push(new Uint8Array(run));
      kept += run.length;
    }
    return toSource(Buffer.concat(runs), path);
  } finally {
    stream.destroy();
  }
}
