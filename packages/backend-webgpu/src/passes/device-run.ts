// A run whose labels, bounds and sums stay on the device. An assignment reads back only the sums that changed.
import type { Assignment, Audit, RankedRow, Run, SumGrid } from '@kmeans-kit/core';
import type { Arena } from '../gpu/arena';
import { DRIFTS, DRIFTS_HEADER_BYTES, LOOSEN } from '../kernels/loosen';
import { CHANGES_HEADER_BYTES, COMMIT, GAIN, MOVE_BYTES } from '../kernels/moves';
import { LIST_HEADER_BYTES, totalAt } from '../wgsl/common';
import { DeviceCosts } from './device-costs';
import { DeviceSums } from './device-sums';
import { isSettled, type Query, type Search, search } from './search';
import type { Shard } from './shard';

export class DeviceRun implements Run {
  /** The centroids go in these two by turns, so that the former ones are at hand to measure drifts from. */
  private readonly arenas: Arena[];
  private readonly arena: Arena;
  private readonly sums: DeviceSums;
  private readonly owners: GPUBuffer;
  private readonly bounds: GPUBuffer;
  /** Every row, against the last centroids. */
  private query!: Query;
  private knownCosts?: DeviceCosts;

  constructor(
    private readonly shard: Shard,
    grid: SumGrid,
  ) {
    this.arenas = [shard.lend(), shard.lend()];
    this.arena = this.arenas[0];
    this.sums = new DeviceSums(shard, this.arena, grid);
    this.owners = this.arena.buffer('owners', 4 * shard.rows);
    this.bounds = this.arena.buffer('bounds', 8 * shard.rows);
  }

  async assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    const { shard } = this;
    const k = centroids.length / shard.cols;
    const former: Query | undefined = this.query;
    const placed = shard.place(centroids, this.arenas.reverse()[0]);
    this.query = { ...placed, k, list: shard.buffers.everyRow, count: shard.rows };
    this.knownCosts = undefined;
    const query = former ? { ...this.query, list: this.rowsInDoubt(former) } : this.query;
    const sent = search(shard, query);
    // The device can start on that while the rest is made ready.
    shard.queue.flush();
    for (;;) {
      const assignment = await this.commit(query, sent, !former, ceiling);
      if (assignment) return assignment;
      await sent.finish();
    }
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
    for (const arena of this.arenas) this.shard.release(arena);
  }

  private get costs(): DeviceCosts {
    return (this.knownCosts ??= new DeviceCosts(this.shard, this.arena, this.query, this.owners));
  }

  /** Takes in a search's results. If it has rows left to settle, this changes nothing and gives nothing. */
  private async commit(
    { k, count: rows, ...searched }: Query,
    { results, progress }: Search,
    isFirst: boolean,
    ceiling: number,
  ): Promise<Assignment | undefined> {
    const { shard, owners, bounds } = this;
    const { arena, weighted } = shard;
    const moves = arena.cleared('moves', LIST_HEADER_BYTES + MOVE_BYTES * rows, LIST_HEADER_BYTES);
    const changes = arena.cleared('changes', CHANGES_HEADER_BYTES + 4 * k);
    const totals = arena.cleared('totals', 8);
    const marks = arena.cleared('marks', 4 * k);
    const buffers = {
      ...shard.buffers,
      ...searched,
      ...results,
      owners,
      bounds,
      moves,
      changes,
      marks,
      totals,
    };
    shard.queue.copy([progress], changes);
    shard.run(COMMIT, buffers, { k, isFirst: Number(isFirst) }, { threads: rows });
    if (!isFirst) shard.run(GAIN, buffers, { k, weighted, ceiling }, { threads: 2 * rows });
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

  private rowsInDoubt(former: Query): GPUBuffer {
    const { shard, owners, bounds } = this;
    const { arena, rows } = shard;
    const { k, centroidCopy, centroidNorms } = this.query;
    const drifts = arena.cleared('drifts', DRIFTS_HEADER_BYTES + 4 * k, DRIFTS_HEADER_BYTES);
    const pending = arena.cleared('list', LIST_HEADER_BYTES + 4 * rows, LIST_HEADER_BYTES);
    const formerCopy = former.centroidCopy;
    shard.run(
      DRIFTS,
      { formerCopy, centroidCopy, centroidNorms, drifts },
      { k, formerK: former.k },
      { threads: k },
    );
    shard.run(
      LOOSEN,
      { ...shard.buffers, centroidCopy, drifts, owners, bounds, pending },
      { rows, k },
      { threads: rows },
    );
    return pending;
  }
}
