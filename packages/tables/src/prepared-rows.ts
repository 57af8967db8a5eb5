// Rows that are ready for a fit, whether they are a table in memory, files that are read in batches, or sparse.
import type { Data, KMeansResult } from '@kmeans-kit/core';
import type { Labelling } from './answer/distances';
import { type Examples, examples } from './answer/examples';
import { type CsvOptions, labelledCsv } from './answer/labelled-csv';
import { type ClusterProfile, type Profile, profileOf } from './answer/profiles';
import { type Clustered, type Tally, tally } from './answer/tally';
import type { Encoded } from './encode/encode';
import { fillGaps } from './encode/gaps';
import type { Notice } from './notices';
import type { Plan } from './plan/plan';
import type { PreparedTable } from './prepare-table';
import { columnNames } from './table/columns';

/** Points, and the way back to the rows that they came from. */
export interface EncodedRows {
  name: string;
  data: Data;
  weights?: Float64Array;
  /** How many rows of the input come before these, and how many these are, with those that were left out. */
  first: number;
  rows: number;
  /** The row for each point; undefined if none was left out. */
  kept: Int32Array | undefined;
  /** What was skipped or assumed in reading them. */
  notices: readonly Notice[];
  csv(labelling: Labelling, options: CsvOptions): AsyncIterable<string | Uint8Array>;
}

export interface PreparedRows extends EncodedRows {
  plan: Plan;
  /** The names of the input's columns. */
  columns: string[];
  profile(result: Clustered & Labelling): Promise<Profile>;
  tally(result: Clustered & Labelling): Promise<Tally>;
  examples(result: Clustered & Labelling, signal?: AbortSignal): Promise<Examples>;
  /** The points again, with their gaps filled from the nearest of some others. */
  filledFrom(donors: number[][]): Data;
  /** For rows that are too wide to show: a few of their columns, and the fit as it looks in those. */
  narrowed?(result: KMeansResult): Promise<[PreparedRows, KMeansResult]>;
}

export function encodedRows(encoded: Encoded): EncodedRows {
  const { table, matrix: data, weights, kept } = encoded;
  const { name, first, rows, notices } = table;
  return {
    name,
    data,
    weights,
    first,
    rows,
    kept,
    notices,
    csv: (labelling, options) => labelledCsv(encoded, labelling, options),
  };
}

export function rowsOf(prepared: PreparedTable): PreparedRows {
  return {
    ...encodedRows(prepared),
    plan: prepared,
    columns: columnNames(prepared.table.layout.header),
    profile: async (result) => profileOf(prepared, tally(prepared, result), result.sizes),
    tally: async (result) => tally(prepared, result),
    examples: (result, signal) => examples(prepared, result, undefined, signal),
    filledFrom(donors) {
      const { matrix, mask, metric } = prepared;
      const copy = { ...matrix, data: matrix.data.slice() };
      if (mask) fillGaps(copy, mask, donors, metric);
      return copy;
    },
  };
}

/**
 * Each cluster's size, its centre, and the features in which it is farthest from the table's mean.
 *
 * @example
 * ```ts
 * for (const { size, traits } of profileClusters(prepared, result)) console.log(size, traits.join(', '));
 * ```
 */
export function profileClusters(
  prepared: PreparedTable,
  result: Clustered & { profile?: Profile },
): ClusterProfile[] {
  return (result.profile ?? profileOf(prepared, tally(prepared, result), result.sizes)).clusters;
}

/** One value for each row of the input, with `absent` for a row that was left out. */
export function byRow<Values extends Int32Array | Float64Array>(
  { rows, kept }: Pick<EncodedRows, 'rows' | 'kept'>,
  values: Values,
  absent: number,
): Values {
  if (!kept) return values;
  const all = new (values.constructor as new (length: number) => Values)(rows);
  all.fill(absent);
  kept.forEach((row, index) => (all[row] = values[index]));
  return all;
}
