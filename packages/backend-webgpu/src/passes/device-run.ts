// A run whose labels, bounds and sums stay on the device. An assignment reads back only the sums that changed.
import { type Assigner, type Assignment, driftsBetween, ResidentRun, type SumGrid } from '@kmeans-kit/core';
import type { Arena } from '../gpu/arena';
import { LOOSEN } from '../kernels/loosen';
import { COMMIT, GAIN, MOVE_BYTES } from '../kernels/moves';
import { LIST_HEADER_BYTES, totalAt } from '../wgsl/common';
import { DeviceSums } from './device-sums';
import { type Query, readNearest, search } from './search';
import type { Shard } from './shard';

/** Beyond any bound, yet safe to add to one in float32. */
const FURTHEST_DRIFT = 2 ** 100;

export class DeviceAssigner implements Assigner {
  /** Brought up to date by `ownSquares` and `readLabels`. */
  readonly labels: Int32Array;
  private readonly arena: Arena;
  private readonly sums: DeviceSums;
  private readonly owners: GPUBuffer;
  private readonly bounds: GPUBuffer;
  private centroids = new Float64Array(0);
  /** Every row, against the last centroids. */
  private query!: Query;
  private labelsAreStale = false;

  constructor(
    private readonly shard: Shard,
    grid: SumGrid,
  ) {
    this.labels = new Int32Array(shard.rows);
    this.arena = shard.lend();
    this.sums = new DeviceSums(shard, this.arena, grid);
    this.owners = this.arena.buffer('owners', 4 * shard.rows);
    this.bounds = this.arena.buffer('bounds', 8 * shard.rows);
  }

  async assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    const { shard, owners, bounds } = this;
    const { arena, rows, weighted } = shard;
    const k = centroids.length / shard.cols;
    const isFirst = this.centroids.length === 0;
    const placed = shard.place(centroids, this.arena);
    this.query = { ...placed, k, list: shard.buffers.everyRow, count: rows };
    const list = isFirst ? this.query.list : this.rowsInDoubt(centroids);
    const results = search(shard, { ...this.query, list });

    const moves = arena.cleared('moves', LIST_HEADER_BYTES + MOVE_BYTES * rows, LIST_HEADER_BYTES);
    const flags = arena.cleared('flags', 4 * (1 + k));
    const totals = arena.cleared('totals', 8);
    const buffers = { ...shard.buffers, ...placed, ...results, list, owners, bounds, moves, flags, totals };
    shard.run(COMMIT, buffers, { k, isFirst: Number(isFirst) }, { threads: rows });
    if (!isFirst) shard.run(GAIN, buffers, { k, weighted, ceiling }, { threads: 2 * rows });
    this.sums.transfer(moves, k);
    this.centroids = centroids.slice();

    const spans = [
      { buffer: totals, bytes: 8 },
      { buffer: moves, bytes: 4 },
      { buffer: flags, bytes: 4 * (1 + k) },
    ];
    const outcome = await shard.queue.read(spans, (bytes) => {
      const words = new Int32Array(bytes);
      const gain = totalAt(words, 0) * (ceiling * Number.EPSILON);
      return { gain, moved: words[2], tied: words[3] === 1, changed: new Uint8Array(words.subarray(4)) };
    });
    this.labelsAreStale ||= outcome.moved > 0;
    return { ...outcome, sums: await this.sums.read(outcome.changed) };
  }

  private rowsInDoubt(centroids: Float64Array): GPUBuffer {
    const { shard, owners, bounds } = this;
    const { arena, rows } = shard;
    const { k, centroidCopy } = this.query;
    // Rounding to float32 must not make a drift smaller, and a device may flush a tiny one to zero.
    const scaled = Float32Array.from(driftsBetween(this.centroids, centroids, shard.cols), (drift) =>
      Math.min((drift / shard.frame.unit) * (1 + 1e-6) + 1e-30, FURTHEST_DRIFT),
    );
    const drifts = arena.filled('drifts', scaled);
    const pending = arena.cleared('list', LIST_HEADER_BYTES + 4 * rows, LIST_HEADER_BYTES);
    shard.run(
      LOOSEN,
      { ...shard.buffers, centroidCopy, drifts, owners, bounds, pending },
      { rows, k },
      { threads: rows },
    );
    return pending;
  }

  /** Reads the labels if they have changed, and the squares if there is somewhere to put them. */
  async readLabels(squares?: Float64Array): Promise<void> {
    const labels = this.labelsAreStale ? this.labels : undefined;
    if (labels || squares) await readNearest(this.shard, this.query, this.owners, { labels, squares });
    this.labelsAreStale = false;
  }

  async ownSquares(): Promise<Float64Array> {
    const squares = new Float64Array(this.shard.rows);
    await this.readLabels(squares);
    return squares;
  }

  async runnerUpSquares(): Promise<Float64Array> {
    const { shard, query } = this;
    const squares = new Float64Array(shard.rows);
    await readNearest(shard, query, search(shard, query, this.owners).labels, { squares });
    return squares;
  }

  dispose(): void {
    this.shard.release(this.arena);
  }
}

export class DeviceRun extends ResidentRun {
  constructor(
    shard: Shard,
    private readonly onDevice: DeviceAssigner,
  ) {
    super(shard, onDevice);
  }

  override async labels(): Promise<Int32Array> {
    await this.onDevice.readLabels();
    return super.labels();
  }
}
