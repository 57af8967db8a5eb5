// Finds nearest centroids and measures the distances to them, leaving the results on the device.
import type { Nearest } from '@kmeans-kit/core';
import type { Span } from '../gpu/queue';
import { DIRECT_COST, MOST_WORK } from '../gpu/watchdog';
import { filterKernel, TILE_ROWS } from '../kernels/filter';
import { DOUBT_BYTES, DOUBTS_HEADER_BYTES, SETTLE } from '../kernels/settle';
import { SQUARES } from '../kernels/squares';
import { GROUP_SIZE, LIST_HEADER_BYTES } from '../wgsl/common';
import type { CentroidBuffers, Shard } from './shard';

const MOST_TILES = 65535;
/** Leaves a 32-bit count of work room to overshoot. */
const MOST_BUDGET = 2 ** 28;

export interface Query extends CentroidBuffers {
  k: number;
  list: GPUBuffer;
  /** No less than the list's length, which only the device may know. */
  count: number;
}

/** A search that has been sent. Nearly always that is all of it, so callers go on, and check with their next read. */
export interface Search {
  /** By place in the list. */
  results: Record<'labels' | 'found', GPUBuffer>;
  /** Two words, for `isSettled`. */
  progress: Span;
  /** Settles the rows that the first submission had no budget for. */
  finish(): Promise<void>;
}

export function isSettled([doubts, claimed]: Int32Array): boolean {
  return claimed >= doubts;
}

/** `excluded` holds a centroid for each place to pass over. */
export function search(shard: Shard, query: Query, excluded?: GPUBuffer): Search {
  const { k, count, ...given } = query;
  const { arena, cols, queue } = shard;
  const results = { labels: arena.buffer('labels', 4 * count), found: arena.buffer('found', 8 * count) };
  if (excluded) queue.copy([{ buffer: excluded, bytes: 4 * count }], results.labels);
  const doubts = arena.cleared('doubts', DOUBTS_HEADER_BYTES + DOUBT_BYTES * count, DOUBTS_HEADER_BYTES);
  const buffers = { ...shard.buffers, ...given, ...results, doubts };
  const filter = filterKernel(cols, k, excluded !== undefined);
  const step = TILE_ROWS * Math.min(Math.ceil(MOST_WORK / (TILE_ROWS * k * cols)), MOST_TILES);
  for (let start = 0; start < count; start += step) {
    const rows = Math.min(step, count - start);
    shard.run(filter, buffers, { k, start }, { groups: Math.ceil(rows / TILE_ROWS) });
    // Settling takes the other half of a submission.
    if (start + step < count || rows * k * cols > MOST_WORK / 2) queue.flush();
  }
  const budget = Math.min(Math.ceil(MOST_WORK / 2 / (DIRECT_COST * cols)), MOST_BUDGET);
  const params = { k, excluding: Number(excluded !== undefined), budget };
  // Few rows are in doubt, so a workgroup for one in sixteen is plenty.
  const settle = (): void => shard.run(SETTLE, buffers, params, { threads: (count * GROUP_SIZE) / 16 });
  const progress = { buffer: doubts, offset: 4, bytes: 8 };
  settle();
  return {
    results,
    progress,
    async finish() {
      while (!(await queue.read([progress], (bytes) => isSettled(new Int32Array(bytes))))) {
        queue.clear(doubts, 4);
        settle();
      }
    },
  };
}

/** Writes to `squares` each listed row's squared distance to the centroid that `labels` gives it. */
export function measure(
  shard: Shard,
  { count, list, centroids }: Query,
  labels: GPUBuffer,
  squares: GPUBuffer,
): GPUBuffer {
  shard.run(SQUARES, { ...shard.buffers, list, centroids, labels, squares }, {}, { threads: count });
  return squares;
}

/** Fills `target` for the given rows, or for all. */
export async function findNearest(
  shard: Shard,
  values: Float64Array,
  rows: Int32Array | undefined,
  target: Pick<Nearest, 'labels'> & Partial<Nearest>,
): Promise<void> {
  const placed = { ...shard.place(values), k: values.length / shard.cols };
  const length = rows?.length ?? shard.rows;
  // Rows may repeat, so there may be more of them than the shard's buffers are sure to hold.
  const step = Math.floor((shard.queue.largestBuffer - DOUBTS_HEADER_BYTES) / DOUBT_BYTES);
  for (let start = 0; start < length; start += step) {
    const count = Math.min(step, length - start);
    let list = shard.buffers.everyRow;
    if (rows) {
      const items = new Int32Array(LIST_HEADER_BYTES / 4 + count);
      items[0] = count;
      items.set(rows.subarray(start, start + count), LIST_HEADER_BYTES / 4);
      list = shard.arena.filled('list', items);
    }
    const query = { ...placed, list, count };
    const { results, progress, finish } = search(shard, query);
    const fetch = (): Promise<boolean> => {
      const spans = [{ buffer: results.labels, bytes: 4 * count }];
      if (target.squares) {
        const squares = measure(shard, query, results.labels, shard.arena.buffer('squares', 8 * count));
        spans.unshift({ buffer: squares, bytes: 8 * count });
      }
      return shard.queue.read([progress, ...spans], (bytes) => {
        target.squares?.set(new Float64Array(bytes, progress.bytes, count), start);
        target.labels.set(new Int32Array(bytes, bytes.byteLength - 4 * count), start);
        return isSettled(new Int32Array(bytes));
      });
    };
    while (!(await fetch())) await finish();
  }
}
