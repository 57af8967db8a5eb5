// Some rows of prepared partitions as a prepared table, from which a fit can be described and its model made.
import type { Metric } from '@kmeans-kit/core';
import type { PreparedTable } from '../prepare/prepared';
import { momentsOf } from '../prepare/statistics';
import type { PreparedPartitions } from './prepare-partitions';

/** `values` are the rows as the backend holds them, which under cosine is at unit length. */
export function sampleTable(
  { files: _files, data, ...prepared }: PreparedPartitions,
  { rows, values }: { rows: Int32Array; values: Float64Array },
  metric: Metric,
): PreparedTable {
  const matrix = { data: values, rows: rows.length, cols: data.cols };
  const all = prepared.weights;
  const weights = all && Float64Array.from(rows, (row) => all[row]);
  if (metric !== 'cosine') return { ...prepared, matrix, weights };
  // The rows' lengths are gone, so clusters are told apart by direction, and a gap is filled with the mean.
  const steps = prepared.steps.map((step, col) => ({ ...step, fill: prepared.moments[col].mean }));
  const moments = momentsOf(matrix, new Array<number>(data.cols).fill(1), weights).map(
    ({ mean, spread }, col) => ({
      mean: mean * steps[col].scale + steps[col].offset,
      spread: spread * steps[col].scale,
    }),
  );
  return { ...prepared, matrix, weights, steps, moments };
}
