// A run whose bounds stay on the device, so that an assignment searches only for the rows in doubt.
import type { Assignment, Run } from '@kmeans-kit/core';
import { DRIFTS, DRIFTS_HEADER_BYTES, LOOSEN } from '../kernels/loosen';
import { COMMIT_WITH_BOUNDS, GAIN } from '../kernels/moves';
import { LIST_HEADER_BYTES } from '../wgsl/common';
import { DeviceLabels } from './device-labels';
import { measure, type Query, search } from './search';

export class DeviceRun extends DeviceLabels implements Run {
  /** The centroids go in these two by turns, so that the former ones are at hand to measure drifts from. */
  private readonly arenas = [this.arena, this.shard.lend()];
  private readonly bounds = this.arena.buffer('bounds', 8 * this.shard.rows);

  async assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    const { shard, bounds } = this;
    const { rows, weighted } = shard;
    const former = this.place(centroids, this.arenas.reverse()[0]);
    const query = former ? { ...this.query, list: this.rowsInDoubt(former) } : this.query;
    const { results, progress, finish } = search(shard, query);
    // The device can start on that while the rest is made ready.
    shard.queue.flush();
    const { k } = query;
    for (;;) {
      const assignment = await this.commit((moves) => {
        const buffers = { ...shard.buffers, ...query, ...results, ...moves, bounds };
        shard.queue.copy([progress], moves.changes);
        shard.run(COMMIT_WITH_BOUNDS, buffers, { k, isFirst: Number(!former) }, { threads: rows });
        if (former) shard.run(GAIN, buffers, { k, weighted, ceiling }, { threads: 2 * rows });
      }, ceiling);
      if (assignment) return assignment;
      await finish();
    }
  }

  override async dispose(): Promise<void> {
    for (const arena of this.arenas) this.shard.release(arena);
  }

  protected async measureRunnersUp(squares: GPUBuffer): Promise<void> {
    const { shard, query, owners } = this;
    const { results, finish } = search(shard, query, owners);
    await finish();
    measure(shard, query, results.labels, squares);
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
