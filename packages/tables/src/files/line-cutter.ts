// Cuts a stream of CSV or JSON Lines into runs of whole rows, without parsing them.
import { sizeError } from '../errors';
import { limits } from '../limits';
import { formatOf } from '../read/open';
import type { ReadOptions } from '../read/options';
import { type Source, toSource } from '../read/source';
import { fileError, streamSource } from './file-source';

/** No field is this long, so a quote that stays open for longer is a stray one, as in 5" disk. */
const LONGEST_FIELD = 2 ** 17;

const QUOTE = 0x22;
export const NEWLINE = 0x0a;

export function countBytes(bytes: Uint8Array, byte: number): number {
  let found = 0;
  for (let at = bytes.indexOf(byte); at >= 0; at = bytes.indexOf(byte, at + 1)) found++;
  return found;
}

export class LineCutter {
  private readonly chunks: AsyncIterator<Uint8Array>;
  private pending: Uint8Array = new Uint8Array(0);
  private hasQuoting = false;

  constructor(
    stream: AsyncIterable<Uint8Array>,
    private readonly name: string,
  ) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  /** Whether the stream has this many bytes or more, in a format that can be cut. Ask before `take`. */
  async canCut(size: number, options: ReadOptions): Promise<boolean> {
    if (!(await this.fill(size))) return false;
    const { pending, name } = this;
    const format = options.format ?? (await formatOf(toSource(pending.subarray(0, 64), name)));
    this.hasQuoting = format === 'csv';
    // Zero bytes mean UTF-16, in which a byte that looks like a line's end need not be one.
    return (format === 'csv' || format === 'jsonl') && !pending.includes(0) && pending.includes(NEWLINE);
  }

  /** The next rows, up to the first one that ends past `least` bytes. Empty at the end. */
  async take(least: number): Promise<Uint8Array> {
    let end = -1;
    for (let size = least + 2 * LONGEST_FIELD; end < 0; size *= 2) {
      if (size > least + 4 * limits.rowLength)
        throw sizeError(`${this.name} has a line longer than the limit of 16 MiB.`);
      end = (await this.fill(size)) ? this.rowEndAfter(least) : this.pending.length;
    }
    const taken = this.pending.subarray(0, end);
    this.pending = this.pending.subarray(end);
    return taken;
  }

  /** All that has not been taken. */
  rest(): Promise<Source> {
    const { pending, chunks } = this;
    async function* all(): AsyncGenerator<Uint8Array> {
      yield pending;
      yield* { [Symbol.asyncIterator]: () => chunks };
    }
    return streamSource(all(), this.name);
  }

  /** Reads on until `pending` has this many bytes, and says whether it has. */
  private async fill(size: number): Promise<boolean> {
    const parts = [this.pending];
    let length = this.pending.length;
    while (length < size) {
      const next = await this.chunks
        .next()
        .catch((error) => Promise.reject(fileError('read', this.name, error)));
      if (next.done) break;
      parts.push(next.value);
      length += next.value.length;
    }
    if (parts.length > 1) this.pending = Buffer.concat(parts);
    return length >= size;
  }

  private rowEndAfter(least: number): number {
    const { pending } = this;
    const first = pending.indexOf(NEWLINE, least) + 1;
    for (
      let end = first, start = 0, quotes = 0;
      end > 0;
      start = end, end = pending.indexOf(NEWLINE, end) + 1
    ) {
      if (!this.hasQuoting || (quotes += countBytes(pending.subarray(start, end), QUOTE)) % 2 === 0)
        return end;
      if (end > first + LONGEST_FIELD) return first;
    }
    return -1;
  }
}
