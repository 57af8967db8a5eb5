// Seeding on sparse rows.
import { snap } from '../exact/cost';
import type { Seeding } from '../tensor/backend';
import type { Nearest } from '../tensor/backend';
import { BLOCK_ROWS, type Passes, type Prober } from '../tensor/passes';
import { ResidentSeeding } from '../tensor/resident-seeding';
import { type SparseRows, SparseSearch } from './sparse-search';

export class SparseProber implements Prober {
  readonly owners: Int32Array;
  readonly squares: Float64Array;
  readonly blockTotals: Float64Array;
  /** For each candidate of the last probe, each row's squared distance to it. */
  private readonly offers: Float64Array[] = [];

  constructor(
    private readonly rows: SparseRows,
    private readonly weights?: Float64Array,
  ) {
    this.owners = new Int32Array(rows.rows);
    this.squares = new Float64Array(rows.rows);
    this.blockTotals = new Float64Array(Math.ceil(rows.rows / BLOCK_ROWS));
  }

  private saving(row: number, square: number, ceiling: number): number {
    const weight = this.weights ? this.weights[row] : 1;
    return snap(weight * this.squares[row], ceiling) - snap(weight * square, ceiling);
  }

  async probe(candidates: Float64Array, _centers: Float64Array, ceiling: number): Promise<Float64Array> {
    const { squares, offers } = this;
    const search = new SparseSearch(this.rows, candidates);
    const gains = new Float64Array(search.k);
    while (offers.length < search.k) offers.push(new Float64Array(squares.length));
    await search.scan((row) => {
      for (let candidate = 0; candidate < gains.length; candidate++) {
        const square = (offers[candidate][row] = search.cost(row, candidate));
        if (square < squares[row]) gains[candidate] += this.saving(row, square, ceiling);
      }
    });
    return gains;
  }

  async adopt(candidate: number, owner: number, ceiling: number): Promise<void> {
    const offer = this.offers[candidate];
    for (let row = 0; row < offer.length; row++) {
      if (offer[row] >= this.squares[row]) continue;
      this.blockTotals[Math.floor(row / BLOCK_ROWS)] -= this.saving(row, offer[row], ceiling);
      this.squares[row] = offer[row];
      this.owners[row] = owner;
    }
  }

  dispose(): void {
    // Everything here is ordinary host memory.
  }
}

/**
 * Rows that share no column with a centre are all about as far from it as from any other, so with several rounds
 * of centres, only exact distances give each row the owner that it would have if dense. One round needs none.
 */
export function sparseSeeding({ points, startProber }: Passes, rows: SparseRows): Seeding {
  const prober = startProber();
  let rough: SparseSearch | undefined;
  let rounds = 0;
  async function nearest(centers: Float64Array): Promise<Nearest> {
    const search = new SparseSearch(rows, centers);
    const found = await search.measure();
    for (let row = 0; rounds > 0 && row < rows.rows; row++) {
      found.squares[row] = search.exact(row, found.labels[row]);
      if (rough && prober.owners[row] < rough.k) prober.squares[row] = rough.exact(row, prober.owners[row]);
    }
    rough = rounds++ === 0 ? search : undefined;
    return found;
  }
  return new ResidentSeeding({ points, nearest, startProber: () => prober }, rows.cols);
}
