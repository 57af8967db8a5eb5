// From the files named on the command line to a stream of batches.
import type { Batch, StreamResult } from '@kmeans-kit/core';
import {
  applySteps,
  type EncodedTable,
  plainSteps,
  type ReadOptions,
  readTable,
  type Table,
} from '@kmeans-kit/tables';
import { type TablePiece, tablePieces, thinnedFile } from '@kmeans-kit/tables/node';
import { createReadStream, statSync } from 'node:fs';
import { inFileTerms, usageError } from './failure';
import type { TableFlags } from './flags';
import { STANDARD_STREAM } from './inputs';
import { areSparse } from './sparse';
import { warn } from './terminal';

const SAMPLE_BYTES = 2 ** 22;
/** Files that cannot be thinned come whole, so a sample stops adding files at about this size. */
const MOST_SAMPLE_BYTES = 2 ** 25;

function readOptions({ format, delimiter, decimal, header, skip, encoding, sheet }: TableFlags): ReadOptions {
  return { format, delimiter, decimal, header, skip, encoding, sheet };
}

/** Rows from all along the files, which may be sorted. A pipe can be read only once, so it gives none. */
export async function sampleFiles(paths: readonly string[], flags: TableFlags): Promise<Table | undefined> {
  if (areSparse(paths, flags) || paths.some((path) => path === STANDARD_STREAM || !statSync(path).isFile()))
    return undefined;
  const share = SAMPLE_BYTES / paths.reduce((bytes, path) => bytes + statSync(path).size, 0);
  const sources = [];
  for (const path of paths) sources.push(await thinnedFile(path, share, readOptions(flags)));
  const stride = Math.ceil(sources.reduce((bytes, { size }) => bytes + size, 0) / MOST_SAMPLE_BYTES);
  return readTable(
    sources.filter((_, index) => index % stride === 0),
    readOptions(flags),
  );
}

async function* piecesOf(paths: readonly string[], flags: TableFlags): AsyncGenerator<TablePiece> {
  if (areSparse(paths, flags)) throw usageError('Streams and updates take tables, not sparse files.');
  for (const path of paths) {
    const [stream, name] =
      path === STANDARD_STREAM ? [process.stdin, 'standard input'] : [createReadStream(path), path];
    yield* tablePieces(stream, name, readOptions(flags));
  }
}

function weightsOf(table: Table, column: string, rows: Int32Array): Float64Array {
  const { matrix, kept } = applySteps({ steps: plainSteps([column]), missing: 'error' }, table);
  const byRow = new Float64Array(table.rows);
  matrix.data.forEach((weight, at) => (byRow[kept?.[at] ?? at] = weight));
  return Float64Array.from(rows, (row) => byRow[row]);
}

/** A note's counts are of one piece only. */
function withoutCounts(note: string): string {
  return note.replace(/\b[\d,]+ (gap|row)s?\b/, 'some $1s').replace(/[\d,]+ in "/g, '"');
}

/** Gives `fit` each piece's new rows as points, and restates any error in the terms of the file that it came from. */
export function fitPieces(
  paths: readonly string[],
  flags: TableFlags,
  encode: (table: Table) => EncodedTable,
  fit: (batches: AsyncIterable<Batch>) => Promise<StreamResult>,
): Promise<StreamResult> {
  let piece: TablePiece | undefined;
  let encoded: EncodedTable | undefined;
  const told = new Set<string>();
  async function* batches(): AsyncGenerator<Batch> {
    for await (piece of piecesOf(paths, flags)) {
      const { table, repeated } = piece;
      const whole = encode(table);
      const { matrix, kept, notes } = whole;
      warn(
        ...[...table.notes, ...notes.map(withoutCounts)].filter((note) => !told.has(note) && told.add(note)),
      );
      const first = kept ? kept.filter((row) => row < repeated).length : repeated;
      const rows = new Int32Array(matrix.rows - first).map((_, at) => kept?.[first + at] ?? first + at);
      const data = { data: matrix.data.subarray(first * matrix.cols), rows: rows.length, cols: matrix.cols };
      encoded = { ...whole, kept: rows };
      yield flags.weights === undefined ? data : { data, weights: weightsOf(table, flags.weights, rows) };
      piece = encoded = undefined;
    }
  }
  return fit(batches())
    .catch((error) => {
      if (!encoded || !(error instanceof Error)) throw error;
      error.message = error.message.replace(/^Batch \d+: (Option )?/, '');
      return inFileTerms(encoded)(error);
    })
    .catch((error) => (piece ? piece.restate(error) : Promise.reject(error)));
}
