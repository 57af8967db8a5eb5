// The sizes past which input is refused.
import { counted } from './cells';
import { sizeError } from './errors';

const MIB = 2 ** 20;

/** The largest inputs that are read. */
export const limits = {
  /** Rows times columns of a table in memory, before and after one-hot encoding. A cell takes 8 bytes. */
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
  /** Bytes in a file of a format that is parsed in one piece. The others may have any size. */
  bytes: { arrow: 2000 * MIB, json: 500 * MIB, xlsx: 50 * MIB } as Record<string, number>,
} as const;

export function checkBytes(name: string, size: number, format: string): void {
  const limit = limits.bytes[format] ?? Infinity;
  if (size > limit) throw sizeError(`${name} is too large: the limit for ${format} is ${limit / MIB} MiB.`);
}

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
