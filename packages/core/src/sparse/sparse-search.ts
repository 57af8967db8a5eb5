// Distances from sparse rows to one set of centroids. ‖x‖² − 2 x·c + ‖c‖² needs only a row's non-zeros,
// so it filters; the canonical distance settles what it leaves in doubt.
import { UNDERFLOW_DISTANCE } from '../exact/distance';
import type { SparseMatrix } from './sparse-matrix';

/** Centroids are read this many at a time. */
const PANEL = 4;

/** An estimate this far below the squared lengths that it came from has lost too many digits to stand as a cost. */
const CANCELLATION = 1e-4;

/** Only the distance to a runner-up matters, so two that are this close need not be told apart. */
const CLOSE_ENOUGH = 1e-9;

export interface SparseRows extends SparseMatrix {
  /** Each row's squared length. */
  norms: Float64Array;
}

export function withNorms(matrix: SparseMatrix): SparseRows {
  const { data, indptr, rows } = matrix;
  const norms = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let norm = 0;
    for (let at = indptr[row], end = indptr[row + 1]; at < end; at++) norm += data[at] * data[at];
    norms[row] = norm;
  }
  return { ...matrix, norms };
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
  /** From the row last given to `estimate` or `nearest`, to each centroid. */
  readonly estimates: Float64Array;
  /** After `nearest`: the least by which any other centroid's squared distance is greater. */
  margin = 0;
  /** Whether `nearest` has met an exact tie. */
  tied = false;
  /** How many non-zeros each centroid has and, once asked for, in which columns. */
  private readonly counts: Int32Array;
  private readonly supports: Int32Array[] = [];
  private readonly lanes = new Float64Array(4);

  constructor(
    private readonly rows: SparseRows,
    readonly centroids: Float64Array,
  ) {
    const { cols } = rows;
    const k = (this.k = centroids.length / cols);
    const width = (this.width = Math.ceil(k / PANEL) * PANEL);
    const columns = (this.columns = new Float64Array(cols * width));
    const norms = (this.norms = new Float64Array(width));
    const counts = (this.counts = new Int32Array(k));
    this.estimates = new Float64Array(width);
    for (let column = 0; column < cols; column++) {
      for (let cluster = 0; cluster < k; cluster++) {
        const value = centroids[cluster * cols + column];
        columns[column * width + cluster] = value;
        norms[cluster] += value * value;
        counts[cluster] += Number(value !== 0);
      }
    }
    // No sum in either form has more than `cols` terms, and none is above 2 (‖x‖² + ‖c‖²).
    this.error = 2 * (cols + 8) * Number.EPSILON;
  }

  /** Fills `estimates`. */
  estimate(row: number): void {
    const { columns, width, norms, estimates } = this;
    const { data, indices, indptr } = this.rows;
    const start = indptr[row];
    const end = indptr[row + 1];
    const norm = this.rows.norms[row];
    for (let first = 0; first < width; first += PANEL) {
      let dot0 = 0;
      let dot1 = 0;
      let dot2 = 0;
      let dot3 = 0;
      for (let at = start; at < end; at++) {
        const value = data[at];
        const base = (Math.imul(indices[at], width) + first) | 0;
        dot0 += value * columns[base];
        dot1 += value * columns[(base + 1) | 0];
        dot2 += value * columns[(base + 2) | 0];
        dot3 += value * columns[(base + 3) | 0];
      }
      estimates[first] = norm + norms[first] - 2 * dot0;
      estimates[first + 1] = norm + norms[first + 1] - 2 * dot1;
      estimates[first + 2] = norm + norms[first + 2] - 2 * dot2;
      estimates[first + 3] = norm + norms[first + 3] - 2 * dot3;
    }
  }

  private slack(row: number, cluster: number): number {
    return (
      this.error * (this.rows.norms[row] + this.norms[cluster]) + UNDERFLOW_DISTANCE * UNDERFLOW_DISTANCE
    );
  }

  /** The centroid that a dense row would be given; or with `skipped`, one that is as near as any other. */
  nearest(row: number, skipped = -1): number {
    const { k, estimates } = this;
    this.estimate(row);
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

  /** As `cost`, but exact wherever that takes about as long as reading the row. */
  square(row: number, cluster: number): number {
    const { data, indices, indptr, rows, norms } = this.rows;
    if (this.counts[cluster] <= 64 + (4 * data.length) / rows) return this.exact(row, cluster);
    const { columns, width } = this;
    let dot = 0;
    for (let at = indptr[row], end = indptr[row + 1]; at < end; at++) {
      dot += data[at] * columns[indices[at] * width + cluster];
    }
    return this.cost(row, cluster, norms[row] + this.norms[cluster] - 2 * dot);
  }

  /** `squaredDistance` of the dense row, bit for bit: a column where both are zero adds nothing to its lane. */
  exact(row: number, cluster: number): number {
    const { centroids, lanes } = this;
    const { data, indices, indptr, cols } = this.rows;
    const support = (this.supports[cluster] ??= this.supportOf(cluster));
    const base = cluster * cols;
    const end = indptr[row + 1];
    lanes[0] = lanes[1] = lanes[2] = lanes[3] = 0;
    for (let at = indptr[row], next = 0; ;) {
      const rowColumn = at < end ? indices[at] : cols;
      for (; support[next] < rowColumn; next++) {
        const value = centroids[base + support[next]];
        lanes[support[next] & 3] += value * value;
      }
      if (rowColumn === cols) return lanes[0] + lanes[2] + (lanes[1] + lanes[3]);
      if (support[next] === rowColumn) next++;
      const gap = data[at++] - centroids[base + rowColumn];
      lanes[rowColumn & 3] += gap * gap;
    }
  }

  /** The columns of a centroid's non-zeros, and then `cols` to mark the end. */
  private supportOf(cluster: number): Int32Array {
    const { cols } = this.rows;
    const support = new Int32Array(this.counts[cluster] + 1).fill(cols);
    for (let column = 0, count = 0; column < cols; column++) {
      if (this.centroids[cluster * cols + column] !== 0) support[count++] = column;
    }
    return support;
  }
}
