// What both kinds of run keep on the device: labels, sums and costs. A change reads back only the sums that differ.
import type { Assignment, Audit, RankedRow, Run, SumGrid } from '@kmeans-kit/core';
import type { Arena } from '../gpu/arena';
import { CHANGES_HEADER_BYTES, MOVE_BYTES } from '../kernels/moves';
import { LIST_HEADER_BYTES, totalAt } from '../wgsl/common';
import { DeviceCosts } from './device-costs';
import { DeviceSums } from './device-sums';
import { isSettled, type Query } from './search';
import type { Shard } from './shard';

type MoveBuffers = Record<'owners' | 'moves' | 'changes' | 'marks' | 'totals', GPUBuffer>;

export abstract class DeviceLabels implements Omit<Run, 'assign'> {
  protected readonly arena: Arena;
  protected readonly sums: DeviceSums;
  protected readonly owners: GPUBuffer;
  /** Every row, against the last centroids. */
  protected query!: Query;
  private knownCosts?: DeviceCosts;

  constructor(
    protected readonly shard: Shard,
    grid: SumGrid,
  ) {
    this.arena = shard.lend();
    this.sums = new DeviceSums(shard, this.arena, grid);
    this.owners = this.arena.buffer('owners', 4 * shard.rows);
  }

  async audit(ceiling: number, removal: boolean): Promise<Audit> {
    return this.costs.audit(ceiling, removal);
  }

  async farthest(count: number): Promise<RankedRow[]> {
    return this.costs.farthest(count);
  }

  labels(): Promise<Int32Array> {
    const { queue, rows } = this.shard;
    return queue.read([{ buffer: this.owners, bytes: 4 * rows }], (bytes) => new Int32Array(bytes).slice());
  }

  async dispose(): Promise<void> {
    this.shard.release(this.arena);
  }

  /** Writes each row's squared distance to its runner-up. */
  protected abstract measureRunnersUp(squares: GPUBuffer): Promise<void>;

  /** Takes new centroids, and gives the query of the former ones, if there were any. */
  protected place(centroids: Float64Array, arena = this.arena): Query | undefined {
    const { shard, query: former } = this;
    const k = centroids.length / shard.cols;
    this.query = { ...shard.place(centroids, arena), k, list: shard.buffers.everyRow, count: shard.rows };
    this.knownCosts = undefined;
    return former;
  }

  /** Sums the moves that `record` sends. It gives nothing if their search had rows left to settle. */
  protected async commit(
    record: (buffers: MoveBuffers) => void,
    ceiling = 0,
  ): Promise<Assignment | undefined> {
    const { shard, owners } = this;
    const { arena, rows } = shard;
    const { k } = this.query;
    const moves = arena.cleared('moves', LIST_HEADER_BYTES + MOVE_BYTES * rows, LIST_HEADER_BYTES);
    const changes = arena.cleared('changes', CHANGES_HEADER_BYTES + 4 * k);
    const totals = arena.cleared('totals', 8);
    record({ owners, moves, changes, totals, marks: arena.cleared('marks', 4 * k) });
    const packed = this.sums.transfer(moves, changes, k);

    const spans = [
      { buffer: totals, bytes: 8 },
      { buffer: moves, bytes: 4 },
      { buffer: changes, bytes: CHANGES_HEADER_BYTES + 4 * k },
    ];
    const words = await shard.queue.read(spans, (bytes) => new Int32Array(bytes).slice());
    if (!isSettled(words.subarray(3))) return undefined;
    const [, , moved, , , count, tied] = words;
    const clusters = words.subarray(7, 7 + count);
    const changed = new Uint8Array(k);
    for (const cluster of clusters) changed[cluster] = 1;
    const gain = totalAt(words, 0) * Number.EPSILON * ceiling;
    return { sums: await this.sums.read(packed, clusters, k), changed, moved, gain, tied: tied === 1 };
  }

  private get costs(): DeviceCosts {
    const { shard, arena, query, owners } = this;
    return (this.knownCosts ??= new DeviceCosts(shard, arena, query, owners, (squares) =>
      this.measureRunnersUp(squares),
    ));
  }
}
