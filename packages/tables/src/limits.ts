// The sizes past which input is refused.
import { counted } from './cells';
import { sizeError } from './errors';

const MIB = 2 ** 20;

/** The largest inputs that are read. */
export const limits = {
  /** Rows times columns, before and after one-hot encoding. A cell takes 8 bytes. */
  cells: 500_000_000,
  columns: 100_000,
  /** Distinct values in a categorical column. */
  categories: 1000,
  /** Characters in one row of a text file. */
  rowLength: 16 * MIB,
  /** Bytes in a workbook, once unzipped. */
  unpackedBytes: 500 * MIB,
  /** Cells that the sheets of a workbook span, the empty ones included. */
  workbookCells: 50_000_000,
  /** Bytes in a file, by format. The smaller limits are for formats that are parsed in one piece. */
  bytes: {
    csv: 8192 * MIB,
    npy: 4096 * MIB,
    parquet: 4096 * MIB,
    arrow: 2000 * MIB,
    json: 500 * MIB,
    jsonl: 500 * MIB,
    xlsx: 50 * MIB,
  },
} as const;

/** Refuses a table that has too many columns or cells. */
export function checkShape(name: string, rows: number, cols: number): void {
  if (cols > limits.columns) {
    throw sizeError(
      `${name} has ${counted(cols, 'column')}; the limit is ${counted(limits.columns, 'column')}.`,
    );
  }
  if (rows * cols > limits.cells) {
    throw sizeError(
      `${name} is too large: ${counted(rows, 'row')} of ${counted(cols, 'column')} pass the limit of ` +
        `${counted(limits.cells, 'cell')}. Use a sample, a stream or workers.`,
    );
  }
}
