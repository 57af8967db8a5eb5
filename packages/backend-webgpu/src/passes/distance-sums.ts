// Sums of distances for the silhouette. The rows are put in order of cluster and cut into segments.
import { DIRECT_COST, MOST_WORK } from '../gpu/watchdog';
import { DISTANCE_SUMS } from '../kernels/distance-sums';
import type { Shard } from './shard';

const USUAL_SEGMENTS = 4096;
const SHORTEST_SEGMENT = 32;
const MOST_SUMS = 2 ** 20;

/** The kernel's `order`, and each segment's cluster. */
function segmentsOf(labels: Int32Array, k: number): { order: Uint32Array; clusters: number[] } {
  const length = Math.max(SHORTEST_SEGMENT, Math.ceil(labels.length / USUAL_SEGMENTS));
  const places = new Uint32Array(k + 1);
  for (const label of labels) places[label + 1]++;
  const starts: number[] = [];
  const clusters: number[] = [];
  for (let cluster = 0; cluster < k; cluster++) {
    places[cluster + 1] += places[cluster];
    for (let start = places[cluster]; start < places[cluster + 1]; start += length) {
      starts.push(start);
      clusters.push(cluster);
    }
  }
  starts.push(labels.length);
  const order = new Uint32Array(starts.length + labels.length);
  order.set(starts);
  labels.forEach((label, row) => (order[starts.length + places[label]++] = row));
  return { order, clusters };
}

export async function distanceSums(
  shard: Shard,
  probes: Float64Array,
  labels: Int32Array,
  k: number,
): Promise<Float64Array> {
  const { arena, rows, cols, queue } = shard;
  const { clusters, ...cut } = segmentsOf(labels, k);
  const order = arena.filled('order', cut.order);
  const segments = clusters.length;
  const total = probes.length / cols;
  const table = new Float64Array(total * k);
  const room = Math.min(MOST_SUMS, queue.largestBuffer / 16) / Math.max(segments, cols);
  const step = Math.max(1, Math.floor(Math.min(room, MOST_WORK / (DIRECT_COST * rows * cols))));
  for (let start = 0; start < total; start += step) {
    const count = Math.min(step, total - start);
    const placed = shard.place(probes.subarray(start * cols, (start + count) * cols));
    const sums = arena.buffer('distanceSums', 8 * segments * count);
    shard.run(
      DISTANCE_SUMS,
      { ...shard.buffers, ...placed, order, sums },
      { k: count, segments, weighted: shard.weighted },
      { threads: segments * count },
    );
    await queue.read([{ buffer: sums, bytes: 8 * segments * count }], (bytes) => {
      const parts = new Float64Array(bytes);
      for (let segment = 0, at = 0; segment < segments; segment++) {
        for (let probe = start; probe < start + count; probe++)
          table[probe * k + clusters[segment]] += parts[at++];
      }
    });
  }
  return table;
}
