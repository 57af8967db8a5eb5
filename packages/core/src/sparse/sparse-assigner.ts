// Assignment of sparse rows that measures only those whose label may have changed.
import { SumLayout } from '../exact/cluster-sums';
import { snap } from '../exact/cost';
import { BOUND_MARGIN } from '../exact/distance';
import { addParts, type SumGrid } from '../exact/sum-grid';
import type { Assignment } from '../tensor/backend';
import type { Assigner } from '../tensor/passes';
import type { SparseMatrix } from './sparse-matrix';
import { type SparseRows, SparseSearch } from './sparse-search';

/** `SumLayout.add` for a sparse row. */
export function addSparseRow(
  layout: SumLayout,
  sums: Float64Array,
  cluster: number,
  { data, indices, indptr, cols }: SparseMatrix,
  row: number,
  weight: number,
  sign: number,
): void {
  const { grid, stride, valuesOffset } = layout;
  sums[cluster * stride] += sign;
  addParts(sign * weight, grid.weights, sums, cluster * stride + 1, 1);
  for (let at = indptr[row], end = indptr[row + 1], base = cluster * stride + valuesOffset; at < end; at++) {
    addParts(sign * weight * data[at], grid.values, sums, base + indices[at], cols);
  }
}

/** For each column, how far apart the centroids' moves along it can be. */
function spreadsBetween(before: SparseSearch, after: SparseSearch): Float64Array {
  const { k, width, columns } = after;
  const spreads = new Float64Array(columns.length / width);
  for (let column = 0; column < spreads.length; column++) {
    let least = 0;
    let most = 0;
    for (let at = column * width, end = at + k; at < end; at++) {
      const move = columns[at] - before.columns[at];
      if (move < least) least = move;
      if (move > most) most = move;
    }
    spreads[column] = (most - least) * BOUND_MARGIN;
  }
  return spreads;
}

export class SparseAssigner implements Assigner {
  readonly labels: Int32Array;
  /** Of the last assignment. */
  search!: SparseSearch;
  /** For each row, the least by which any other centroid's squared distance is above its own. */
  private readonly margins: Float64Array;
  /** Each row's squared distance to its centroid, if it was measured since the last assignment; otherwise NaN. */
  private readonly own: Float64Array;
  private spent?: SparseSearch;
  private readonly layout: SumLayout;
  private sums: Float64Array = new Float64Array(0);

  constructor(
    private readonly rows: SparseRows,
    private readonly weights: Float64Array | undefined,
    grid: SumGrid,
  ) {
    this.labels = new Int32Array(rows.rows).fill(-1);
    this.margins = new Float64Array(rows.rows);
    this.own = new Float64Array(rows.rows);
    this.layout = new SumLayout(grid, rows.cols);
  }

  async assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    const { rows, labels, margins, layout, weights } = this;
    const search = new SparseSearch(rows, centroids, this.spent);
    const { k } = search;
    if (k === this.search?.k) await this.narrowMargins(this.search, search);
    else this.resize(k);
    [this.spent, this.search] = [this.search, search];
    const own = this.own.fill(NaN);
    const { sums } = this;
    const changed = new Uint8Array(k);
    let moved = 0;
    let gain = 0;
    await search.scan(
      (row) => {
        const from = labels[row];
        const to = (labels[row] = search.nearest(row));
        margins[row] = search.margin;
        own[row] = search.known(row, to);
        if (from === to) return;
        const weight = weights ? weights[row] : 1;
        moved++;
        addSparseRow(layout, sums, to, rows, row, weight, 1);
        changed[to] = 1;
        if (from < 0 || from >= k) return;
        addSparseRow(layout, sums, from, rows, row, weight, -1);
        changed[from] = 1;
        gain += snap(weight * search.known(row, from), ceiling) - snap(weight * own[row], ceiling);
      },
      rows.all.filter((row) => !(margins[row] > 0)),
    );
    return { sums, changed, moved, gain, tied: search.tied };
  }

  private resize(k: number): void {
    // A search adds and drops centroids again and again, and these are the largest arrays.
    const { sums } = this;
    const length = k * this.layout.stride;
    const fits = 8 * length <= sums.buffer.byteLength;
    this.sums = fits
      ? new Float64Array(sums.buffer, 0, length).fill(0, sums.length)
      : new Float64Array(length);
    if (!fits) this.sums.set(sums);
    this.margins.fill(0);
  }

  /**
   * A squared distance changes by Δ‖c‖² − 2 x·Δc. Bounding that over the row's own columns is many times
   * tighter than the triangle inequality, which counts a centroid's drift along every column.
   */
  private async narrowMargins(before: SparseSearch, after: SparseSearch): Promise<void> {
    const { labels, margins } = this;
    const { norms, kernel } = this.rows;
    const reaches = await kernel.weighMagnitudes(spreadsBetween(before, after));
    const growths = after.norms.map((norm, cluster) => norm - before.norms[cluster]);
    const leastGrowth = growths.reduce((least, growth) => Math.min(least, growth));
    const longest = after.norms.reduce(
      (most, norm, cluster) => Math.max(most, norm + before.norms[cluster]),
      0,
    );
    for (let row = 0; row < labels.length; row++) {
      margins[row] -=
        growths[labels[row]] - leastGrowth + 2 * reaches[row] + 4 * after.error * (norms[row] + longest);
    }
  }

  async ownSquares(): Promise<Float64Array> {
    const { own, search, labels } = this;
    for (let row = 0; row < own.length; row++)
      if (!(own[row] >= 0)) own[row] = search.square(row, labels[row]);
    return own.slice();
  }

  async runnerUpSquares(): Promise<Float64Array> {
    const { search, labels } = this;
    const squares = new Float64Array(labels.length);
    await search.scan((row) => (squares[row] = search.known(row, search.nearest(row, labels[row]))));
    return squares;
  }

  dispose(): void {
    // Everything here is ordinary host memory.
  }
}
