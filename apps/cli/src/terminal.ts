// Everything that is printed goes through here, so that users' text cannot steer the terminal.
import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import stringWidth from 'fast-string-width';
import { clearProgress } from './progress';

/** Control characters, line separators, and the marks that reorder text. */
// eslint-disable-next-line no-control-regex
const STEERING = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
// eslint-disable-next-line no-control-regex
const STEERING_IN_CSV = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** A URL that was typed in the wrong place is repeated in the complaint. */
const REDIS_LOGIN = /(rediss?:\/\/)\S*@/gi;

const spelledOut = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line of text, with whatever a terminal would act on spelled out. */
export function harmless(line: string): string {
  return line.replace(STEERING, spelledOut).replace(REDIS_LOGIN, '$1***@');
}

/**
 * Node writes to a redirected file with one call, and drops whatever that leaves over, as it does when the disk
 * fills. Writing the rest brings the failure out.
 */
export function writeInFull(stream: NodeJS.WriteStream & { fd: number }): void {
  if (!fstatSync(stream.fd).isFile()) return;
  stream._write = (bytes: Buffer, _, done) => {
    try {
      writeFileSync(stream.fd, bytes);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}

function writeLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  clearProgress();
  if (lines.length > 0) stream.write(`${lines.map(harmless).join('\n')}\n`);
}

/** Results go to stdout. */
export function print(lines: readonly string[]): void {
  writeLines(process.stdout, lines);
}

/** Notes, warnings and errors go to stderr. */
export function warn(...lines: string[]): void {
  writeLines(process.stderr, lines);
}

/** The spelling of a control character is also JSON's, so the value is unchanged. */
export function printJson(value: unknown): void {
  print([JSON.stringify(value)]);
}

/** Streams CSV to stdout: as it is for a pipe or a file, and made harmless for a terminal. */
export async function printCsv(pieces: AsyncIterable<string | Uint8Array>): Promise<void> {
  clearProgress();
  for await (const piece of pieces) {
    const text = process.stdout.isTTY ? String(piece).replace(STEERING_IN_CSV, spelledOut) : piece;
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }
}

/** Resolves once all that was printed has left the process. */
export async function flushed(): Promise<void> {
  const pending = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0);
  await Promise.all(pending.map((stream) => new Promise((resolve) => stream.write('', resolve))));
}

/** The columns that text takes. Plain ASCII spares the library's Unicode tables their start-up time. */
export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(harmless(text));
}

/** Lays out rows as lines. Cells align right, but for the columns listed in `left`. */
export function aligned(rows: readonly (readonly string[])[], left: readonly number[] = []): string[] {
  const widths = rows[0].map((_, col) => rows.reduce((most, row) => Math.max(most, widthOf(row[col])), 0));
  const pad = (cell: string, col: number): string => {
    const space = ' '.repeat(widths[col] - widthOf(cell));
    return left.includes(col) ? cell + space : space + cell;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A number to some significant digits, or its whole part if that is longer. */
export function rounded(value: number, digits = 4): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-4)) return value.toExponential(digits - 1);
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

/** A share as a percentage. */
export function percent(share: number): string {
  return share > 0 && share < 0.0005 ? '<0.1%' : `${(100 * share).toFixed(1)}%`;
}
