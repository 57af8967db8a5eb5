// Exact squared distances for audits: to each row's own centroid, and to its runner-up.
import { BATCH_ROWS } from './constants';
import { searchBatch } from './dense';
import { exactSquare, snap, weightOf } from './exact';
import { double, int, setDouble, setInt } from './lanes';
import { batchLabels, batchRows, useScratch } from './scratch';
import { runnerUpByElkan } from './elkan-search';
import { RunJob } from './structs';

/**
 * A row was measured when it last moved, so only those whose centroid has since changed need it again.
 * Each cluster's snapped costs go to the thread's own `errors`, and the largest cost after them.
 */
export function measureOwn(job: RunJob, task: i32, thread: i32): void {
  const centroids = job.centroids;
  const errors = job.errors + (thread as usize) * job.errorsBytes;
  const ceiling = job.ceiling;
  const end = min((task + 1) * job.taskRows, centroids.rows.count);
  let peak = double(errors, centroids.k);
  for (let row = task * job.taskRows; row < end; row++) {
    const label = int(job.labels, row);
    if (load<u8>(job.stale + label)) setDouble(job.ownSquares, row, exactSquare(centroids, row, label));
    const cost = weightOf(centroids.rows, row) * double(job.ownSquares, row);
    setDouble(errors, label, double(errors, label) + snap(cost, ceiling));
    if (cost > peak) peak = cost;
  }
  setDouble(errors, centroids.k, peak);
}

export function measureRunnerUp(job: RunJob, task: i32, thread: i32): void {
  const centroids = job.centroids;
  useScratch(centroids, thread);
  const end = min((task + 1) * job.taskRows, centroids.rows.count);
  for (let start = task * job.taskRows; start < end; start += BATCH_ROWS) {
    const count = min(BATCH_ROWS, end - start);
    if (!job.groupBounds) {
      for (let index = 0; index < count; index++) setInt(batchRows, index, start + index);
      searchBatch(centroids, count, job.labels);
    }
    for (let index = 0; index < count; index++) {
      const runnerUp = job.groupBounds ? runnerUpByElkan(job, start + index) : int(batchLabels, index);
      setDouble(job.runnerUpSquares, start + index, exactSquare(centroids, start + index, runnerUp));
    }
  }
}
