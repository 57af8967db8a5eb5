// Rows that have been read into typed arrays: a whole table, or one batch of a longer one.
import type { Notice } from '../notices';
import type { ReadOptions } from '../source/options';
import type { WrittenLines } from '../source/part';
import type { TableLayout } from './text-vectors';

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
  /** The name of the vector that it is one value of. */
  vector?: string;
  gaps: number;
  firstGap?: Sighting;
  /** How many cells are neither numbers nor gaps. */
  words: number;
  /** Where each of the first few distinct words first stands. */
  sightings: Sighting[];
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

/** Some consecutive rows as they were written, which are turned into text only when asked for. */
export interface RowBlock {
  count: number;
  /** A row's cells, in the table's order of columns. */
  cells(index: number): string[];
  /** The lines as they are in the file, if their columns are in the table's order. */
  written?: WrittenLines;
}

export interface Table {
  /** The name of its file or files. */
  name: string;
  /** That of its first file. */
  layout: TableLayout;
  /** How the caller said that it is to be read, which a model remembers. */
  read?: Pick<ReadOptions, 'decimal' | 'header'>;
  /** How many rows came in earlier batches. */
  first: number;
  rows: number;
  columns: readonly Column[];
  /** Every cell, row after row: its number, or NaN. */
  numbers: Float64Array;
  /** The rows that only sum up the rows above them. They are never clustered. */
  totals: readonly number[];
  notices: readonly Notice[];
  /** The notices as text. */
  notes: readonly string[];
  /** The rows as they were written. A whole table reads its files again for them. */
  blocks(): AsyncIterable<RowBlock> | Iterable<RowBlock>;
}
