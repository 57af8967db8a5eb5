// From the files named on the command line to a prepared table.
import type { TensorBackend } from '@kmeans-kit/core';
import {
  prepareTable,
  type ReadOptions,
  readTable,
  type PreparedTable,
  type Source,
  sparseFormatOf,
  sparseFormats,
  type Table,
} from '@kmeans-kit/tables';
import { fileSource, streamSource } from '@kmeans-kit/tables/node';
import { usageError } from './failure';
import type { ReadFlags, TableFlags } from './flags';
import { showProgress } from './progress';
import { warn } from './terminal';

export const STANDARD_STREAM = '-';

export const FILES_HELP =
  'CSV, TSV, JSON, JSON Lines, xlsx, Parquet, Arrow or .npy; - or none for standard input';

/** The files to read: standard input if there are none. */
export function inputPaths(files: readonly string[]): readonly string[] {
  if (files.filter((path) => path === STANDARD_STREAM).length > 1)
    throw usageError('Standard input can be read only once.');
  if (files.length > 0) return files;
  if (process.stdin.isTTY) throw usageError('Name a file, or pipe one in. For examples: kmeans --help');
  return [STANDARD_STREAM];
}

export function openSource(path: string): Promise<Source> {
  return path === STANDARD_STREAM ? streamSource(process.stdin, 'standard input') : fileSource(path);
}

/** Reads files as one table, and tells what was skipped. */
export async function readFiles(
  paths: readonly string[],
  flags: ReadFlags,
  backend?: TensorBackend,
): Promise<Table> {
  const { format, delimiter, decimal, header, skip, encoding, sheet } = flags;
  if (format ? sparseFormats.includes(format as never) : paths.some(sparseFormatOf))
    throw usageError('Only kmeans fit and kmeans predict take sparse files.');
  const onProgress = (share: number): void => showProgress('reading', share);
  // Read into the backend's own memory, the numbers are held once. They are needed until the process ends.
  const allocate: ReadOptions['allocate'] = async (length) => (await backend?.reserve?.(length))?.values;
  const sources = await Promise.all(paths.map(openSource));
  const table = await readTable(sources, {
    format,
    delimiter,
    decimal,
    header,
    skip,
    encoding,
    sheet,
    allocate,
    onProgress,
  });
  warn(...table.notes);
  return table;
}

/** Splits lists at their commas, unless one is the whole name of a column. */
export function splitNames(table: Table, lists: readonly string[] | undefined): string[] | undefined {
  const isColumn = (text: string): boolean =>
    table.columns.some(({ name }) => name.toLowerCase() === text.toLowerCase());
  return lists?.flatMap((list) =>
    isColumn(list) ? [list] : list.split(',').filter((name) => name.trim() !== ''),
  );
}

export async function prepareFiles(
  paths: readonly string[],
  flags: TableFlags,
  backend?: TensorBackend,
): Promise<PreparedTable> {
  const table = await readFiles(paths, flags, backend);
  const [columns, exclude, categorical] = [flags.columns, flags.exclude, flags.categorical].map((lists) =>
    splitNames(table, lists),
  );
  const { weights, missing, scale, metric } = flags;
  return prepareTable(table, {
    columns,
    exclude,
    categorical,
    weights,
    missing,
    scale,
    metric,
    inPlace: true,
  });
}
