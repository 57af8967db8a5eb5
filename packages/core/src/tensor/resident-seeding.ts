// Seeding's totals and sampling, worked out from each row's distance to its nearest centre.
import { type CostTotal, snap } from '../exact/cost';
import type { Seeding } from './backend';
import { BLOCK_ROWS, type Passes, type Prober } from './passes';

export class ResidentSeeding implements Seeding {
  private readonly prober: Prober;
  private centers = new Float64Array(0);
  private count = 0;
  private candidates: Float64Array = this.centers;
  private ceiling = 0;

  constructor(
    private readonly passes: Pick<Passes, 'points' | 'nearest' | 'startProber'>,
    private readonly cols: number,
  ) {
    this.prober = passes.startProber();
  }

  private remember(centers: Float64Array): void {
    const used = this.count * this.cols;
    if (used + centers.length > this.centers.length) {
      const grown = new Float64Array(4 * used + 4 * centers.length);
      grown.set(this.centers);
      this.centers = grown;
    }
    this.centers.set(centers, used);
    this.count += centers.length / this.cols;
  }

  async extend(centers: Float64Array): Promise<void> {
    const found = await this.passes.nearest(centers);
    const { owners, squares } = this.prober;
    const first = this.count;
    if (first === 0) {
      squares.set(found.squares);
      owners.set(found.labels);
    }
    for (let row = 0; first > 0 && row < squares.length; row++) {
      if (found.squares[row] >= squares[row]) continue;
      squares[row] = found.squares[row];
      owners[row] = first + found.labels[row];
    }
    this.remember(centers);
  }

  async weigh(ceiling: number): Promise<CostTotal> {
    const { squares, blockTotals } = this.prober;
    const { weights } = this.passes.points;
    this.ceiling = ceiling;
    let total = 0;
    let peak = 0;
    for (let block = 0; block < blockTotals.length; block++) {
      const end = Math.min((block + 1) * BLOCK_ROWS, squares.length);
      let blockTotal = 0;
      for (let row = block * BLOCK_ROWS; row < end; row++) {
        const cost = weights ? weights[row] * squares[row] : squares[row];
        if (cost > peak) peak = cost;
        blockTotal += snap(cost, ceiling);
      }
      blockTotals[block] = blockTotal;
      total += blockTotal;
    }
    return { total, peak };
  }

  async sample(positions: Float64Array): Promise<Int32Array> {
    const { squares, blockTotals } = this.prober;
    const { weights } = this.passes.points;
    const rows = new Int32Array(positions.length);
    let block = 0;
    let beforeBlock = 0;
    let row = -1;
    let reached = 0;
    for (let index = 0; index < positions.length; index++) {
      while (beforeBlock + blockTotals[block] <= positions[index]) {
        reached = beforeBlock += blockTotals[block++];
        row = block * BLOCK_ROWS - 1;
      }
      while (reached <= positions[index]) {
        row++;
        reached += snap(weights ? weights[row] * squares[row] : squares[row], this.ceiling);
      }
      rows[index] = row;
    }
    return rows;
  }

  probe(candidates: Float64Array): Promise<Float64Array> {
    this.candidates = candidates;
    return this.prober.probe(candidates, this.centers.subarray(0, this.count * this.cols), this.ceiling);
  }

  adopt(candidate: number): Promise<void> {
    this.remember(this.candidates.subarray(candidate * this.cols, (candidate + 1) * this.cols));
    return this.prober.adopt(candidate, this.count - 1, this.ceiling);
  }

  async shares(ceiling: number): Promise<Float64Array> {
    const { owners } = this.prober;
    const { weights } = this.passes.points;
    const shares = new Float64Array(this.count);
    for (let row = 0; row < owners.length; row++)
      shares[owners[row]] += snap(weights ? weights[row] : 1, ceiling);
    return shares;
  }

  async dispose(): Promise<void> {
    this.prober.dispose();
  }
}
