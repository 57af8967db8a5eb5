// Every distance, worked out the slow way, with none of core's search or bounds.
import type { DenseMatrix, Points, RankedRow } from '@kmeans-kit/core';

export function rowOf({ data, cols }: DenseMatrix, row: number): number[] {
  return Array.from(data.subarray(row * cols, (row + 1) * cols));
}

export function flat(rows: readonly number[][]): Float64Array {
  return Float64Array.from(rows.flat());
}

export function total(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function largest(values: Float64Array): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

const lanes = new Float64Array(4);

/** The order of adding is the one that the contract fixes, since the last bit decides a near tie. */
export function square({ data, cols }: DenseMatrix, row: number, centroid: readonly number[]): number {
  lanes[0] = lanes[1] = lanes[2] = lanes[3] = 0;
  for (let column = 0; column < cols; column++) {
    const gap = data[row * cols + column] - centroid[column];
    lanes[column & 3] += gap * gap;
  }
  return lanes[0] + lanes[2] + (lanes[1] + lanes[3]);
}

export interface Truth {
  labels: Int32Array;
  /** The squared distances to the nearest centroid, and to the next. */
  own: Float64Array;
  runnerUp: Float64Array;
  /** Weight × `own`. */
  costs: Float64Array;
}

export function bruteForce({ matrix, weights }: Points, centroids: readonly number[][]): Truth {
  const labels = new Int32Array(matrix.rows);
  const own = new Float64Array(matrix.rows).fill(Infinity);
  const runnerUp = own.slice();
  for (let row = 0; row < matrix.rows; row++) {
    for (let cluster = 0; cluster < centroids.length; cluster++) {
      const value = square(matrix, row, centroids[cluster]);
      runnerUp[row] = Math.min(runnerUp[row], Math.max(value, own[row]));
      if (value >= own[row]) continue;
      own[row] = value;
      labels[row] = cluster;
    }
  }
  return { labels, own, runnerUp, costs: own.map((value, row) => (weights?.[row] ?? 1) * value) };
}

/** The listed centroids with their squared distances from the row, nearest first, and equals by their order. */
export function ranked(
  matrix: DenseMatrix,
  row: number,
  centroids: readonly number[][],
  clusters: Iterable<number> = centroids.keys(),
): { cluster: number; square: number }[] {
  return Array.from(clusters, (cluster) => ({
    cluster,
    square: square(matrix, row, centroids[cluster]),
  })).sort((a, b) => a.square - b.square || a.cluster - b.cluster);
}

export function totalsByLabel(values: Float64Array, labels: Int32Array, k: number): Float64Array {
  const totals = new Float64Array(k);
  values.forEach((value, row) => (totals[labels[row]] += value));
  return totals;
}

export function topRows(scores: Float64Array, labels: Int32Array, count: number): RankedRow[] {
  return Array.from(scores, (score, row) => ({ row, label: labels[row], score }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.row - b.row)
    .slice(0, count);
}
