// Files and streams as sources.
import {
  closeSync,
  createReadStream,
  openSync,
  readSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dataError } from '../errors';
import { type Source, streamedSource } from '../source/source';

const LONGEST_READ = 2 ** 30;
const SPOOL_BYTES = 2 ** 20;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would pass the limit on the size of a file',
  EROFS: 'the disk is read-only',
};

/** A failure of the file system as an error that names the file. Any other error is returned as it is. */
export function fileError(verb: 'read' | 'write', path: string, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return syscall ? dataError(`Cannot ${verb} ${path}: ${CAUSES[code ?? ''] ?? message}.`) : error;
}

/** A stream, such as standard input, which can be read only once. `sized` keeps it for reading again. */
export function streamSource(stream: AsyncIterable<Uint8Array>, name: string): Source {
  let isSpent = false;
  async function* open(): AsyncGenerator<Uint8Array> {
    if (isSpent) throw dataError(`${name} can be read only once. Use a file.`);
    isSpent = true;
    try {
      yield* stream;
    } catch (error) {
      throw fileError('read', name, error);
    }
  }
  return streamedSource(name, open, true);
}

function readRange(descriptor: number, name: string, start: number, end: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(Math.max(0, end - start));
  for (let at = 0; at < bytes.length;) {
    const count = readSync(descriptor, bytes, at, Math.min(LONGEST_READ, bytes.length - at), start + at);
    if (count === 0) throw dataError(`${name} changed while it was being read.`);
    at += count;
  }
  return bytes;
}

/** A pipe's bytes in a temporary file, to be read again. The file has no name, so it goes when the process does. */
export async function spooled(source: Source): Promise<Source> {
  if (!source.isPipe) return source;
  const { name } = source;
  const path = join(tmpdir(), `kmeans-${crypto.randomUUID()}`);
  try {
    const descriptor = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    let size = 0;
    for (let bytes; (bytes = await source.read(size, size + SPOOL_BYTES)).length > 0; size += bytes.length)
      writeFileSync(descriptor, bytes);
    return {
      name,
      size,
      read: async (start, end) => readRange(descriptor, name, start, Math.min(end, size)),
    };
  } catch (error) {
    throw fileError('write', `a copy of ${name} in ${tmpdir()}`, error);
  }
}

/** A file as a source for `readTable`. */
export async function fileSource(path: string): Promise<Source> {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return streamSource(createReadStream(path), path);
    const { size } = stats;
    // No descriptor is kept open, so a source needs no closing, and thousands of them may exist at once.
    const read: Source['read'] = async (start, end) => {
      let descriptor: number | undefined;
      try {
        return readRange((descriptor = openSync(path, 'r')), path, start, Math.min(end, size));
      } catch (error) {
        throw fileError('read', path, error);
      } finally {
        if (descriptor !== undefined) closeSync(descriptor);
      }
    };
    return { name: path, size, read };
  } catch (error) {
    throw fileError('read', path, error);
  }
}
