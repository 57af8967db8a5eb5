// Finds each row's few nearest among a pool of centroids, leaving the results on the device.
import type { Nearest } from '@kmeans-kit/core';
import type { Kernel } from '../gpu/kernel';
import { DIRECT_COST, EXACT_COST, LEAST_THREADS, MOST_WORK } from '../gpu/watchdog';
import { EVERY_CENTROID, type Pool } from '../kernels/pools';
import { BLOCK, CONTENDER_BYTES, contendKernel, PLACE, scanKernel, SIFT } from '../kernels/rank';
import { LIST_HEADER_BYTES } from '../wgsl/common';
import type { Query } from './search';
import type { Shard } from './shard';

/** The entries of one batch, over all shards. */
const MOST_ENTRIES = 2 ** 22;
/** Entries kept beyond those wanted, for the centroids that float32 cannot tell from the last of those. */
const SPARE = { least: 8, share: 0.25 };
/** A crowded row is ranked again with this many times the entries. */
const GROWTH = 8;
/** Putting a centroid into a heap counts for this many terms of a distance. */
const HEAP_TERMS = 64;

export interface Candidates<Buffers extends string> {
  pool: Pool<Buffers>;
  buffers: Record<NoInfer<Buffers>, GPUBuffer>;
  /** No row's pool is larger. */
  most: number;
}

export interface Wanted {
  count: number;
  /** Each row's places in the results: `count` unless given, and at most seven more. */
  width?: number;
  labels: GPUBuffer;
  /** With these, each row's labels are nearest first. Without, they are in no order, and few need float64. */
  squares?: GPUBuffer;
  /** For a list of every row: the one that the query and the results begin with. */
  firstRow?: number;
}

export function everyCentroid(k: number): Candidates<never> {
  return { pool: EVERY_CENTROID, buffers: {}, most: k };
}

function capacityFor(count: number): number {
  return count + SPARE.least + Math.floor(SPARE.share * count);
}

function batchRows({ queue, points, cols }: Shard, capacity: number): number {
  const fitting = (queue.largestBuffer - LIST_HEADER_BYTES) / CONTENDER_BYTES;
  const entries = Math.min(MOST_ENTRIES * (points.share ?? 1), fitting);
  const affordable = MOST_WORK / (BLOCK * DIRECT_COST * (cols + HEAP_TERMS));
  return Math.max(1, Math.floor(Math.min(entries / capacity, affordable)));
}

/** Ranks the query's `count` rows from `first` in its list, but for those that it adds to `crowded`. */
function rankBatches<Buffers extends string>(
  shard: Shard,
  { k, count: length, ...placed }: Query,
  { pool, buffers: pooled, most }: Candidates<Buffers>,
  { count, width = count, labels, squares, firstRow = 0 }: Wanted,
  { first, capacity, crowded }: { first: number; capacity: number; crowded: GPUBuffer },
): void {
  const { arena, queue, cols, weighted } = shard;
  const step = Math.min(length, batchRows(shard, capacity));
  const buffers = {
    ...shard.buffers,
    ...placed,
    ...pooled,
    crowded,
    labels,
    squares: squares ?? arena.buffer('squares', 0),
    entries: arena.buffer('entries', 8 * step * capacity),
    keys: arena.buffer('keys', 8 * step * capacity),
    contenders: arena.buffer('contenders', LIST_HEADER_BYTES + CONTENDER_BYTES * step * capacity),
  };
  const fixed = { k, weighted, capacity, count, width, firstRow, measured: Number(squares !== undefined) };
  for (let done = 0; done < length; done += step) {
    const rows = Math.min(step, length - done);
    // Each submission is sized for the worst, in which every centroid ties.
    const inParts = (kernel: Kernel, items: number, itemWork: number, unit = 1, threads?: number): void => {
      const part = unit * Math.max(1, Math.floor(MOST_WORK / (unit * itemWork)));
      for (let start = 0; start < items; start += part) {
        const end = Math.min(start + part, items);
        const params = { ...fixed, first: first + done, rows, start, end };
        shard.run(kernel, buffers, params, { threads: threads ?? end - start });
        queue.flush();
      }
    };
    const placeWork = Math.max(rows, LEAST_THREADS) * DIRECT_COST * (cols + HEAP_TERMS);
    queue.clear(buffers.contenders, LIST_HEADER_BYTES);
    inParts(scanKernel(pool), most, placeWork, BLOCK, rows);
    inParts(SIFT, rows * capacity, DIRECT_COST * capacity);
    inParts(contendKernel(pool), rows * capacity, EXACT_COST * cols);
    inParts(PLACE, rows * capacity, DIRECT_COST * capacity);
  }
}

/** Writes the `count` nearest of each listed row, by row. Of equals, the first centroid is the nearer. */
export async function rank<Buffers extends string>(
  shard: Shard,
  query: Query,
  candidates: Candidates<Buffers>,
  wanted: Wanted,
): Promise<void> {
  const { arena, queue } = shard;
  let first = wanted.firstRow ?? 0;
  let capacity = capacityFor(wanted.count);
  for (let round = 0; query.count > 0; round++) {
    const bytes = LIST_HEADER_BYTES + 4 * query.count;
    const crowded = arena.cleared(`crowded ${round % 2}`, bytes, LIST_HEADER_BYTES);
    rankBatches(shard, query, candidates, wanted, { first, capacity, crowded });
    // With an entry to spare, no row is crowded.
    if (capacity > candidates.most) return;
    const count = await queue.read([{ buffer: crowded, bytes: 4 }], (read) => new Uint32Array(read)[0]);
    query = { ...query, list: crowded, count };
    first = 0;
    capacity = Math.min(GROWTH * capacity, candidates.most + 1);
  }
}

export async function nearestN(shard: Shard, values: Float64Array, count: number): Promise<Nearest> {
  const { arena, queue, rows } = shard;
  const k = values.length / shard.cols;
  const query = { ...shard.place(values), k, list: shard.buffers.everyRow };
  const nearest = { labels: new Int32Array(rows * count), squares: new Float64Array(rows * count) };
  const step = batchRows(shard, capacityFor(count));
  for (let firstRow = 0; firstRow < rows; firstRow += step) {
    const length = Math.min(step, rows - firstRow);
    const places = length * count;
    const [labels, squares] = [arena.buffer('labels', 4 * places), arena.buffer('squares', 8 * places)];
    await rank(shard, { ...query, count: length }, everyCentroid(k), { count, labels, squares, firstRow });
    const spans = [
      { buffer: squares, bytes: 8 * places },
      { buffer: labels, bytes: 4 * places },
    ];
    await queue.read(spans, (bytes) => {
      nearest.squares.set(new Float64Array(bytes, 0, places), firstRow * count);
      nearest.labels.set(new Int32Array(bytes, 8 * places), firstRow * count);
    });
  }
  return nearest;
}
