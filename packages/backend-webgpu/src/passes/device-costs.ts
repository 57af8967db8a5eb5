// The costs under one assignment. Each row's stays on the device, and only totals and the highest come back.
import type { Audit, RankedRow } from '@kmeans-kit/core';
import { Ranking } from '@kmeans-kit/core/internal';
import type { Arena } from '../gpu/arena';
import type { Span } from '../gpu/queue';
import { COST_TOTAL_BYTES, COST_TOTALS, costTotalAt, PEAK_ROWS, PEAKS } from '../kernels/audit';
import { measure, type Query } from './search';
import type { Shard } from './shard';

export class DeviceCosts {
  private readonly own: GPUBuffer;
  private runnerUp?: GPUBuffer;
  private peaks?: Float64Array;

  /** `query` lists every row, and `owners` holds their labels. */
  constructor(
    private readonly shard: Shard,
    private readonly arena: Arena,
    private readonly query: Query,
    private readonly owners: GPUBuffer,
    private readonly measureRunnersUp: (squares: GPUBuffer) => Promise<void>,
  ) {
    this.own = measure(shard, query, owners, arena.buffer('own', 8 * shard.rows));
  }

  async audit(ceiling: number, removal: boolean): Promise<Audit> {
    const peak = (await this.blockPeaks()).reduce((most, cost) => Math.max(most, cost));
    const errors = await this.totals(this.own, ceiling);
    const rises = removal ? await this.totals(await this.runnerUpSquares(), ceiling) : new Float64Array(0);
    const total = errors.reduce((sum, error) => sum + error);
    return { total, peak, errors, removalCosts: rises.map((cost) => Math.min(cost, ceiling)) };
  }

  /** The costliest rows lie in as many of the blocks with the highest peaks. */
  async farthest(count: number): Promise<RankedRow[]> {
    const { rows, queue, points } = this.shard;
    const blocks = new Ranking(count);
    (await this.blockPeaks()).forEach((peak, block) => blocks.offer(block * PEAK_ROWS, 0, peak));
    const starts = Int32Array.from(blocks.best(), ({ row }) => row).sort();
    if (starts.length === 0) return [];
    const spansOf = (buffer: GPUBuffer, size: number): Span[] =>
      Array.from(starts, (start) => ({
        buffer,
        offset: size * start,
        bytes: size * Math.min(PEAK_ROWS, rows - start),
      }));
    return queue.read([...spansOf(this.own, 8), ...spansOf(this.owners, 4)], (bytes) => {
      const squares = new Float64Array(bytes, 0, bytes.byteLength / 12);
      const labels = new Int32Array(bytes, squares.byteLength);
      const ranking = new Ranking(count);
      squares.forEach((square, at) => {
        const row = starts[Math.floor(at / PEAK_ROWS)] + (at % PEAK_ROWS);
        ranking.offer(row, labels[at], (points.weights?.[row] ?? 1) * square);
      });
      return ranking.best();
    });
  }

  private async runnerUpSquares(): Promise<GPUBuffer> {
    if (this.runnerUp) return this.runnerUp;
    const squares = this.arena.buffer('runnerUp', 8 * this.shard.rows);
    await this.measureRunnersUp(squares);
    return (this.runnerUp = squares);
  }

  private async blockPeaks(): Promise<Float64Array> {
    if (this.peaks) return this.peaks;
    const { shard, own } = this;
    const { rows, weighted } = shard;
    const blocks = Math.ceil(rows / PEAK_ROWS);
    const peaks = shard.arena.buffer('peaks', 8 * blocks);
    shard.run(PEAKS, { ...shard.buffers, own, peaks }, { rows, blocks, weighted }, { threads: blocks });
    this.peaks = await shard.queue.read([{ buffer: peaks, bytes: 8 * blocks }], (bytes) =>
      new Float64Array(bytes).slice(),
    );
    return this.peaks;
  }

  private totals(squares: GPUBuffer, ceiling: number): Promise<Float64Array> {
    const { shard, own, owners, query } = this;
    const { rows, weighted } = shard;
    const bytes = COST_TOTAL_BYTES * query.k;
    const totals = shard.arena.cleared('totals', bytes);
    const params = { rows, rises: Number(squares !== own), weighted, ceiling };
    shard.run(COST_TOTALS, { ...shard.buffers, squares, own, owners, totals }, params, { threads: rows });
    return shard.queue.read([{ buffer: totals, bytes }], (read) => {
      const words = new Int32Array(read);
      return new Float64Array(query.k).map((_, cluster) => costTotalAt(words, cluster, ceiling));
    });
  }
}
