// A source's text, in blocks of whole lines that end in "\n".
import { phrase } from '@kmeans-kit/core';
import { quoted } from '../cells';
import { dataError, option, optionError, sizeError } from '../errors';
import { limits } from '../limits';
import type { Source } from './source';

/** Strings this short are born and die in the young generation, which keeps memory flat. */
const BLOCK_BYTES = 2 ** 16;
const SAMPLE_BYTES = 4096;
// eslint-disable-next-line no-control-regex
const BEYOND_ASCII = /[^\x01-\x7f]/;

/** Reads a source as text. */
export class TextReader {
  /** The encoding, once it is given or some byte has called for one. */
  encoding: string | undefined;

  constructor(
    private readonly source: Source,
    encoding?: string,
  ) {
    this.encoding = encoding;
  }

  /** The text from its start. No block is empty. */
  async *blocks(): AsyncGenerator<string> {
    let rest = '';
    for await (const piece of this.pieces()) {
      // A "\r" at the very end may be half of a "\r\n".
      const end = piece.lastIndexOf('\n') + 1 || piece.slice(0, -1).lastIndexOf('\r') + 1;
      if (end > 0) {
        yield withUnixLineEnds(rest + piece.slice(0, end));
        rest = '';
      }
      rest += piece.slice(end);
      if (rest.length > limits.rowLength) {
        throw sizeError(`${this.source.name} has a line longer than the limit of 16 MiB.`);
      }
    }
    if (rest !== '') yield withUnixLineEnds(`${rest}\n`);
  }

  /** The text as it comes, cut anywhere. */
  async *pieces(): AsyncGenerator<string> {
    const { source } = this;
    const ascii = new TextDecoder('utf-8', { ignoreBOM: true });
    let decoder = this.encoding === undefined ? undefined : decoderFor(this.encoding);
    for (let start = 0; start < source.size; start += BLOCK_BYTES) {
      const bytes = await source.read(start, start + BLOCK_BYTES);
      if (bytes.length === 0) break;
      if (!decoder) {
        const text = ascii.decode(bytes);
        if (text.length === bytes.length && !text.includes('\ufffd') && !text.includes('\0')) {
          yield text;
          continue;
        }
        const at = text.search(BEYOND_ASCII);
        const from = start + at - (at % 2);
        this.encoding = await detectEncoding(await source.read(from, from + SAMPLE_BYTES));
        decoder = decoderFor(this.encoding);
      }
      yield this.decode(decoder, bytes);
    }
    if (decoder) yield this.decode(decoder);
  }

  private decode(decoder: TextDecoder, bytes?: Uint8Array): string {
    try {
      // Streaming also keeps Node 20 off the shortcut with which it misreads windows-1252.
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw dataError(
        phrase`${this.source.name} is cut short, or is not all ${decoder.encoding} text. Name its encoding with ${option('encoding')}.`,
      );
    }
  }
}

function withUnixLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw optionError(`The encoding ${quoted(encoding)} is unknown. Try utf-8, utf-16le or windows-1252.`);
  }
}

/** A table has too few words to tell one 8-bit code page from another, so only Unicode is detected. */
async function detectEncoding(sample: Uint8Array): Promise<string> {
  const { analyse } = await import('chardet');
  const unicode = analyse(sample).find(
    ({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= 80,
  );
  return unicode?.name ?? 'windows-1252';
}
