// CSV, TSV and space-separated text, streamed in blocks.
import Papa from 'papaparse';
import { isBlank } from '../cells';
import { dataError } from '../errors';
import { limits } from '../limits';
import { looksNumeric } from '../numbers';
import type { Batch, CellBatch, Part } from './part';
import { dataRows } from './body';
import { inferDecimals } from './decimals';
import { findLayout, mostCommon } from './header';
import { NumericLines } from './numeric-lines';
import type { ReadOptions } from './options';
import type { Source } from './source';
import { TextReader } from './text';

/** In the order that settles a tie: a comma is as likely to be a decimal mark, and a space part of a name. */
const DELIMITERS = ['\t', ';', '|', ',', ' '];
const DELIMITER_LINES = 40;
const LAYOUT_ROWS = 100;
const DECIMAL_ROWS = 1000;
const LONGEST_SAMPLE = 2 ** 20;
/** A full block, a short one, and a last line that has no end. */
const FOOT_BLOCKS = 3;

/** Removes the padding that the CSV library would take for fields, or for the start of an unquoted one. */
function unpadded(text: string, delimiter: string): string {
  if (delimiter === ' ') {
    if (!/ {2}|\t|^ | $/m.test(text)) return text;
    return text.replace(
      /("[^"]*")|(^[ \t]+|[ \t]+$)|[ \t]+/gm,
      (_, quoted?: string, edge?: string) => quoted ?? (edge === undefined ? ' ' : ''),
    );
  }
  if (!text.includes(' "') || !text.includes(`${delimiter} "`)) return text;
  return text.replace(/"[^"]*"|(\S) +(?=")/g, (match, before?: string) =>
    before === delimiter ? before : match,
  );
}

interface Parsed {
  rows: string[][];
  /** The start of a row whose quoted field goes on in the next block. */
  rest: string;
  /** The index of the first row with a stray quote. */
  strayQuote?: number;
}

function parse(text: string, delimiter: string): Parsed {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const { data, meta, errors } = parser.parse(text, 0, true) as Papa.ParseResult<string[]>;
  return { rows: data, rest: text.slice(meta.cursor), strayQuote: errors[0]?.row };
}

/** Tabs are doubled to line columns up. A row with too many fields is taken for such if its filled ones are the right number. */
function closeUp(rows: string[][], width: number): void {
  rows.forEach((row, at) => {
    const filled = row.length > width && row.filter((cell) => cell !== '');
    if (filled && filled.length === width) rows[at] = filled;
  });
}

/** The delimiter that gives the most even rows and the most numbers. */
function guessDelimiter(head: string): string {
  const declared = /^"?sep=(.)"?\n/i.exec(head);
  if (declared) return declared[1];
  const lines = head.split('\n').filter((line) => /\S/.test(line) && !/^(#|```)/.test(line));
  const sample = lines.slice(0, DELIMITER_LINES);
  const [first = '', ...others] = sample;
  // One column of 1,5 or of 1 500 under a one-word header.
  if (others.length > 0 && !/[\t;|,]/.test(first) && !looksNumeric(first) && others.every(looksNumeric))
    return ';';
  let best = { delimiter: ',', score: 0 };
  for (const delimiter of DELIMITERS) {
    const { rows } = parse(unpadded(`${sample.join('\n')}\n`, delimiter), delimiter);
    const width = mostCommon(rows.slice(rows.length >> 1).map((row) => row.length));
    if (width < 2) continue;
    if (delimiter === '\t') closeUp(rows, width);
    const even = rows.filter((row) => row.length === width);
    const cells = even.flatMap((row) => row.slice(0, 20)).filter((cell) => !isBlank(cell));
    const numeric = cells.filter(looksNumeric).length / Math.max(1, cells.length);
    const score = (even.length / rows.length) * (delimiter === ' ' ? numeric : 1 + numeric / 4);
    if (score > best.score) best = { delimiter, score };
  }
  return best.delimiter;
}

async function readHead(reader: TextReader): Promise<string> {
  let head = '';
  for await (const block of reader.blocks()) {
    head += block;
    if (head.length > LONGEST_SAMPLE || head.split('\n', LAYOUT_ROWS).length === LAYOUT_ROWS) break;
  }
  return head;
}

/** How many lines some rows take. A quoted field may hold line breaks. */
function linesIn(rows: readonly string[][]): number {
  let lines = rows.length;
  for (const row of rows) {
    for (const cell of row) if (cell.includes('\n')) lines += cell.split('\n').length - 1;
  }
  return lines;
}

/** Joins the last blocks, so that the rows at the foot of the file come together. */
async function* withFoot(blocks: AsyncIterable<string>): AsyncGenerator<{ block: string; isLast: boolean }> {
  const held: string[] = [];
  for await (const block of blocks) {
    if (held.push(block) > FOOT_BLOCKS) yield { block: held.shift() ?? '', isLast: false };
  }
  yield { block: held.join(''), isLast: true };
}

/** Opens delimited text. */
export async function openDelimited(source: Source, options: ReadOptions): Promise<Part> {
  const { name } = source;
  const reader = new TextReader(source, options.encoding);
  const head = await readHead(reader);
  // eslint-disable-next-line no-control-regex
  if ((head.slice(0, 1000).match(/[\0-\x08\x0e-\x1a]/g)?.length ?? 0) > Math.min(head.length, 1000) / 20) {
    throw dataError(`${name} is not a table: it is not text, xlsx, Parquet, Arrow or .npy.`);
  }
  const delimiter = options.delimiter ?? guessDelimiter(head.split('\n').slice(options.skip).join('\n'));
  const { rows: headRows, rest: headRest } = parse(unpadded(head, delimiter), delimiter);
  if (headRows.length === 0 && headRest !== '') throw quoteError(name, 1);
  if (delimiter === '\t') closeUp(headRows, mostCommon(headRows.map((row) => row.length)));
  if (/^"?sep=/i.test(head)) headRows[0] = [];
  const { header, start, notices } = findLayout(
    name,
    headRows.slice(0, (options.skip ?? 0) + LAYOUT_ROWS),
    options,
  );
  const sample = headRows.slice(start, start + DECIMAL_ROWS);
  const { decimals, notices: guesses } = inferDecimals(
    { name, header, head: sample },
    options.decimal,
    delimiter,
  );
  const [mark] = decimals;
  const sharedMark = mark !== delimiter && decimals.every((other) => other === mark) ? mark : undefined;
  const headBytes = head.length * (/^utf-16/i.test(reader.encoding ?? '') ? 2 : 1);
  // The copy is UTF-8, which a spreadsheet that wrote anything else, or a BOM, reads only after a BOM.
  const needsBom = !/^utf-?8/i.test(reader.encoding ?? 'utf-8') || (await source.read(0, 1))[0] === 0xef;

  async function* batches(): AsyncGenerator<Batch> {
    const numericLines = new NumericLines(header.length, delimiter, sharedMark);
    const hasNumericName = header.some(looksNumeric);
    let toSkip = start;
    let nextLine = 1;
    let rest = '';
    for await (const { block, isLast } of withFoot(reader.blocks())) {
      const line = nextLine;
      // The first block takes the long way, which also notes the leading zeros that mark a code.
      const mayBePlain = line > start + 1 && rest === '' && !isLast && delimiter < '\x80';
      const text = unpadded(rest + block, delimiter);
      const numbers = mayBePlain ? numericLines.read(text) : undefined;
      const { others, otherAt } = numericLines;
      // A header that holds numbers, such as years, may come again.
      if (numbers && !(hasNumericName && others.includes(header[0]))) {
        nextLine += numbers.length / header.length;
        const written = { text, delimiter, others, otherAt, rows: () => parse(text, delimiter).rows };
        yield { numbers, written, place: (row) => `line ${line + row}` };
        continue;
      }
      const parsed = parse(text, delimiter);
      const { rows, strayQuote } = parsed;
      if (delimiter === '\t') closeUp(rows, header.length);
      const lineOf = (row: number): number => line + linesIn(rows.slice(0, row));
      nextLine += text.includes('"') ? linesIn(rows) : rows.length;
      rest = parsed.rest;
      // A stray quote swallows what follows it, up to the next quote.
      if (strayQuote !== undefined && strayQuote >= toSkip) throw quoteError(name, lineOf(strayQuote));
      if (rest.length > limits.rowLength) break;
      const skipped = Math.min(toSkip, rows.length);
      toSkip -= skipped;
      const batch: CellBatch = {
        cells: rows.slice(skipped),
        isLast,
        place: (row) => `line ${lineOf(skipped + row)}`,
      };
      yield dataRows(name, header, batch);
    }
    if (rest !== '') throw quoteError(name, nextLine);
  }

  return {
    name,
    header,
    decimals,
    head: sample,
    notices: [...notices, ...guesses],
    expectedRows: Math.ceil(
      headRows.length *
        ((source.size < Infinity ? source.size : (source.expectedSize ?? headBytes)) / headBytes),
    ),
    style: { delimiter, needsBom },
    batches,
  };
}

function quoteError(name: string, line: number): Error {
  return dataError(
    `${name}, line ${line} has a quote that is not closed. The row is broken, or the file was cut short.`,
  );
}
