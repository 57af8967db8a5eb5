// Files and streams as sources.
import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { dataError, sizeError } from '../errors';
import type { Source } from '../read/source';

/** A stream can be read only once, so it is kept in memory. */
const LONGEST_STREAM = 2 ** 31;
const LONGEST_READ = 2 ** 30;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** A failure of the file system as an error that names the file. Any other error is returned as it is. */
export function fileError(verb: 'read' | 'write', path: string, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return syscall ? dataError(`Cannot ${verb} ${path}: ${CAUSES[code ?? ''] ?? message}.`) : error;
}

/** Reads a stream, such as standard input, to its end. */
export async function streamSource(stream: AsyncIterable<Uint8Array>, name: string): Promise<Source> {
  // Pages that are never written take no memory.
  let bytes = new Uint8Array(2 ** 20);
  let size = 0;
  for await (const chunk of stream) {
    if (size + chunk.length > LONGEST_STREAM)
      throw sizeError(`${name} passes the limit of 2 GiB for a pipe. Use a file.`);
    if (size + chunk.length > bytes.length) {
      const larger = new Uint8Array(Math.min(LONGEST_STREAM, 16 * (size + chunk.length)));
      larger.set(bytes.subarray(0, size));
      bytes = larger;
    }
    bytes.set(chunk, size);
    size += chunk.length;
  }
  return { name, size, read: async (start, end) => bytes.slice(start, Math.min(end, size)) };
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
    if (!stats.isFile()) return await streamSource(createReadStream(path), path);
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
