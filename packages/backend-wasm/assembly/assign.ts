// One assignment pass: sieve the rows, search for those in doubt, and list the ones that move.
import { BATCH_ROWS, RESULT_BYTES } from './constants';
import { takeTied } from './decide';
import { searchBatch } from './dense';
import { int, setInt, setSingle, single } from './lanes';
import { batchLabels, batchLower, batchRows, batchUpper, useScratch } from './scratch';
import { sieve, tighten } from './sieve';
import { searchBatchBySlots } from './slots';
import { RunJob } from './structs';

function keepBatch(job: RunJob, count: i32, moves: usize, movedBefore: i32): i32 {
  const labels = job.labels;
  const spreads = job.spreads;
  let moved = movedBefore;
  for (let index = 0; index < count; index++) {
    const row = int(batchRows, index);
    const label = int(batchLabels, index);
    const upper = single(batchUpper, index);
    const before = int(labels, row);
    setInt(moves, 2 * moved, row);
    setInt(moves, 2 * moved + 1, before);
    moved += (label != before) as i32;
    setInt(labels, row, label);
    setSingle(job.upper, row, upper);
    setSingle(job.lower, row, single(batchLower, index));
    // Threads race here, which is harmless: a spread only steers the choice of neighbours.
    if (upper > single(spreads, label)) setSingle(spreads, label, upper);
  }
  return moved;
}

// @inline
export function movesOf(job: RunJob, task: i32): usize {
  return job.moves + (((task * job.taskRows) as usize) << 3);
}

/** Results, as i32: the rows moved, and whether any row is tied. */
export function assign(job: RunJob, task: i32, thread: i32): void {
  useScratch(job.centroids, thread);
  takeTied();
  const end = min((task + 1) * job.taskRows, job.centroids.rows.count);
  let moved = 0;
  for (let start = task * job.taskRows; start < end; start += BATCH_ROWS) {
    let count = sieve(job, start, min(start + BATCH_ROWS, end));
    if (job.slots) {
      searchBatchBySlots(job, count);
    } else {
      if (int(job.labels, start) >= 0) count = tighten(job, count);
      searchBatch(job.centroids, count, 0);
    }
    moved = keepBatch(job, count, movesOf(job, task), moved);
  }
  const result = job.results + task * RESULT_BYTES;
  setInt(result, 0, moved);
  setInt(result, 1, takeTied() as i32);
}
