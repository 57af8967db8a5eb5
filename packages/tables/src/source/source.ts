// Bytes that can be read in ranges, from wherever they are kept.
import { sizeError } from '../errors';

/** A named run of bytes. */
export interface Source {
  name: string;
  /** Infinity where it is not known, as for a pipe. Such a source is read from front to back. */
  size: number;
  /** Where the size is not known, an estimate of it. */
  expectedSize?: number;
  /** The name without its .gz, which may tell the format. */
  innerName?: string;
  /** For a part of a folder: the columns that its place there gives it. */
  partition?: [column: string, value: string][];
  /** Whether it can be read only once. */
  isPipe?: boolean;
  /** The bytes from `start` up to `end`, or up to the last one, in a buffer of their own. */
  read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>>;
}

/** What `readTable` reads: a browser's File, bytes, the text of a file, or a Source. */
export type TableInput = Source | Blob | Uint8Array | string;

/** Any input as a Source. */
export function toSource(input: TableInput, name = 'the input'): Source {
  if (typeof input === 'string') return toSource(new TextEncoder().encode(input), name);
  if (input instanceof Uint8Array) {
    return {
      name,
      size: input.length,
      read: async (start, end) => new Uint8Array(input.subarray(start, end)),
    };
  }
  if ('read' in input) return input;
  return {
    name: 'name' in input ? String(input.name) : name,
    size: input.size,
    read: async (start, end) => new Uint8Array(await input.slice(start, end).arrayBuffer()),
  };
}

/** The start of a pipe stays at hand this far, for a reader to look at and then begin again. */
const HEAD_BYTES = 2 ** 25;
const LOOK_BACK_BYTES = 2 ** 20;
const MOST_HELD_BYTES = 2 ** 31;

/** A stream of any length in bounded memory. To read what has gone by, it calls `open` again. */
export function streamedSource(name: string, open: () => AsyncIterable<Uint8Array>, isPipe = false): Source {
  const headBytes = isPipe ? HEAD_BYTES : 2 * LOOK_BACK_BYTES;
  let chunks: AsyncIterator<Uint8Array> | undefined;
  let held = new Uint8Array(LOOK_BACK_BYTES);
  let [from, to] = [0, 0];
  async function read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
    if (!chunks || start < from) [chunks, from, to] = [open()[Symbol.asyncIterator](), 0, 0];
    if (start - from > headBytes && start <= to) {
      held.copyWithin(0, start - LOOK_BACK_BYTES - from, to - from);
      from = start - LOOK_BACK_BYTES;
    }
    for (let next; to < end && !(next = await chunks.next()).done; to += next.value.length) {
      const length = to - from + next.value.length;
      if (length > MOST_HELD_BYTES)
        throw sizeError(`${name} passes the limit of 2 GiB for a pipe or gzip. Use a plain file.`);
      if (length > held.length) {
        // Pages that are never written take no memory.
        const larger = new Uint8Array(Math.min(MOST_HELD_BYTES, 16 * length));
        larger.set(held.subarray(0, to - from));
        held = larger;
      }
      held.set(next.value, to - from);
    }
    return held.slice(start - from, Math.min(end, to) - from);
  }
  return { name, size: Infinity, isPipe, read };
}

/** A source whose size is known and that can be read in any order, which brings a stream into memory. */
export async function sized(source: Source): Promise<Source> {
  if (source.size < Infinity) return source;
  return { ...toSource(await source.read(0, Infinity), source.name), innerName: source.innerName };
}
