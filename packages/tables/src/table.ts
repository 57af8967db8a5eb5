// A table in memory, and the parts (files or arrays of records) that it is read from.
import type { Cell } from './cells';
import type { DecimalMark } from './numbers';
import type { Range } from './prepare/statistics';

/** Rows of any values. */
export interface CellBatch {
  cells: readonly (readonly Cell[])[];
  /** Where a row of the batch is, for messages: "line 7". */
  place(row: number): string;
}

/** Rows of nothing but numbers, row after row, with NaN for a gap. Valid until the next batch is read. */
export interface NumberBatch {
  numbers: Float64Array;
  /** True if they are known to have no gap or infinity. */
  isFinite?: boolean;
  /** The lines that they were read from, if any. */
  text?: string;
  place(row: number): string;
}

export type Batch = CellBatch | NumberBatch;

/** One opened file, or one array of records. */
export interface Part {
  name: string;
  /** The columns' names as they are written; empty strings where the file has none. */
  header: readonly string[];
  /** Each column's decimal mark, for numbers held as text; undefined where the file doesn't tell. */
  decimals: readonly (DecimalMark | undefined)[];
  /** The number of data rows, or an estimate of it. */
  expectedRows: number;
  /** How a delimited file is written, so that its labelled copy can match it. */
  style?: { delimiter: string; needsBom: boolean };
  /** What was skipped or chosen while opening it. */
  notes: readonly string[];
  /** The data rows. Each call reads them again from the start. */
  batches(): AsyncIterable<Batch> | Iterable<Batch>;
}

/** A cell that a message may have to point to. */
export interface Sighting {
  text: string;
  /** "sales.csv, line 7". */
  place: string;
}

/** What a column holds besides numbers. */
export interface Column {
  /** Trimmed, unique and never empty. */
  name: string;
  gaps: number;
  firstGap?: Sighting;
  /** How many cells are neither numbers nor gaps. */
  words: number;
  firstWord?: Sighting;
  /** The unit after its numbers, if its first value has one. */
  unit?: string;
  /** Whether some number is written with leading zeros, as codes are. */
  zeroPadded: boolean;
  /** Whether it is the unnamed first column of a header, where pandas and R put the rows' labels. */
  isIndex: boolean;
  /** The distinct words, up to one more than the limit on categories. */
  levels: string[];
  /** For each row, 0 or one more than its word's index in `levels`. */
  codes?: Uint16Array;
}

/** A table, read once into typed arrays. Long texts stay in its parts. */
export interface Table {
  /** The name of its file or files. */
  name: string;
  rows: number;
  columns: readonly Column[];
  /** Every cell, row after row: its number, or NaN. */
  numbers: Float64Array;
  /** Each column's range, once it has been worked out. */
  ranges?: Range[];
  /** The rows that only sum up the rows above them. They are never clustered. */
  totals: readonly number[];
  /** Each part, with the position in it of each of the table's columns. */
  parts: readonly { part: Part; positions: readonly number[] }[];
  notes: readonly string[];
}
