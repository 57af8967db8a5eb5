// Cuts partitions or sparse rows into shards, and says how a worker gets each one's rows.
import type { PartitionedPoints, SparsePoints } from '@kmeans-kit/core';
import { planShards, type Shard, SHARD_VALUES, sparseRange, sparseSize } from '@kmeans-kit/core/internal';
import type { DenseLoad, Load } from '../wire/messages';
import type { Session } from './session';

export interface ShardSource {
  rows: number;
  cols: number;
  /** Of the values that pass through Redis. */
  sentBytes: number;
  describe(): Promise<Load>;
}

export interface ShardOptions {
  shardRows?: number;
  /** A path as the workers are to be told it. */
  locate(path: string): string;
}

/** Several to a worker, so that a newcomer can take some, and a lost worker's can be shared out. */
const SHARDS_PER_WORKER = 4;
/** Below this, a shard's messages cost more than its rows. */
const FEWEST_ROWS = 2048;
/** Rows that are not in files pass through Redis. */
const MOST_SENT_VALUES = 2 ** 22;
/** A value and its column. */
const ENTRY_BYTES = 12;

const mostSent = (session: Session, bytes: number): number =>
  Math.min(MOST_SENT_VALUES, session.messageBytes / bytes);

function defaultShardRows({ partitions, rows, cols }: PartitionedPoints, session: Session): number {
  const workers = session.links.size;
  const mostValues = partitions.every(({ file }) => file) ? SHARD_VALUES : mostSent(session, 8);
  const each = Math.max(SHARDS_PER_WORKER, Math.ceil(rows / workers / Math.ceil(mostValues / cols)));
  return Math.max(Math.ceil(rows / workers / each), Math.min(FEWEST_ROWS, Math.ceil(mostValues / cols)));
}

async function describe(
  shard: Shard,
  points: PartitionedPoints,
  locate: ShardOptions['locate'],
): Promise<DenseLoad> {
  const { cols, float32, metric, weights } = points;
  const { firstRow, rows } = shard;
  const Values = float32 ? Float32Array : Float64Array;
  const pieces: DenseLoad['pieces'] = [];
  for (const { partition, start, end } of shard.pieces) {
    const { name, file } = partition;
    const data = file ? undefined : (await partition.read(start, end)).data;
    const source = file
      ? { path: locate(file.path), recipe: file.recipe }
      : { values: (data instanceof Values ? data : new Values(data ?? [])) as Float64Array<ArrayBuffer> };
    pieces.push({ name, start, end, source });
  }
  const own = weights?.slice(firstRow, firstRow + rows);
  return { pieces, cols, float32, metric, weights: own, share: rows / points.rows };
}

export function partitionShards(
  session: Session,
  points: PartitionedPoints,
  { shardRows = defaultShardRows(points, session), locate }: ShardOptions,
): ShardSource[] {
  const { cols, float32, weights } = points;
  return planShards(points.partitions, shardRows).map((shard) => {
    const { rows, pieces } = shard;
    const sentRows = pieces.reduce(
      (sum, { partition, start, end }) => sum + (partition.file ? 0 : end - start),
      0,
    );
    const sentBytes = sentRows * cols * (float32 ? 4 : 8) + (weights ? 8 * rows : 0);
    return { rows, cols, sentBytes, describe: () => describe(shard, points, locate) };
  });
}

/** Every shard answers with dense sums, so there are as few as give each worker an equal load. */
export function sparseShards(
  session: Session,
  { matrix, weights }: SparsePoints,
  { shardRows }: ShardOptions,
): ShardSource[] {
  const each = sparseSize(matrix) / session.links.size;
  const size = each / Math.ceil(each / mostSent(session, ENTRY_BYTES));
  const shards: ShardSource[] = [];
  for (let next = 0; next < matrix.rows; next += shards[shards.length - 1].rows) {
    const [start, range] = [next, sparseRange(matrix, next, size, shardRows)];
    const { data, rows, cols } = range;
    const describe = async (): Promise<Load> =>
      ({
        matrix: { ...range, data: data instanceof Float32Array ? data : new Float64Array(data) },
        weights: weights?.subarray(start, start + rows),
      }) as Load;
    shards.push({ rows, cols, sentBytes: ENTRY_BYTES * sparseSize(range), describe });
  }
  return shards;
}
