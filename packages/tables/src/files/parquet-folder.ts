// A folder of Parquet parts, as Spark, Hive, Dask, DuckDB and pandas write a table.
import { readdirSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { dataError } from '../errors';
import { formatOf, notRead } from '../source/formats';
import { seek } from '../source/open';
import type { Source } from '../source/source';
import { fileError, fileSource } from './file-source';

/** These keep the parts of older versions beside the current ones, and only their logs tell them apart. */
const VERSIONED: Record<string, string> = { _delta_log: 'a Delta Lake table', '.hoodie': 'a Hudi table' };

/** Writers keep their markers, checksums and unfinished work under such names. */
const HIDDEN = /^[._][^=]*$/;

function filesUnder(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    if (Object.hasOwn(VERSIONED, name)) throw notRead(folder, VERSIONED[name], 'Export it as Parquet.');
    if (name.endsWith('.metadata.json'))
      throw notRead(join(folder, '..'), 'an Iceberg table', 'Export it as Parquet.');
    const path = join(folder, name);
    if (HIDDEN.test(name)) return [];
    return statSync(path).isDirectory() ? filesUnder(path) : [path];
  });
}

/** The files that a path stands for, in the order in which pandas reads them. Nothing, if it is no folder. */
export function filesIn(path: string): string[] | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? filesUnder(path).sort() : undefined;
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** The columns that folders named like `year=2024` give to the files under them. */
function partitionOf(folder: string, file: string): Source['partition'] {
  return relative(folder, file)
    .split(sep)
    .slice(0, -1)
    .flatMap((name) => {
      const [, column, value] = /^([^=]+)=(.*)$/.exec(name)?.map(unescape) ?? [];
      return column ? [[column, value === '__HIVE_DEFAULT_PARTITION__' ? '' : value]] : [];
    });
}

/**
 * A file, or the parts in a folder of Parquet files, as sources for `readTable`.
 *
 * @example
 * ```ts
 * const table = await readTable(await fileSources('sales.parquet/'));
 * ```
 */
export async function fileSources(path: string): Promise<Source[]> {
  const files = filesIn(path);
  if (!files) return [await fileSource(path)];
  const parts: Source[] = [];
  for (const file of files) {
    const source = { ...(await fileSource(file)), partition: partitionOf(path, file) };
    if (source.isPipe || (await formatOf(source)) !== 'parquet')
      throw dataError(`${path} is a folder, and ${file} in it is not Parquet. Name the files themselves.`);
    // A task with no rows still leaves its file.
    if ((await seek(source, 'parquet')).rows > 0) parts.push(source);
  }
  if (parts.length === 0) throw dataError(`${path} is a folder with no rows of Parquet in it.`);
  return parts;
}
