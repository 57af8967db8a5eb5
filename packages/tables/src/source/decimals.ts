// Works out each column's decimal mark from a sample of rows.
import type { Cell } from '../cells';
import { readings, type DecimalMark } from '../numbers';
import { splitUnit } from '../units';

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

/**
 * A column's own cells decide, then those of the other columns, then the custom of the file's delimiter.
 * Where none of them does, the mark is undefined, and a cell such as 1,234 is refused.
 */
export function inferDecimals(
  sample: readonly (readonly Cell[])[],
  cols: number,
  given?: DecimalMark,
  delimiter = ',',
): (DecimalMark | undefined)[] {
  if (given) return new Array<DecimalMark>(cols).fill(given);
  const columns = Array.from({ length: cols }, (_, col) => weigh(sample.map((row) => row[col])));
  const marks = new Set(columns.flatMap(({ mark }) => mark ?? []));
  const [shared] = marks.size === 1 ? marks : [];
  return columns.map(({ mark, ambiguous }) => {
    if (mark ?? shared) return mark ?? shared;
    if (delimiter === ',' || ambiguous.some((cell) => /^\W*[$£]/.test(cell))) return '.';
    const onlyPoints = ambiguous.length > 0 && ambiguous.every((cell) => cell.includes('.'));
    return delimiter !== ';' && onlyPoints ? '.' : undefined;
  });
}
