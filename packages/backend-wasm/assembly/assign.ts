// One assignment pass: test the rows' bounds, search for those in doubt, and list the ones that move.
import { BATCH_LIST_BYTES, BATCH_ROWS } from './constants';
import { takeTied } from './decide';
import { restoreDeferred, searchBatch, searchEight } from './dense';
import { int, setInt, setSingle, single } from './lanes';
import { movesOf, reportMoves } from './move';
import { searchPanels } from './panels';
import { isScattered, prefetchRows } from './prefetch';
import { batchRows, useScratch } from './scratch';
import { testBounds, tighten } from './hamerly';
import { searchBatchByElkan } from './elkan-search';
import { RunJob } from './structs';

/** With fewer centroids, a search costs little more than measuring one, and it renews both bounds. */
const LEAST_TIGHTENED_K = 48;

/** Records the batch's results, and gives the task's number of moves so far. */
function keepBatch(job: RunJob, task: i32, count: i32, movedBefore: i32): i32 {
  const start = movesOf(job.movedRows, job, task);
  const toOldLabels = job.oldLabels - job.movedRows;
  const labels = job.labels;
  const uppers = job.upper;
  const lowers = job.lower;
  const spreads = job.spreads;
  let move = start + ((movedBefore as usize) << 2);
  // The batch's lists lie one after another, so one pointer reads them all.
  for (let at = batchRows, end = at + ((count as usize) << 2); at < end; at += 4) {
    const row = load<i32>(at);
    const label = load<i32>(at, BATCH_LIST_BYTES);
    const upper = load<f32>(at, 2 * BATCH_LIST_BYTES);
    const before = int(labels, row);
    store<i32>(move, row);
    store<i32>(move + toOldLabels, before);
    move += ((label != before) as usize) << 2;
    setInt(labels, row, label);
    setSingle(uppers, row, upper);
    setSingle(lowers, row, load<f32>(at, 3 * BATCH_LIST_BYTES));
    // Threads race here, which is harmless: a spread only steers the choice of neighbours.
    if (upper > single(spreads, label)) setSingle(spreads, label, upper);
  }
  return ((move - start) >> 2) as i32;
}

export function assign(job: RunJob, task: i32, thread: i32): void {
  useScratch(job.centroids, thread);
  takeTied();
  const rows = job.centroids.rows;
  const end = min((task + 1) * job.taskRows, rows.count);
  let moved = 0;
  for (let start = task * job.taskRows; start < end; start += BATCH_ROWS) {
    const size = min(BATCH_ROWS, end - start);
    let count = testBounds(job, start, start + size);
    if (job.groupBounds) {
      searchBatchByElkan(job, count, isScattered(count, size));
    } else if (job.panelBytes) {
      const kept = searchPanels(job, count);
      restoreDeferred(kept, count);
      for (let index = kept; index < count; index += 8) searchEight(job.centroids, index, count, 0);
    } else {
      if (isScattered(count, size)) prefetchRows(rows.copies, rows.copyBytes, batchRows, 0, count);
      // When nearly every row fails, the lower bounds are too worn for a tighter upper one to help.
      if (job.centroids.k >= LEAST_TIGHTENED_K && count < size - (size >> 4)) count = tighten(job, count);
      searchBatch(job.centroids, count, 0);
    }
    moved = keepBatch(job, task, count, moved);
  }
  reportMoves(job, task, thread, moved, takeTied());
}
