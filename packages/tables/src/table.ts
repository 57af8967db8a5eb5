// A table in memory, and the parts (files or arrays of records) that it is read from.
import type { Cell } from './cells';
import type { DecimalMark } from './numbers';
import type { Range } from './prepare/statistics';

/** Rows of any values. */
export interface CellBatch {
  cells: readonly (readonly Cell[])[];
  /** Whether it ends a file, and so may end in rows of totals. */
  isLast?: boolean;
  /** Where a row of the batch is, for messages: "line 7". */
  place(row: number): string;
}

/** The lines of a delimited file that some rows were read from, one to a row. */
export interface WrittenLines {
  text: string;
  delimiter: string;
  /** The cells that are not plain numbers. */
  others: readonly string[];
  /** For each NaN among the rows' numbers, the index of its cell in `others`. */
  otherAt: Int32Array;
  /** Every cell as text. */
  rows(): string[][];
}

/** Rows as numbers, row after row, with NaN for any other cell. Valid until the next batch is read. */
export interface NumberBatch {
  numbers: Float64Array;
  /** Without it, each NaN is a gap. */
  written?: WrittenLines;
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
  /** The unit, currency sign or percent sign that its numbers are written with. */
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
