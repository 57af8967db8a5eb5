// Distances from sparse rows to one set of centroids. ‖x‖² − 2 x·c + ‖c‖² needs only a row's non-zeros,
// so it filters; the canonical distance settles what it leaves in doubt.
import { UNDERFLOW_DISTANCE } from '../exact/distance';
import type { Nearest } from '../tensor/backend';
import { SPARSE_PANEL, type SparseKernel } from './sparse-kernel';
import type { SparseMatrix } from './sparse-matrix';

/** The most products to ask a kernel for at once. */
const TILE_SIZE = 2 ** 17;

/** So many columns of the centroids stay in the first cache. */
const TRANSPOSED_AT_ONCE = 128;

/** A centroid with no more non-zeros than this is as quick to measure exactly. */
const FEW_VALUES = 64;

/** An estimate this far below the squared lengths that it came from has lost too many digits to stand as a cost. */
const CANCELLATION = 1e-4;

/** Only the distance to a runner-up matters, so two that are this close need not be told apart. */
const CLOSE_ENOUGH = 1e-9;

export interface SparseRows extends SparseMatrix {
  /** Each row's squared length. */
  norms: Float64Array;
  /** Every row's number. */
  all: Int32Array;
  kernel: SparseKernel;
}

export function sparseRows(matrix: SparseMatrix, kernel: SparseKernel): SparseRows {
  const { data, indptr, rows } = matrix;
  const norms = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let norm = 0;
    for (let at = indptr[row], end = indptr[row + 1]; at < end; at++) norm += data[at] * data[at];
    norms[row] = norm;
  }
  return { ...matrix, norms, all: new Int32Array(rows).map((_, row) => row), kernel };
}

export class SparseSearch {
  readonly k: number;
  /** The centroids column by column, `width` values to a column. */
  readonly columns: Float64Array;
  readonly width: number;
  /** Each centroid's squared length. */
  readonly norms: Float64Array;
  /** An estimate is within this × (‖x‖² + ‖c‖²) of both the true squared distance and the canonical one. */
  readonly error: number;
  /** From the row that a scan has reached, to each centroid. */
  readonly estimates: Float64Array;
  /** After `nearest`: the least by which any other centroid's squared distance is greater. */
  margin = 0;
  /** Whether `nearest` has met an exact tie. */
  tied = false;
  /** How many non-zeros each centroid has and, once asked for, in which columns of each lane. */
  private readonly counts: Int32Array;
  private readonly supports: Int32Array[][] = [];
  private readonly lanes = new Float64Array(4);
  private readonly cursors = new Int32Array(4);

  /** `spent` is a search that is no longer needed, whose memory may be used again. */
  constructor(
    private readonly rows: SparseRows,
    centroids: Float64Array,
    spent?: SparseSearch,
  ) {
    const { cols } = rows;
    const k = (this.k = centroids.length / cols);
    const width = (this.width = Math.ceil(k / SPARSE_PANEL) * SPARSE_PANEL);
    // A new view, since a kernel knows a table by its identity.
    const room = spent?.columns.buffer;
    const columns = (this.columns =
      room && room.byteLength >= 8 * cols * width
        ? new Float64Array(room, 0, cols * width)
        : new Float64Array(cols * width));
    this.norms = new Float64Array(k);
    this.counts = new Int32Array(k);
    this.estimates = new Float64Array(k);
    for (let start = 0; start < cols; start += TRANSPOSED_AT_ONCE) {
      const end = Math.min(start + TRANSPOSED_AT_ONCE, cols);
      for (let cluster = 0; cluster < k; cluster++) {
        let norm = 0;
        let count = 0;
        for (let column = start; column < end; column++) {
          const value = centroids[cluster * cols + column];
          columns[column * width + cluster] = value;
          norm += value * value;
          count += +(value !== 0);
        }
        this.norms[cluster] += norm;
        this.counts[cluster] += count;
      }
    }
    // No sum in either form has more than `cols` terms, and none is above 2 (‖x‖² + ‖c‖²).
    this.error = 2 * (cols + 8) * Number.EPSILON;
  }

  /** Calls `visit` for each row, with `estimates` filled in for it. */
  async scan(visit: (row: number, index: number) => void, rows = this.rows.all): Promise<void> {
    const { k, width, norms, estimates } = this;
    const step = Math.ceil(TILE_SIZE / width);
    for (let start = 0; start < rows.length; start += step) {
      const tile = rows.subarray(start, start + step);
      const products = await this.rows.kernel.multiply(tile, this.columns, width);
      for (let index = 0; index < tile.length; index++) {
        const norm = this.rows.norms[tile[index]];
        for (let cluster = 0; cluster < k; cluster++)
          estimates[cluster] = norm + norms[cluster] - 2 * products[index * width + cluster];
        visit(tile[index], start + index);
      }
    }
  }

  /** Each row's nearest centroid, and its squared distance as `known` gives it. */
  async measure(rows = this.rows.all): Promise<Nearest> {
    const labels = new Int32Array(rows.length);
    const squares = new Float64Array(rows.length);
    await this.scan(
      (row, index) => (squares[index] = this.known(row, (labels[index] = this.nearest(row)))),
      rows,
    );
    return { labels, squares };
  }

  private slack(row: number, cluster: number): number {
    return (
      this.error * (this.rows.norms[row] + this.norms[cluster]) + UNDERFLOW_DISTANCE * UNDERFLOW_DISTANCE
    );
  }

  /** In a scan: the centroid that a dense row would be given; or with `skipped`, the nearest other. */
  nearest(row: number, skipped = -1): number {
    const { k, estimates } = this;
    let best = -1;
    for (let cluster = 0; cluster < k; cluster++) {
      if (cluster !== skipped && (best < 0 || estimates[cluster] < estimates[best])) best = cluster;
    }
    const upper = estimates[best] + this.slack(row, best);
    let lower = Infinity;
    for (let cluster = 0; cluster < k; cluster++) {
      if (cluster === skipped || cluster === best) continue;
      const atLeast = estimates[cluster] - this.slack(row, cluster);
      if (atLeast < lower) lower = atLeast;
    }
    this.margin = lower - upper;
    if (lower > upper || (skipped >= 0 && lower > upper * (1 - CLOSE_ENOUGH))) return best;

    let least = Infinity;
    let tied = false;
    for (let cluster = 0; cluster < k; cluster++) {
      if (cluster === skipped || estimates[cluster] - this.slack(row, cluster) > upper) continue;
      const square = this.exact(row, cluster);
      if (square === least) tied = true;
      if (square < least) [best, least, tied] = [cluster, square, false];
    }
    this.tied ||= tied;
    return best;
  }

  /** The squared distance to about ten digits or more, given the estimate of it. Zero is always exact. */
  cost(row: number, cluster: number, estimate = this.estimates[cluster]): number {
    const sound = estimate > CANCELLATION * (this.rows.norms[row] + this.norms[cluster]);
    return sound ? estimate : this.exact(row, cluster);
  }

  /** `square`, in a scan. */
  known(row: number, cluster: number): number {
    return this.counts[cluster] <= FEW_VALUES ? this.exact(row, cluster) : this.cost(row, cluster);
  }

  /** As `cost`, outside a scan. It is exact for a centroid with few non-zeros. */
  square(row: number, cluster: number): number {
    const { data, indices, indptr, norms } = this.rows;
    if (this.counts[cluster] <= FEW_VALUES) return this.exact(row, cluster);
    const { columns, width } = this;
    let dot = 0;
    for (let at = indptr[row], end = indptr[row + 1]; at < end; at++) {
      dot += data[at] * columns[indices[at] * width + cluster];
    }
    return this.cost(row, cluster, norms[row] + this.norms[cluster] - 2 * dot);
  }

  /** `squaredDistance` of the dense row, bit for bit: a column where both are zero adds nothing to its lane. */
  exact(row: number, cluster: number): number {
    const { columns, width, lanes, cursors } = this;
    const { data, indices, indptr, cols } = this.rows;
    const supports = (this.supports[cluster] ??= this.supportsOf(cluster));
    for (let lane = 0; lane < 4; lane++) lanes[lane] = cursors[lane] = 0;
    // Four steps past the row's entries finish the four lanes.
    for (let at = indptr[row], end = indptr[row + 1]; at < end + 4; at++) {
      const column = at < end ? indices[at] : cols;
      const lane = at < end ? column & 3 : at - end;
      const support = supports[lane];
      let next = cursors[lane];
      let sum = lanes[lane];
      for (; support[next] < column; next++) {
        const value = columns[support[next] * width + cluster];
        sum += value * value;
      }
      const gap = at < end ? data[at] - columns[column * width + cluster] : 0;
      lanes[lane] = sum + gap * gap;
      cursors[lane] = support[next] === column ? next + 1 : next;
    }
    return lanes[0] + lanes[2] + (lanes[1] + lanes[3]);
  }

  /** For each lane, the columns of a centroid's non-zeros, and then `cols` to mark the end. */
  private supportsOf(cluster: number): Int32Array[] {
    const { cols } = this.rows;
    const supports: number[][] = [[], [], [], []];
    for (let column = 0; column < cols; column++) {
      if (this.columns[column * this.width + cluster] !== 0) supports[column & 3].push(column);
    }
    for (const support of supports) support.push(cols);
    return supports.map((support) => new Int32Array(support));
  }
}
