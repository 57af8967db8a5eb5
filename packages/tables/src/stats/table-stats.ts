// What a table holds, in a form that merges with that of the next batch.
import { flagOf } from '../cells';
import { limits } from '../limits';
import type { Notice } from '../notices';
import { lookUp } from '../table/columns';
import { levelReader } from '../table/rows';
import type { Column, Table } from '../table/table';
import { mergeNumbers, type NumberStats, summariseColumns } from './number-stats';
import { levelOf, mergeSamples, type Sample, thinned } from './sample';

export interface ColumnStats extends Omit<Column, 'codes'>, NumberStats {
  /** Its distinct values as categories, up to one more than the limit, if they were asked for. */
  categories: string[];
  /** How many of its words are true or yes. */
  ayes: number;
}

export interface TableStats extends Pick<KeptRows, 'gappy' | 'zeros'> {
  name: string;
  /** The rows that were read, and those of them that only sum up others. */
  rows: number;
  totals: number;
  /** The total weight of the rows that were kept. */
  weight: number;
  columns: ColumnStats[];
  /** Of the rows that were kept. It gives quantiles and skewness. */
  sample: Sample;
  /** The weights of the sample's rows, once the plan knows their column. */
  sampleWeights?: Float64Array;
  notices: Notice[];
}

/** The rows that count, by default all of them, and their weights. */
export interface KeptRows {
  kept: Int32Array | undefined;
  weights?: Float64Array;
  /** How many were left out for their gaps, and for being all zeros under cosine. */
  gappy: number;
  zeros: number;
}

function countAyes({ codes, levels }: Column, rows: number): number {
  const flags = [0, ...levels.map((level) => flagOf(level) ?? 0)];
  return codes && flags.includes(1)
    ? codes.subarray(0, rows).reduce((count, code) => count + flags[code], 0)
    : 0;
}

/** `categorical` names the columns whose categories are wanted, and `least` is the level of the sample so far. */
export function summarise(
  table: Table,
  { kept, weights, gappy, zeros }: KeptRows,
  categorical: readonly string[] = [],
  least = 0,
): TableStats {
  const { name, rows, numbers: data, columns, first } = table;
  const count = kept?.length ?? rows;
  const byRow = kept ? new Float64Array(rows) : weights;
  const levels = new Int32Array(rows).fill(-1);
  let weight = 0;
  for (let index = 0; index < count; index++) {
    const row = kept ? kept[index] : index;
    levels[row] = levelOf(first + row);
    weight += weights ? weights[index] : 1;
    if (kept && byRow) byRow[row] = weights ? weights[index] : 1;
  }
  const wanted = new Set(lookUp(columns, categorical).found);
  function categoriesOf(col: number): string[] {
    const [levelAt, found] = [levelReader(table, col), new Set<string>()];
    for (let index = 0; index < count && found.size <= limits.categories; index++)
      found.add(levelAt(kept ? kept[index] : index));
    return [...found];
  }
  const matrix = { data, rows, cols: columns.length };
  const numbers = summariseColumns(matrix, byRow);
  return {
    name,
    rows,
    totals: table.totals.length,
    gappy,
    zeros,
    weight,
    columns: columns.map(({ codes, ...column }, col) => ({
      ...column,
      ...numbers[col],
      ayes: countAyes(columns[col], rows),
      categories: wanted.has(col) ? categoriesOf(col) : [],
    })),
    sample: thinned({ ...matrix, levels, least }),
    notices: [...table.notices],
  };
}

const union = (first: string[], second: string[]): string[] =>
  second.length === 0 ? first : [...new Set([...first, ...second])].slice(0, limits.categories + 1);

function mergeColumns(first: ColumnStats, second: ColumnStats): ColumnStats {
  return {
    ...first,
    ...mergeNumbers(first, second),
    gaps: first.gaps + second.gaps,
    firstGap: first.firstGap ?? second.firstGap,
    words: first.words + second.words,
    sightings: first.words > 0 ? first.sightings : second.sightings,
    ayes: first.ayes + second.ayes,
    unit: first.unit ?? second.unit,
    zeroPadded: first.zeroPadded || second.zeroPadded,
    levels: union(first.levels, second.levels),
    categories: union(first.categories, second.categories),
  };
}

export function mergeStats(first: TableStats, second: TableStats): TableStats {
  return {
    name: first.name,
    rows: first.rows + second.rows,
    totals: first.totals + second.totals,
    gappy: first.gappy + second.gappy,
    zeros: first.zeros + second.zeros,
    weight: first.weight + second.weight,
    columns: first.columns.map((column, col) => mergeColumns(column, second.columns[col])),
    sample: mergeSamples(first.sample, second.sample),
    notices: [...first.notices, ...second.notices],
  };
}
