// Some rows of prepared partitions as a prepared table, from which a fit can be described and its model made.
import * as z from 'zod/mini';
import type { Labelling } from '../answer/distances';
import type { PreparedTable } from '../prepare/prepared';
import type { PreparedPartitions } from './prepare-partitions';
import { rangesOf, type TaskRunner, taskOn } from './tasks';

/** One more pass over the files. */
async function clusterSums(
  { files, steps, weights }: PreparedPartitions,
  { labels, model }: Labelling,
  run: TaskRunner,
): Promise<Float64Array> {
  const shared = { kind: 'sums', k: model.centroids.length, steps };
  const tasks = rangesOf(files).map((range) => {
    const own = [range.firstRow, range.firstRow + range.end - range.start];
    return taskOn(range, { ...shared, labels: labels.subarray(...own), weights: weights?.subarray(...own) });
  });
  return z
    .parse(z.array(z.instanceof(Float64Array)), await run(tasks))
    .reduce((total, sums) => total.map((sum, at) => sum + sums[at]));
}

/** `values` are the rows as the backend holds them, which under cosine is at unit length. */
export async function sampleTable(
  partitions: PreparedPartitions,
  { rows, values }: { rows: Int32Array; values: Float64Array },
  assignment: Labelling,
  run: TaskRunner,
): Promise<PreparedTable> {
  const { files: _files, data, ...prepared } = partitions;
  const matrix = { data: values, rows: rows.length, cols: data.cols };
  const all = prepared.weights;
  const weights = all && Float64Array.from(rows, (row) => all[row]);
  if (assignment.model.metric !== 'cosine') return { ...prepared, matrix, weights };
  // The rows' lengths are gone, so the clusters' means come from the files, and a gap is filled with the mean.
  const steps = prepared.steps.map((step, col) => ({ ...step, fill: prepared.moments[col].mean }));
  return { ...prepared, matrix, weights, steps, clusterSums: await clusterSums(partitions, assignment, run) };
}
