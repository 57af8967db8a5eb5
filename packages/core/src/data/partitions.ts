// Data that is read a part at a time, so that no process needs a second copy of it, or all of it.
import * as z from 'zod/mini';
import { KMeansError } from '../errors';
import type { DenseMatrix } from './matrix';

/** A run of rows that can be read on demand, such as a file. */
export interface Partition {
  /** For messages. */
  name: string;
  rows: number;
  /** The rows from `start` up to `end`. It may be called again, and must give the same values. */
  read(start: number, end: number): Promise<DenseMatrix>;
  /** Ranges start at multiples of this many rows: a Parquet file's row group, say. Default 1. */
  grain?: number;
  /** Lets a worker read the rows itself. Without it, they are read here and sent. */
  file?: PartitionFile;
}

export interface PartitionFile {
  path: string;
  /** Whatever else the worker's reader needs, as plain data. */
  recipe: unknown;
}

/** The rows of all the partitions, in order. */
export interface PartitionedData {
  partitions: readonly Partition[];
  cols: number;
  /** Whether the values are held as float32, and not float64. */
  float32: boolean;
}

/** Rows are numbered in 32 bits. */
const MOST_ROWS = 2 ** 31 - 1;

const schema = z.object({
  partitions: z.array(
    z.object(
      {
        name: z.string('a string'),
        rows: z.int('a whole number').check(z.gte(0, '0 or more')),
        read: z.custom((read) => typeof read === 'function', 'a function'),
        grain: z.optional(z.int('a whole number').check(z.gte(1, '1 or more'))),
      },
      'an object',
    ),
    'an array',
  ),
  cols: z.int('a whole number').check(z.gte(1, '1 or more')),
  float32: z.boolean('true or false'),
});

export function isPartitioned(data: unknown): data is PartitionedData {
  return typeof data === 'object' && data !== null && 'partitions' in data;
}

/** Checks the description, and gives the number of rows. */
export function countRows(data: PartitionedData): number {
  const issue = z.safeParse(schema, data).error?.issues[0];
  if (issue)
    throw new KMeansError('invalid-data', `The data's ${issue.path.join('.')} must be ${issue.message}.`);
  const rows = data.partitions.reduce((total, partition) => total + partition.rows, 0);
  if (rows === 0) throw new KMeansError('invalid-data', 'The data has no rows.');
  if (rows <= MOST_ROWS) return rows;
  const message = `The data has ${rows} rows, and the limit is ${MOST_ROWS}. Fit a sample, or a stream of batches.`;
  throw new KMeansError('too-large', message);
}

/** A range of one partition's rows. */
export interface Piece<Of = Partition> {
  partition: Of;
  start: number;
  end: number;
}

/** Consecutive rows that are held together. */
export interface Shard<Of = Partition> {
  pieces: Piece<Of>[];
  /** Among the rows of all the partitions. */
  firstRow: number;
  rows: number;
}

/** Cuts large partitions and packs small ones, into shards of at most `shardRows` rows, or of one grain. */
export function planShards<Of extends Pick<Partition, 'rows' | 'grain'>>(
  partitions: readonly Of[],
  shardRows: number,
): Shard<Of>[] {
  const shards: Shard<Of>[] = [];
  let firstRow = 0;
  for (const partition of partitions) {
    const { rows, grain = 1 } = partition;
    const grains = Math.ceil(rows / grain);
    const count = Math.ceil(grains / Math.max(1, Math.floor(shardRows / grain)));
    const cut = (index: number): number => Math.min(rows, Math.floor((grains * index) / count) * grain);
    for (let index = 0; index < count; index++) {
      const piece = { partition, start: cut(index), end: cut(index + 1) };
      const length = piece.end - piece.start;
      const last = shards.at(-1);
      if (last && last.rows + length <= shardRows) {
        last.pieces.push(piece);
        last.rows += length;
      } else shards.push({ pieces: [piece], firstRow, rows: length });
      firstRow += length;
    }
  }
  return shards;
}
