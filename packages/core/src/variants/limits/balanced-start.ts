// A start whose clusters already have about the sizes that the limits allow, by recursive bisection.
// Where the free fit is far from them, its first assignment would send nearly every row across many clusters.
import type { DenseMatrix } from '../../data/matrix';
import type { Limits } from './transport';

/** How often a cut is turned toward the line between its two halves' means. */
const TURNS = 3;
/** Its direction is found on about this many rows. */
const SAMPLE_ROWS = 512;
const HALVINGS = 50;

/**
 * The share of a cluster that each row of each free cluster is due. Free clusters are due equal numbers of
 * clusters, k in all, except that each must have enough for its rows, and no more than they can fill.
 */
function sharesOf(sizes: Int32Array, { min, max }: Limits): Float64Array {
  const due = (level: number): Float64Array =>
    Float64Array.from(sizes, (size) => Math.min(Math.max(level, size / max), size / min));
  let [low, high] = [0, sizes.length];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (due(middle).reduce((total, count) => total + count) < sizes.length) low = middle;
    else high = middle;
  }
  return due(high).map((count, cluster) => count / sizes[cluster]);
}

function meanOf({ data, cols }: DenseMatrix, rows: Int32Array): Float64Array {
  const sums = new Float64Array(cols);
  for (const row of rows)
    for (let column = 0; column < cols; column++) sums[column] += data[row * cols + column];
  return sums.map((sum) => sum / rows.length);
}

/** The column along which the rows spread most, as a direction. */
function widestAxis(matrix: DenseMatrix, rows: Int32Array): Float64Array {
  const { data, cols } = matrix;
  const mean = meanOf(matrix, rows);
  const spreads = new Float64Array(cols);
  for (const row of rows)
    for (let column = 0; column < cols; column++)
      spreads[column] += Math.abs(data[row * cols + column] - mean[column]);
  const widest = spreads.indexOf(spreads.reduce((most, spread) => Math.max(most, spread)));
  return spreads.map((_, column) => Number(column === widest));
}

/** `free` holds the labels of the fit without limits. Every cluster gets a row. */
export function balancedLabels(matrix: DenseMatrix, free: Int32Array, k: number, limits: Limits): Int32Array {
  const { data, cols } = matrix;
  const sizes = new Int32Array(k);
  for (const label of free) sizes[label]++;
  const shares = sharesOf(sizes, limits);
  const positions = new Float64Array(free.length);
  const labels = new Int32Array(free.length);

  /** Sorts the rows along the direction, and gives how many of them are due this share of their clusters. */
  function cut(rows: Int32Array, direction: Float64Array, share: number): number {
    let total = 0;
    for (const row of rows) {
      let position = 0;
      for (let column = 0; column < cols; column++) position += direction[column] * data[row * cols + column];
      positions[row] = position;
      total += shares[free[row]];
    }
    rows.sort((a, b) => positions[a] - positions[b] || a - b);
    let taken = 0;
    for (let left = total * share; left > shares[free[rows[taken]]] / 2;) left -= shares[free[rows[taken++]]];
    return Math.min(Math.max(taken, 1), rows.length - 1);
  }

  function bisect(rows: Int32Array, first: number, count: number): void {
    if (count === 1) return rows.forEach((row) => (labels[row] = first));
    const before = count >> 1;
    const stride = Math.ceil(rows.length / SAMPLE_ROWS);
    const sample = rows.filter((_, at) => at % stride === 0);
    let direction = widestAxis(matrix, sample);
    for (let turn = 0; turn < TURNS; turn++) {
      const half = cut(sample, direction, before / count);
      const near = meanOf(matrix, sample.subarray(0, half));
      direction = meanOf(matrix, sample.subarray(half)).map((value, column) => value - near[column]);
    }
    const taken = Math.min(
      Math.max(cut(rows, direction, before / count), before),
      rows.length - (count - before),
    );
    bisect(rows.subarray(0, taken), first, before);
    bisect(rows.subarray(taken), first + before, count - before);
  }

  bisect(
    free.map((_, row) => row),
    0,
    k,
  );
  return labels;
}
