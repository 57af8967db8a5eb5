// Seeding on the device. A probe reads back the candidates' gains, and adopting one reads back the rows it won.
import { BLOCK_ROWS, type Prober, snap } from '@kmeans-kit/core';
import type { Arena } from '../gpu/arena';
import { EXACT_COST, MOST_WORK } from '../gpu/watchdog';
import { ADOPT, PAIR_BYTES_PER_ROW, SCREEN, WEIGH, WIN_BYTES } from '../kernels/probe';
import { LIST_HEADER_BYTES, totalAt } from '../wgsl/common';
import type { Shard } from './shard';

export class DeviceProber implements Prober {
  readonly owners: Int32Array;
  readonly squares: Float64Array;
  readonly blockTotals: Float64Array;
  private readonly arena: Arena;
  /** How many centres the device's squares take in. If there are more, core has added them to its own. */
  private known = 0;
  private last!: { buffers: Record<'pairs' | 'squares' | 'centroids' | 'values', GPUBuffer>; wins: number[] };

  constructor(private readonly shard: Shard) {
    this.owners = new Int32Array(shard.rows);
    this.squares = new Float64Array(shard.rows);
    this.blockTotals = new Float64Array(Math.ceil(shard.rows / BLOCK_ROWS));
    this.arena = shard.lend();
  }

  async probe(candidates: Float64Array, centers: Float64Array, ceiling: number): Promise<Float64Array> {
    const { shard, arena } = this;
    const { rows, cols, weighted } = shard;
    const k = candidates.length / cols;
    const squares = arena.buffer('squares', 8 * rows);
    if (centers.length / cols !== this.known) shard.queue.write(squares, this.squares);
    this.known = centers.length / cols;
    const pairs = arena.cleared('pairs', LIST_HEADER_BYTES + PAIR_BYTES_PER_ROW * rows, LIST_HEADER_BYTES);
    const totals = arena.cleared('totals', 16 * k);
    const buffers = { ...shard.buffers, ...shard.place(candidates, arena), squares, pairs, totals };
    shard.run(SCREEN, buffers, { rows, k }, { threads: rows * k });
    // With ties, the screen rules out no pair.
    const step = Math.ceil(MOST_WORK / (EXACT_COST * cols));
    for (let start = 0; start < rows * k; start += step) {
      if (start > 0) shard.queue.flush();
      shard.run(WEIGH, buffers, { k, weighted, ceiling, start, end: start + step }, { threads: rows });
    }
    return shard.queue.read([{ buffer: totals, bytes: 16 * k }], (bytes) => {
      const words = new Int32Array(bytes);
      this.last = {
        buffers,
        wins: Array.from({ length: k }, (_, candidate) => totalAt(words, 2 * candidate + 1)),
      };
      return new Float64Array(k).map(
        (_, candidate) => totalAt(words, 2 * candidate) * Number.EPSILON * ceiling,
      );
    });
  }

  async adopt(candidate: number, owner: number, ceiling: number): Promise<void> {
    const { shard, last, owners, squares, blockTotals } = this;
    const { weights } = shard.points;
    const count = last.wins[candidate];
    this.known++;
    if (count === 0) return;
    const wins = this.arena.cleared('wins', LIST_HEADER_BYTES + WIN_BYTES * shard.rows, LIST_HEADER_BYTES);
    shard.run(ADOPT, { ...last.buffers, wins }, { k: last.wins.length, candidate }, { threads: shard.rows });
    await shard.queue.read(
      [{ buffer: wins, offset: LIST_HEADER_BYTES, bytes: WIN_BYTES * count }],
      (bytes) => {
        const [doubles, words] = [new Float64Array(bytes), new Int32Array(bytes)];
        for (let win = 0; win < count; win++) {
          const square = doubles[2 * win];
          const row = words[4 * win + 2];
          const weight = weights ? weights[row] : 1;
          blockTotals[Math.floor(row / BLOCK_ROWS)] -=
            snap(weight * squares[row], ceiling) - snap(weight * square, ceiling);
          squares[row] = square;
          owners[row] = owner;
        }
      },
    );
  }

  dispose(): void {
    this.shard.release(this.arena);
  }
}
