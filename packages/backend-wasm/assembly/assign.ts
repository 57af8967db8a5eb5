// One assignment pass: sieve the rows, search for those in doubt, and list the ones that move.
import { BATCH_ROWS, RESULT_BYTES } from './constants';
import { takeTied } from './decide';
import { searchBatch } from './dense';
import { int, setInt, setSingle, single } from './lanes';
import { isScattered, prefetchRows } from './prefetch';
import { batchLabels, batchLower, batchRows, batchUpper, useScratch } from './scratch';
import { sieve, tighten } from './sieve';
import { searchBatchBySlots } from './slot-search';
import { RunJob } from './structs';

/** Records the batch's results, and gives the task's number of moves so far. */
function keepBatch(job: RunJob, task: i32, count: i32, movedBefore: i32): i32 {
  const movedRows = movesOf(job.movedRows, job, task);
  const oldLabels = movesOf(job.oldLabels, job, task);
  const labels = job.labels;
  const spreads = job.spreads;
  let moved = movedBefore;
  for (let index = 0; index < count; index++) {
    const row = int(batchRows, index);
    const label = int(batchLabels, index);
    const upper = single(batchUpper, index);
    const before = int(labels, row);
    setInt(movedRows, moved, row);
    setInt(oldLabels, moved, before);
    moved += (label != before) as i32;
    setInt(labels, row, label);
    setSingle(job.upper, row, upper);
    setSingle(job.lower, row, single(batchLower, index));
    // Threads race here, which is harmless: a spread only steers the choice of neighbours.
    if (upper > single(spreads, label)) setSingle(spreads, label, upper);
  }
  return moved;
}

/** A task's part of one of the two lists of moves. */
// @inline
export function movesOf(list: usize, job: RunJob, task: i32): usize {
  return list + (((task * job.taskRows) as usize) << 2);
}

/** Results, as i32: the rows moved, and whether any row is tied. */
export function assign(job: RunJob, task: i32, thread: i32): void {
  useScratch(job.centroids, thread);
  takeTied();
  const rows = job.centroids.rows;
  const end = min((task + 1) * job.taskRows, rows.count);
  let moved = 0;
  for (let start = task * job.taskRows; start < end; start += BATCH_ROWS) {
    const size = min(BATCH_ROWS, end - start);
    let count = sieve(job, start, start + size);
    if (job.slots) {
      searchBatchBySlots(job, count, isScattered(count, size));
    } else {
      if (isScattered(count, size)) prefetchRows(rows.copies, rows.copyBytes, batchRows, 0, count);
      // When nearly every row fails, the lower bounds are too worn for a tighter upper one to help.
      if (count < size - (size >> 4)) count = tighten(job, count);
      searchBatch(job.centroids, count, 0);
    }
    moved = keepBatch(job, task, count, moved);
  }
  const result = job.results + task * RESULT_BYTES;
  setInt(result, 0, moved);
  setInt(result, 1, takeTied() as i32);
}
