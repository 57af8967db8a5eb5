// Writes a table's original rows with each one's cluster and distance.
import { fold } from '../cells';
import type { Encoded } from '../encode/encode';
import { looksNumeric, POWERS_OF_TEN } from '../numbers';
import { columnNames } from '../table/columns';
import { ownDistances, type Labelling } from './distances';

export interface CsvOptions {
  /** By default a semicolon if the input has them, as its reader's spreadsheet expects, and else a comma. */
  delimiter?: ',' | ';' | '\t';
  /** By default, only a table's first batch has one. */
  withHeader?: boolean;
  signal?: AbortSignal;
  /** Called as rows are written, with the share done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
/** A spreadsheet may split on any of these, whichever the file uses, and so start a cell inside a text. */
const HIDDEN_FORMULA = /[,;\t]\s*[=+\-@]/;
const DISTANCE_DIGITS = 8;

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function asText(cell: string): string {
  if (!FORMULA.test(cell) || /^-+$/.test(cell)) return cell;
  // To a spreadsheet, -USD5 is minus the cell in column USD.
  return looksNumeric(cell) && !/[a-df-z]/i.test(cell) ? cell : `'${cell}`;
}

const isHarmless = (cell: string): boolean => asText(cell) === cell && !HIDDEN_FORMULA.test(cell);

/** To some significant digits. A whole number is printed far sooner than a fraction is. */
function distanceText(distance: number): string {
  let places = DISTANCE_DIGITS - 1 - Math.floor(Math.log10(distance));
  if (!(places >= 0 && places < DISTANCE_DIGITS + 5))
    return String(Number(distance.toPrecision(DISTANCE_DIGITS)));
  let digits = Math.round(distance * POWERS_OF_TEN[places]) | 0;
  for (; places > 0 && digits % 10 === 0; places--) digits = (digits / 10) | 0;
  const text = String(digits).padStart(places + 1, '0');
  return places === 0 ? text : `${text.slice(0, -places)}.${text.slice(-places)}`;
}

function freeName(name: string, taken: readonly string[]): string {
  const folded = new Set(taken.map(fold));
  let free = name;
  for (let copy = 2; folded.has(free); copy++) free = `${name}_${copy}`;
  return free;
}

/**
 * The CSV text, in pieces: every row of the input in order, then `cluster` and `distance`, which are empty for
 * a row that was left out.
 *
 * @example
 * ```ts
 * for await (const text of labelledCsv(prepared, result)) process.stdout.write(text);
 * ```
 */
export async function* labelledCsv(
  encoded: Encoded,
  labelling: Labelling,
  options: CsvOptions = {},
): AsyncGenerator<string> {
  const { default: Papa } = await import('papaparse');
  const { table, kept } = encoded;
  const { style, header, decimals } = table.layout;
  // A file of one column has no separator to keep, but its decimal commas call for one.
  const hasSemicolons = style?.delimiter === ';' && (header.length > 1 || decimals.includes(','));
  const { delimiter = hasSemicolons ? ';' : ',', withHeader = table.first === 0 } = options;
  const hasDecimalComma = delimiter !== ',' && decimals.includes(',');
  const toCsv = (rows: string[][]): string =>
    `${Papa.unparse(rows, { delimiter, newline: '\n', quotes: (cell: string) => HIDDEN_FORMULA.test(cell) })}\n`;
  const distances = ownDistances(encoded, labelling);
  let next = 0;
  const answerFor = (row: number): string[] => {
    if (kept && kept[next] !== row) return ['', ''];
    const distance = distanceText(distances[next]);
    return [String(labelling.labels[next++]), hasDecimalComma ? distance.replace('.', ',') : distance];
  };

  const isUnnamed = header.every((name) => name === '');
  const names = isUnnamed ? columnNames(header) : header;
  const headerRow = [...names.map(asText), freeName('cluster', names), freeName('distance', names)];
  if (withHeader) yield (style?.needsBom ? '\ufeff' : '') + toCsv([headerRow]);
  let first = 0;
  for await (const { count, cells, written } of table.blocks()) {
    options.signal?.throwIfAborted();
    if (count === 0) continue;
    options.onProgress?.(first / table.rows);
    if (written?.delimiter === delimiter && written.others.every(isHarmless)) {
      let text = '';
      for (let index = 0, start = 0; index < count; index++) {
        const end = written.text.indexOf('\n', start);
        const [cluster, distance] = answerFor(first + index);
        text += `${written.text.slice(start, end)}${delimiter}${cluster}${delimiter}${distance}\n`;
        start = end + 1;
      }
      yield text;
    } else
      yield toCsv(
        Array.from({ length: count }, (_, index) => [
          ...cells(index).map(asText),
          ...answerFor(first + index),
        ]),
      );
    first += count;
  }
}
