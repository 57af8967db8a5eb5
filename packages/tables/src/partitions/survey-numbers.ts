// The survey of rows that are nothing but ordinary numbers, in one pass and with no table built.
import type { ColumnSurvey } from './survey';

/** A column is read down a tile of about this many values, which stays in the processor's cache. */
const TILE_VALUES = 2 ** 14;
/** Differences within these bounds can be squared and added as they are. */
const [LEAST_SPAN, MOST_SPAN] = [1e-140, 1e140];

const [MIN, MAX, SUM, SQUARES, FRACTIONS, FIELDS] = [0, 1, 2, 3, 4, 5];

function addTile(values: Float64Array, cols: number, start: number, end: number, totals: Float64Array): void {
  for (let col = 0, field = 0; col < cols; col++, field += FIELDS) {
    const origin = values[col];
    let min = totals[field + MIN];
    let max = totals[field + MAX];
    let sum = 0;
    let squares = 0;
    for (let at = start + col; at < end; at += cols) {
      const value = values[at];
      if (value < min) min = value;
      if (value > max) max = value;
      sum += value - origin;
      squares += (value - origin) * (value - origin);
    }
    for (let at = start + col; at < end && totals[field + FRACTIONS] === 0; at += cols) {
      totals[field + FRACTIONS] = values[at] - Math.floor(values[at]);
    }
    totals[field + MIN] = min;
    totals[field + MAX] = max;
    totals[field + SUM] += sum;
    totals[field + SQUARES] += squares;
  }
}

/** Nothing if some value is not finite, or is extreme. `names` are those of the columns. */
export function surveyNumbers(values: Float64Array, names: readonly string[]): ColumnSurvey[] | undefined {
  const cols = names.length;
  const count = values.length / cols;
  const totals = new Float64Array(cols * FIELDS);
  for (let col = 0; col < cols; col++) totals.fill(values[col], col * FIELDS + MIN, col * FIELDS + MAX + 1);
  const tile = cols * Math.max(16, Math.floor(TILE_VALUES / cols));
  for (let start = 0; start < values.length; start += tile)
    addTile(values, cols, start, Math.min(start + tile, values.length), totals);

  const columns: ColumnSurvey[] = [];
  const head = new Float64Array(0);
  for (const [col, name] of names.entries()) {
    const [min, max, sum, squares, fractions] = totals.subarray(col * FIELDS);
    const span = max - min;
    if (!Number.isFinite(squares) || span > MOST_SPAN || (span > 0 && span < LEAST_SPAN)) return undefined;
    const shift = sum / count;
    const moments = {
      origin: values[col],
      shift,
      spread: Math.sqrt(Math.max(0, squares / count - shift * shift)),
    };
    const range = { count, min, max, allWhole: fractions === 0 };
    columns.push({
      name,
      gaps: 0,
      words: 0,
      zeroPadded: false,
      isIndex: false,
      levels: [],
      range,
      moments,
      weight: count,
      head,
    });
  }
  return columns;
}
