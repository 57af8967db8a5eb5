// Finds nearest centroids and measures the distances to them, leaving the results on the device.
import type { Nearest } from '@kmeans-kit/core';
import { filterKernel, TILE_ROWS } from '../kernels/filter';
import { DOUBT_BYTES, SETTLE } from '../kernels/settle';
import { SQUARES } from '../kernels/squares';
import { GROUP_SIZE, LIST_HEADER_BYTES } from '../wgsl/common';
import { type CentroidBuffers, MOST_WORK, type Shard } from './shard';

const MOST_TILES = 65535;

export interface Query extends CentroidBuffers {
  k: number;
  list: GPUBuffer;
  /** No less than the list's length, which only the device may know. */
  count: number;
}

/** Results are by place in the list. `excluded` holds a centroid for each place to pass over. */
export function search(
  shard: Shard,
  query: Query,
  excluded?: GPUBuffer,
): Record<'labels' | 'found', GPUBuffer> {
  const { k, count, ...given } = query;
  const { arena, cols, queue } = shard;
  const results = { labels: arena.buffer('labels', 4 * count), found: arena.buffer('found', 8 * count) };
  if (excluded) queue.copy([{ buffer: excluded, bytes: 4 * count }], results.labels);
  const filter = filterKernel(cols, k, excluded !== undefined);
  const step = TILE_ROWS * Math.min(Math.ceil(MOST_WORK / (TILE_ROWS * k * cols)), MOST_TILES);
  for (let start = 0; start < count; start += step) {
    if (start > 0) queue.flush();
    const rows = Math.min(step, count - start);
    const doubts = arena.cleared('doubts', LIST_HEADER_BYTES + DOUBT_BYTES * rows, LIST_HEADER_BYTES);
    const buffers = { ...shard.buffers, ...given, ...results, doubts };
    shard.run(filter, buffers, { k, start }, { groups: Math.ceil(rows / TILE_ROWS) });
    // Few rows are in doubt, so a workgroup for one in sixteen is plenty.
    shard.run(
      SETTLE,
      buffers,
      { k, excluding: Number(excluded !== undefined) },
      { threads: (rows * GROUP_SIZE) / 16 },
    );
  }
  return results;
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
  const step = Math.floor((shard.queue.largestBuffer - LIST_HEADER_BYTES) / DOUBT_BYTES);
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
    const { labels } = search(shard, query);
    const spans = [{ buffer: labels, bytes: 4 * count }];
    if (target.squares) {
      const squares = measure(shard, query, labels, shard.arena.buffer('squares', 8 * count));
      spans.unshift({ buffer: squares, bytes: 8 * count });
    }
    await shard.queue.read(spans, (bytes) => {
      target.squares?.set(new Float64Array(bytes, 0, count), start);
      target.labels.set(new Int32Array(bytes, bytes.byteLength - 4 * count), start);
    });
  }
}
