// Reads a table's cells by row: as categories, as weights, and to tell which rows count.
import { phrase } from '@kmeans-kit/core';
import { counted, flagOf, quoted } from '../cells';
import { dataError, option, sizeError } from '../errors';
import { limits } from '../limits';
import type { Table } from './table';

export function tooManyLevels(name: string): Error {
  return sizeError(
    `The column ${quoted(name)} has over ${counted(limits.categories, 'value')}, too many for categories.`,
  );
}

/** Reads a column's cells as categories, with the empty text for a gap. */
export function levelReader({ columns, numbers }: Table, col: number): (row: number) => string {
  const { name, codes, levels } = columns[col];
  if (levels.length > limits.categories) throw tooManyLevels(name);
  return (row) => {
    if (codes?.[row]) return levels[codes[row] - 1];
    const value = numbers[row * columns.length + col];
    return Number.isNaN(value) ? '' : String(value);
  };
}

/** Reads a column's cells as numbers, with 1 or 0 for the words of a flag, and NaN for a gap. */
export function numberReader({ columns, numbers }: Table, col: number): (row: number) => number {
  const { codes, levels } = columns[col];
  const flags = [NaN, ...levels.map((level) => flagOf(level) ?? NaN)];
  return (row) => (codes?.[row] ? flags[codes[row]] : numbers[row * columns.length + col]);
}

export function isGapAt({ columns, numbers }: Table, row: number, col: number): boolean {
  return Number.isNaN(numbers[row * columns.length + col]) && !columns[col].codes?.[row];
}

/** The rows that are no totals and pass a test, or undefined if that is all of them. */
export function keepRows({ rows, totals }: Table, passes?: (row: number) => boolean): Int32Array | undefined {
  if (!passes && totals.length === 0) return undefined;
  const [isTotal, kept] = [new Set(totals), new Int32Array(rows)];
  let count = 0;
  for (let row = 0; row < rows; row++) if (!isTotal.has(row) && passes?.(row) !== false) kept[count++] = row;
  return count === rows ? undefined : kept.subarray(0, count);
}

/** The kept rows' weights. A cell that is no number is refused, unless there is a weight to give it `instead`. */
export function weightsOf(
  table: Table,
  col: number,
  kept: Int32Array | undefined,
  instead = NaN,
): Float64Array {
  const { name, firstGap, sightings } = table.columns[col];
  return new Float64Array(kept?.length ?? table.rows).map((_, index) => {
    const row = kept ? kept[index] : index;
    const weight = table.numbers[row * table.columns.length + col];
    if (weight >= 0) return weight;
    if (weight < 0)
      throw dataError(
        `${table.name}, data row ${table.first + row + 1}, column ${quoted(name)}: the weight ${weight} is negative.`,
      );
    if (instead >= 0) return instead;
    const { place = table.name } = firstGap ?? sightings.at(0) ?? {};
    throw dataError(
      phrase`${place}, column ${quoted(name)} has no weight. Fill it in, or use ${option('missing', 'drop')}.`,
    );
  });
}
