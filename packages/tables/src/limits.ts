// The sizes past which input is refused.
import { builtin } from '@kmeans-kit/core/internal';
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
  /** Characters in a JSON file that is one object. A string can be little longer. */
  jsonLength: 500 * MIB,
  /** Bytes in a workbook, once unzipped. */
  unpackedBytes: 500 * MIB,
  /** Cells that the sheets of a workbook span, the empty ones included. */
  workbookCells: 50_000_000,
  /** Bytes in a file of a format that is parsed in one piece. The others may have any size. */
  bytes: { arrow: 2000 * MIB, xlsx: 50 * MIB, zip: 2000 * MIB } as Record<string, number>,
} as const;

export function checkBytes(name: string, size: number, format: string): void {
  const limit = limits.bytes[format] ?? Infinity;
  if (size > limit) throw sizeError(`${name} is too large: the limit for ${format} is ${limit / MIB} MiB.`);
}

/** Node's default where the machine has 15 GB or more, and about what a browser gives a page. */
const USUAL_HEAP_BYTES = 4096 * MIB;
/** The rest is for the collector to work in, and for the fit. */
const HEAP_SHARE = 0.7;

/** Refuses what would be decoded into more objects than the JavaScript heap holds, since that ends the process. */
export function checkHeap(what: string, bytes: number, advice: string): void {
  if (bytes < 64 * MIB) return;
  const heap = builtin<{ getHeapStatistics(): { heap_size_limit: number } }>('node:v8')?.getHeapStatistics()
    .heap_size_limit;
  const room = HEAP_SHARE * (heap ?? USUAL_HEAP_BYTES);
  if (bytes <= room) return;
  throw sizeError(
    `${what} is too large: it would pass the limit of ${(room / 1e9).toFixed(1)} GB of the heap. ${advice}`,
  );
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
