// A .npy or Parquet file, of which any range of rows can be read without the rest.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { dataError, unreadable } from '../errors';
import { fileError, fileSource } from '../files/file-source';
import { formatOf } from '../read/open';
import type { Source } from '../read/source';
import type { Part } from '../table';

export interface RowFile {
  path: string;
  /** Differs between files, or versions of one, whose length, start or end differs. */
  stamp: string;
  rows: number;
  /** About how many numbers a row holds. */
  width: number;
  /** Fewer rows than this take as long to read. */
  grain: number;
  /** Whether the type of the column of this name is one that float32 holds. */
  fitsFloat32(column: string): boolean;
  /** The range as consecutive parts of a size that is easy to hold. */
  blocks(start: number, end: number): AsyncIterable<Part>;
  /** Fills `target` with whole rows, in a format that holds them so. */
  readRows?(start: number, target: Float32Array | Float64Array): Promise<void>;
}

export type RowReader = Omit<RowFile, 'path' | 'stamp'>;

const STAMPED_BYTES = 2 ** 16;

async function stampOf({ size, read }: Source): Promise<string> {
  const hash = createHash('sha256').update(String(size));
  for (const start of [0, Math.max(0, size - STAMPED_BYTES)])
    hash.update(await read(start, start + STAMPED_BYTES));
  return hash.digest('base64');
}

/** Whether a path is a plain file in a format that `openRowFile` reads. */
export async function isRowFile(path: string): Promise<boolean> {
  try {
    return statSync(path).isFile() && ['npy', 'parquet'].includes(await formatOf(await fileSource(path)));
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** Reads only the file's header or footer. With a `stamp`, the file must be the one that it was taken of. */
export async function openRowFile(path: string, stamp?: string): Promise<RowFile> {
  if (!(await isRowFile(path)))
    throw dataError(`${path} is not a .npy or Parquet file, as a partition must be.`);
  const source = await fileSource(path);
  const found = await stampOf(source);
  if (stamp !== undefined && stamp !== found) {
    throw dataError(
      `${path} is not the file that the fit began with. It has changed, or another has its name here.`,
    );
  }
  const reader =
    (await formatOf(source)) === 'npy'
      ? await (await import('./npy-rows')).npyRows(source)
      : await (await import('./parquet-rows')).parquetRows(source).catch(unreadable(path, 'Parquet'));
  return { ...reader, path, stamp: found };
}
