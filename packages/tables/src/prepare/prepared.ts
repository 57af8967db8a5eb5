// A table made ready for K-means, and the sentences that say what was done to it.
import { counted, quoted } from '../cells';
import type { Table } from '../table';
import type { ColumnStep, PlacedStep } from './encode';
import type { MissingPolicy } from './options';
import type { AsideReason } from './roles';
import type { Matrix, Moments } from './statistics';

/** A table's rows as points. */
export interface EncodedTable {
  table: Table;
  matrix: Matrix;
  /** The table's row for each row of the matrix; undefined if none was left out. */
  kept: Int32Array | undefined;
  /** How many gaps were filled in each column that had some. */
  filled: { column: string; count: number }[];
  /** Sentences on what was done to the table. */
  notes: string[];
}

export interface PreparedTable extends EncodedTable {
  /** The names of the matrix's columns. */
  features: string[];
  weights: Float64Array | undefined;
  /** Whether the numeric columns were standardised. */
  scaled: boolean;
  setAside: { column: string; reason: AsideReason }[];
  /** Each feature's mean and spread, in the table's own units. */
  moments: Moments[];
  /** A `fill` is NaN until some gap, or `tableModel`, calls for the median. */
  steps: ColumnStep[];
  missing: MissingPolicy;
  /** Where the matrix is only a sample: each cluster's sums over all the rows, and then its weight. */
  clusterSums?: Float64Array;
}

/** Memory that may be used up. */
export interface Reuse {
  /** Build the matrix in the table's own memory, which halves the peak. The table cannot be prepared again. */
  inPlace?: boolean;
}

const MOST_LISTED = 30;

/** Joins phrases, with a count in place of those past the first few. */
export function joined(phrases: readonly string[]): string {
  const shown = phrases.slice(0, MOST_LISTED).join(', ');
  return phrases.length > MOST_LISTED ? `${shown} and ${phrases.length - MOST_LISTED} more` : shown;
}

/** Counts the gaps that were filled and the rows that were dropped. */
export function reportGaps(
  table: Table,
  placed: readonly PlacedStep[],
  kept: Int32Array | undefined,
  missing: MissingPolicy,
): Pick<EncodedTable, 'filled' | 'notes'> {
  const filled = placed
    .filter(({ step, col }) => missing === 'median' && step.type === 'number' && table.columns[col].gaps > 0)
    .map(({ step, col }) => ({ column: step.column, count: table.columns[col].gaps }));
  const notes: string[] = [];
  if (filled.length > 0) {
    const total = filled.reduce((sum, { count }) => sum + count, 0);
    const each = filled.map(({ column, count }) => `${count} in ${quoted(column)}`);
    notes.push(`Filled ${counted(total, 'gap')} with the column's median: ${joined(each)}.`);
  }
  const dropped = table.rows - table.totals.length - (kept?.length ?? table.rows);
  if (dropped > 0) notes.push(`Left out ${counted(dropped, 'row')} with a gap.`);
  return { filled, notes };
}
