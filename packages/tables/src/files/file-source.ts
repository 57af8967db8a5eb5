// Files and streams as sources.
import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { dataError } from '../errors';
import { type Source, streamedSource } from '../source/source';

const LONGEST_READ = 2 ** 30;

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

/** No descriptor is kept open, so a source needs no closing, and thousands of them may exist at once. */
function readRange(path: string, start: number, end: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(Math.max(0, end - start));
  const descriptor = openSync(path, 'r');
  try {
    for (let at = 0; at < bytes.length;) {
      const count = readSync(descriptor, bytes, at, Math.min(LONGEST_READ, bytes.length - at), start + at);
      if (count === 0) throw dataError(`${path} changed while it was being read.`);
      at += count;
    }
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

/** A file as a source for `readTable`. */
export async function fileSource(path: string): Promise<Source> {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return streamSource(createReadStream(path), path);
    const { size } = stats;
    const read: Source['read'] = async (start, end) => {
      try {
        return readRange(path, start, Math.min(end, size));
      } catch (error) {
        throw fileError('read', path, error);
      }
    };
    return { name: path, size, read };
  } catch (error) {
    throw fileError('read', path, error);
  }
}
