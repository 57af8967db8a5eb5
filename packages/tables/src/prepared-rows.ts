// Rows that are ready for a fit, whether they are a table in memory, files that are read in batches, or sparse.
import type { Data } from '@kmeans-kit/core';
import type { Labelling } from './answer/distances';
import { type Examples, examples } from './answer/examples';
import { type CsvOptions, labelledCsv } from './answer/labelled-csv';
import { type Profile, profileOf } from './answer/profiles';
import { type Clustered, tally } from './answer/tally';
import type { Encoded } from './encode/encode';
import type { Notice } from './notices';
import type { Plan } from './plan/plan';
import type { PreparedTable } from './prepare-table';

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
  profile(result: Clustered): Promise<Profile>;
  examples(result: Clustered): Promise<Examples>;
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
    columns: prepared.table.columns.map(({ name }) => name),
    profile: async (result) => profileOf(prepared, tally(prepared, result), result.sizes),
    examples: (result) => examples(prepared, result),
  };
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
