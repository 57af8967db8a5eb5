// Files of .npy and Parquet, cut into ranges of rows that any process can read without the rest.
import { statSync } from 'node:fs';
import { planShards } from '@kmeans-kit/core/internal';
import { listed } from '../cells';
import { dataError } from '../errors';
import { fileSource } from '../files/file-source';
import { formatOf } from '../source/formats';
import { seek } from '../source/open';
import type { Seekable } from '../source/part';
import type { Source } from '../source/source';
import { isPacked } from '../source/unpack';

export interface RowFile extends Seekable {
  path: string;
  /** Differs between files, or versions of one, whose length, start or end differs. */
  stamp: string;
  partition?: Source['partition'];
}

export interface RowRange {
  file: RowFile;
  start: number;
  end: number;
  /** How many rows of the table come before it. */
  first: number;
}

const STAMPED_BYTES = 2 ** 16;
const RANGE_VALUES = 2 ** 24;

async function stampOf({ size, read }: Source): Promise<string> {
  const hash = (await import('node:crypto')).createHash('sha256').update(String(size));
  for (const start of [0, Math.max(0, size - STAMPED_BYTES)])
    hash.update(await read(start, start + STAMPED_BYTES));
  return hash.digest('base64');
}

/** Reads only the header or footer of a source that is a plain file. Nothing, if it is no such file. */
async function seekFile(source: Source): Promise<RowFile | undefined> {
  if (source.size === Infinity || !statSync(source.name, { throwIfNoEntry: false })?.isFile())
    return undefined;
  const format = (await isPacked(source)) ? undefined : await formatOf(source);
  if (format !== 'npy' && format !== 'parquet') return undefined;
  return {
    ...(await seek(source, format)),
    path: source.name,
    stamp: await stampOf(source),
    partition: source.partition,
  };
}

/** With a `stamp`, the file must be the one that it was taken of. */
export async function openRowFile(
  path: string,
  { stamp, partition }: Partial<Pick<RowFile, 'stamp' | 'partition'>>,
): Promise<RowFile> {
  const file = await seekFile({ ...(await fileSource(path)), partition });
  if (!file) throw dataError(`${path} is not a .npy or Parquet file, as a partition must be.`);
  if (file.stamp === (stamp ?? file.stamp)) return file;
  throw dataError(
    `${path} is not the file that the fit began with. It has changed, or another has its name here.`,
  );
}

/** Tools that write a file for each task leave some with no rows. */
export function withRows(files: readonly RowFile[]): RowFile[] {
  const filled = files.filter(({ rows }) => rows > 0);
  if (filled.length > 0) return filled;
  throw dataError(
    files.length === 0
      ? 'There is no file to read.'
      : `${listed(files.map(({ path }) => path))}: there are no data rows.`,
  );
}

/** The sources as files of which ranges can be read, if they all are such files. */
export async function seekFiles(sources: readonly Source[]): Promise<RowFile[] | undefined> {
  const files: RowFile[] = [];
  for (const source of sources) {
    const file = await seekFile(source);
    if (!file) return undefined;
    files.push(file);
  }
  return withRows(files);
}

/** The ranges depend on the files alone, so what is merged from them does not depend on the workers. */
export function rangesOf(files: readonly RowFile[]): RowRange[] {
  let first = 0;
  return files.flatMap((file) =>
    planShards([file], Math.ceil(RANGE_VALUES / file.width)).map(({ firstRow: start, rows }) => ({
      file,
      start,
      end: start + rows,
      first: (first += rows) - rows,
    })),
  );
}
