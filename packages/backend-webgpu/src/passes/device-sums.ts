// A run's exact per-cluster sums: 64-bit integers on the device, mirrored in float64 for the clusters that change.
import { extentOf, type SumGrid, SumLayout } from '@kmeans-kit/core';
import { powerOfTwoAbove } from '@kmeans-kit/core/internal';
import type { Arena } from '../gpu/arena';
import { PACK_SUMS, SUMS } from '../kernels/moves';
import type { Shard } from './shard';

/**
 * The grid's splitters, and one for the rest that they leave. That one continues the series for this shard's
 * rows, so its last place is no coarser than the values' grain, and it rounds nothing.
 */
function withLastSplitter(splitters: number[], largest: number, rows: number): number[] {
  const last = splitters.at(-1);
  const rest = last === undefined ? powerOfTwoAbove(largest) : ((last / 1.5) * Number.EPSILON) / 2;
  return [...splitters, 1.5 * Math.max(rest * powerOfTwoAbove(rows + 1), 2 ** -1022)];
}

export class DeviceSums {
  private readonly layout: SumLayout;
  private readonly weightParts: number;
  private readonly splitters: GPUBuffer;
  private readonly places: GPUBuffer;
  private table = new Float64Array(0);

  constructor(
    private readonly shard: Shard,
    private readonly arena: Arena,
    grid: SumGrid,
  ) {
    const { rows, cols, extent, points } = shard;
    const heaviest = points.weights ? extentOf(points.weights).largest : 1;
    const ofWeights = withLastSplitter(grid.weights, heaviest, rows);
    const ofValues = withLastSplitter(grid.values, heaviest * extent.largest, rows);
    const placeOf = (splitter: number): number => Math.round(Math.log2(splitter / 1.5)) - 52;
    this.layout = new SumLayout(grid, cols);
    this.weightParts = ofWeights.length;
    this.splitters = arena.filled('splitters', Float64Array.from([...ofWeights, ...ofValues]));
    const places = [
      0,
      ...ofWeights.map(placeOf),
      ...ofValues.flatMap((splitter) => new Array<number>(cols).fill(placeOf(splitter))),
    ];
    this.places = arena.filled('places', Int32Array.from(places));
  }

  /** Applies the moves, and gives the buffer that `read` needs. */
  transfer(moves: GPUBuffer, changes: GPUBuffer, k: number): GPUBuffer {
    const { shard, splitters, places, weightParts } = this;
    const { stride } = this.layout;
    // This never shrinks, so rows can leave a cluster that is gone, which brings its sums to zero.
    const totals = this.arena.growing('sums', 8 * k * stride);
    const packed = shard.arena.buffer('packed', 8 * k * stride);
    const buffers = { ...shard.buffers, moves, changes, splitters, places, totals, packed };
    shard.run(
      SUMS,
      buffers,
      { weighted: shard.weighted, weightParts, stride },
      { threads: shard.rows * (shard.cols + 1) },
    );
    shard.run(PACK_SUMS, buffers, { stride }, { threads: k * stride });
    return packed;
  }

  /** Where each cluster's rows would start, if the rows were in order of cluster. */
  clusterStarts(): Uint32Array {
    const { table, layout } = this;
    const starts = new Uint32Array(table.length / layout.stride);
    for (let cluster = 1; cluster < starts.length; cluster++)
      starts[cluster] = starts[cluster - 1] + layout.size(table, cluster - 1);
    return starts;
  }

  /** The whole table, after reading the clusters that changed. */
  async read(packed: GPUBuffer, clusters: Int32Array, k: number): Promise<Float64Array> {
    const { stride } = this.layout;
    if (this.table.length !== k * stride) {
      const kept = this.table.subarray(0, k * stride);
      this.table = new Float64Array(k * stride);
      this.table.set(kept);
    }
    if (clusters.length === 0) return this.table;
    return this.shard.queue.read([{ buffer: packed, bytes: 8 * stride * clusters.length }], (bytes) => {
      const sums = new Float64Array(bytes);
      clusters.forEach((cluster, index) =>
        this.table.set(sums.subarray(index * stride, (index + 1) * stride), cluster * stride),
      );
      return this.table;
    });
  }
}
