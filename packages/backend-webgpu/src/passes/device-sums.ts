// A run's exact per-cluster sums: 64-bit integers on the device, mirrored in float64 for the clusters that change.
import { extentOf, powerOfTwoAbove, type SumGrid, SumLayout } from '@kmeans-kit/core';
import type { Arena } from '../gpu/arena';
import type { Span } from '../gpu/queue';
import { SUMS } from '../kernels/moves';
import { totalAt } from '../wgsl/common';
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
  private readonly stride: number;
  private readonly weightParts: number;
  private readonly splitters: GPUBuffer;
  /** What 1 is worth at each place of a cluster's sums. */
  private readonly units: Float64Array;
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
    const unitOf = (splitter: number): number => (splitter / 1.5) * Number.EPSILON;
    this.stride = new SumLayout(grid, cols).stride;
    this.weightParts = ofWeights.length;
    this.splitters = arena.filled('splitters', Float64Array.from([...ofWeights, ...ofValues]));
    this.units = Float64Array.from([
      1,
      ...ofWeights.map(unitOf),
      ...ofValues.flatMap((splitter) => new Array<number>(cols).fill(unitOf(splitter))),
    ]);
  }

  /** The buffer never shrinks, so rows can leave a cluster that is gone, which brings its sums to zero. */
  private totals(k: number): GPUBuffer {
    return this.arena.growing('sums', 8 * k * this.stride);
  }

  transfer(moves: GPUBuffer, k: number): void {
    const { shard, splitters, stride, weightParts } = this;
    const buffers = { ...shard.buffers, moves, splitters, totals: this.totals(k) };
    shard.run(
      SUMS,
      buffers,
      { weighted: shard.weighted, weightParts, stride },
      { threads: shard.rows * (shard.cols + 1) },
    );
  }

  /** The whole table, after reading the clusters that changed. */
  async read(changed: Uint8Array): Promise<Float64Array> {
    const { stride, units } = this;
    if (this.table.length !== changed.length * stride) {
      const kept = this.table.subarray(0, changed.length * stride);
      this.table = new Float64Array(changed.length * stride);
      this.table.set(kept);
    }
    const { table } = this;
    const buffer = this.totals(changed.length);
    const spans: Span[] = [];
    changed.forEach((flag, cluster) => {
      if (!flag) return;
      if (changed[cluster - 1]) spans[spans.length - 1].bytes += 8 * stride;
      else spans.push({ buffer, offset: 8 * stride * cluster, bytes: 8 * stride });
    });
    if (spans.length === 0) return table;
    return this.shard.queue.read(spans, (bytes) => {
      const words = new Int32Array(bytes);
      for (let cluster = 0, at = 0; cluster < changed.length; cluster++) {
        if (!changed[cluster]) continue;
        for (let place = 0; place < stride; place++)
          table[cluster * stride + place] = totalAt(words, at++) * units[place];
      }
      return table;
    });
  }
}
