// What every format's reader gives: rows in batches, each with its place in the file.
import type { Cell } from '../cells';
import type { Notice } from '../notices';
import type { DecimalMark } from '../numbers';
import type { ReadOptions } from './options';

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

/** How a file is laid out, which its labelled copy follows. */
export interface Layout {
  name: string;
  /** The columns' names as they are written; empty strings where the file has none. */
  header: readonly string[];
  /** Each column's decimal mark, for numbers held as text; undefined where the file doesn't tell. */
  decimals: readonly (DecimalMark | undefined)[];
  /** For each column that is one value of a vector, the vector's name. */
  vectors?: readonly (string | undefined)[];
  style?: { delimiter: string; needsBom: boolean };
}

/** One opened file, a range of one, or an array of records. */
export interface Part extends Layout {
  /** The number of data rows, or an estimate of it. */
  expectedRows: number;
  /** The first rows, in a format that may hold text. */
  head?: readonly (readonly Cell[])[];
  /** What was skipped, chosen or assumed while opening it. */
  notices: readonly Notice[];
  /** The data rows. Each call reads them again from the start. */
  batches(): AsyncIterable<Batch> | Iterable<Batch>;
}

/** A file that knows its number of rows, any range of which can be read without the rest. */
export interface Seekable {
  rows: number;
  /** About how many numbers a row holds. */
  width: number;
  /** Fewer rows than this take as long to read. */
  grain: number;
  /** Whether the type of the column of this name is one that float32 holds. */
  fitsFloat32(column: string): boolean;
  open(start: number, end: number, options: ReadOptions): Promise<Part>;
  /** Fills `target` with whole rows, in a format that holds them so. */
  readRows?(start: number, target: Float32Array | Float64Array): Promise<void>;
}
