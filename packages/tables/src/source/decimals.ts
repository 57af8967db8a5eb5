// Works out each column's decimal mark from a sample of rows.
import { phrase } from '@kmeans-kit/core';
import { type Cell, quoted } from '../cells';
import { option } from '../errors';
import { type Notice, notice } from '../notices';
import { parseNumber, readings, type DecimalMark } from '../numbers';
import { splitUnit } from '../units';
import type { Part } from './part';

interface Evidence {
  mark?: DecimalMark;
  /** The cells that read both ways. */
  ambiguous: string[];
}

/** Among this many fractions with their trailing zeros cut, some would have other than three places. */
const TELLING_COUNT = 30;

function weigh(cells: readonly Cell[]): Evidence {
  const ambiguous: string[] = [];
  let points = 0;
  let commas = 0;
  let wholes = 0;
  let words = 0;
  for (const cell of cells) {
    if (typeof cell !== 'string' || !/\d/.test(cell)) continue;
    const [withPoint, withComma] = readings(splitUnit(cell)?.amount ?? cell);
    if (Number.isNaN(withPoint) && Number.isNaN(withComma)) words++;
    else if (Number.isNaN(withComma)) points++;
    else if (Number.isNaN(withPoint)) commas++;
    else if (withPoint === withComma) wholes++;
    else ambiguous.push(cell);
  }
  if (points + commas > words) return { mark: points >= commas ? '.' : ',', ambiguous };
  // 950 beside 52,000 shows that the comma groups thousands: as fractions they would be 950,000 or 52.
  const keepsZeros = ambiguous.length >= TELLING_COUNT || ambiguous.some((cell) => /0\D*$/.test(cell));
  if (wholes > 0 && keepsZeros) return { mark: ambiguous[0].includes(',') ? '.' : ',', ambiguous };
  return { ambiguous };
}

function assumption(name: string, column: string, cell: string): Notice {
  const value = parseNumber(splitUnit(cell)?.amount ?? cell, '.');
  const text = phrase`no cell shows the decimal mark, so a point is assumed, and ${quoted(cell)}${column && ` in ${quoted(column)}`} is ${value}. Give ${option('decimal', ',')} if it is a comma.`;
  return notice('assumed-decimal', text, { column, cell, value }, name);
}

/**
 * A column's own cells decide, then those of the other columns, then the custom of the file's delimiter, which is a
 * guess and is noted. Where none of them does, the mark is undefined, and a cell such as 1,234 is refused.
 */
export function inferDecimals(
  { name, header, head }: Required<Pick<Part, 'name' | 'header' | 'head'>>,
  given?: DecimalMark,
  delimiter = ',',
): Pick<Part, 'decimals' | 'notices'> {
  if (given) return { decimals: header.map(() => given), notices: [] };
  const columns = header.map((_, col) => weigh(head.map((row) => row[col])));
  const marks = new Set(columns.flatMap(({ mark }) => mark ?? []));
  const [shared] = marks.size === 1 ? marks : [];
  let guess: Notice | undefined;
  const decimals = columns.map(({ mark, ambiguous }, col) => {
    if (mark ?? shared) return mark ?? shared;
    if (ambiguous.some((cell) => /^\W*[$£]/.test(cell))) return '.';
    const withComma = ambiguous.find((cell) => !cell.includes('.'));
    if (delimiter !== ',' && (delimiter === ';' || withComma || ambiguous.length === 0)) return undefined;
    // Between commas, a point is no guess.
    const doubtful = delimiter === ',' ? withComma : ambiguous[0];
    if (doubtful) guess ??= assumption(name, header[col], doubtful);
    return '.';
  });
  return { decimals, notices: guess ? [guess] : [] };
}
