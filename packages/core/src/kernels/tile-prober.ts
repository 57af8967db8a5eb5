// Tries out seeding candidates: tiles rule rows out, and float64 measures the rest.
import { snap } from '../exact/cost';
import { BOUND_MARGIN, squaredDistance } from '../exact/distance';
import { BLOCK_ROWS, type Prober } from '../tensor/passes';
import type { TileSearch } from './tile-search';

export class TileProber implements Prober {
  readonly owners: Int32Array;
  readonly squares: Float64Array;
  readonly blockTotals: Float64Array;
  /** For each row, a bit for each candidate that is nearer than its owner. */
  private readonly winners: Uint16Array;
  private readonly pending: Int32Array;
  private candidates: Float64Array = new Float64Array(0);

  constructor(
    private readonly search: TileSearch,
    private readonly weights?: Float64Array,
  ) {
    const { rows } = search.matrix;
    this.owners = new Int32Array(rows);
    this.squares = new Float64Array(rows);
    this.blockTotals = new Float64Array(Math.ceil(rows / BLOCK_ROWS));
    this.winners = new Uint16Array(rows);
    this.pending = new Int32Array(rows);
  }

  private saving(row: number, square: number, ceiling: number): number {
    const weight = this.weights ? this.weights[row] : 1;
    return snap(weight * this.squares[row], ceiling) - snap(weight * square, ceiling);
  }

  /** A candidate over twice as far from a row's owner as the row is cannot be nearer to the row. */
  private rowsInReach(centers: Float64Array): Int32Array {
    const { candidates, owners, squares, pending } = this;
    const { cols } = this.search.matrix;
    const safe = new Float64Array(centers.length / cols).map((_, center) => {
      let nearest = Infinity;
      for (let at = 0; at < candidates.length; at += cols) {
        nearest = Math.min(nearest, squaredDistance(centers, center * cols, candidates, at, cols));
      }
      return nearest / 4 / BOUND_MARGIN;
    });
    let count = 0;
    for (let row = 0; row < squares.length; row++) {
      if (squares[row] > safe[owners[row]]) pending[count++] = row;
    }
    return pending.subarray(0, count);
  }

  async probe(candidates: Float64Array, centers: Float64Array, ceiling: number): Promise<Float64Array> {
    const { search, squares, winners } = this;
    const gains = new Float64Array(candidates.length / search.matrix.cols);
    this.candidates = candidates;
    winners.fill(0);
    const rows = this.rowsInReach(centers);
    await search.eachTile(rows, candidates, (tile, start, end) => {
      for (let index = start, at = 0; index < end; index++) {
        const row = rows[index];
        for (let candidate = 0; candidate < gains.length; candidate++) {
          if (search.atLeast(tile[at++], row) >= squares[row]) continue;
          const square = search.exact(row, candidates, candidate);
          if (square >= squares[row]) continue;
          gains[candidate] += this.saving(row, square, ceiling);
          winners[row] |= 1 << candidate;
        }
      }
    });
    return gains;
  }

  async adopt(candidate: number, owner: number, ceiling: number): Promise<void> {
    const { winners } = this;
    for (let row = 0; row < winners.length; row++) {
      if ((winners[row] & (1 << candidate)) === 0) continue;
      const square = this.search.exact(row, this.candidates, candidate);
      this.blockTotals[Math.floor(row / BLOCK_ROWS)] -= this.saving(row, square, ceiling);
      this.squares[row] = square;
      this.owners[row] = owner;
    }
  }

  dispose(): void {
    // Everything here is ordinary host memory.
  }
}
