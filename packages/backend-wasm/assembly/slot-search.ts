// Searches only the centroids that a row's slots cannot rule out.
import { SLOT_STEP } from './constants';
import { decide, othersLower, winnerUpper } from './decide';
import { searchEight } from './dense';
import { FAR } from './exact';
import { filterRow } from './filter';
import { int, setInt, setSingle, single } from './lanes';
import { prefetchRows, windowRows } from './prefetch';
import { batchLabels, batchLower, batchRows, batchUpper, deferredRows, shortlist } from './scratch';
import {
  EMPTY,
  listFailed,
  restBound,
  scanSlots,
  slotLimit,
  slotsOf,
  storeBounds,
  storeScores,
} from './slots';
import { RunJob } from './structs';

/** A distance costs about this many times more from a shortlist than in a search of all centroids. */
const SHORTLIST_COST: i32 = 3;

/** Puts a row's result at `place` in the batch, unless searching all centroids would be quicker. */
// @inline
function searchRow(job: RunJob, row: i32, place: i32): bool {
  const centroids = job.centroids;
  let label = int(job.labels, row);
  let upper = single(job.upper, row);
  let lower = FAR;
  // A row with no label has no upper bound either.
  const limit = slotLimit(upper);
  if (limit == EMPTY) return false;
  const slots = slotsOf(job, row);
  const failures = scanSlots(job, slots, limit);
  if ((failures << job.slotShift) * SHORTLIST_COST > centroids.k + 16) return false;
  if (failures > 0) {
    setInt(shortlist, 0, label);
    const listed = listFailed(job, slots, label, 1);
    filterRow(centroids, row, listed);
    const winner = decide(centroids, row, listed);
    label = int(shortlist, winner);
    upper = winnerUpper;
    lower = othersLower;
    storeBounds(job, slots, listed, winner);
  }
  setInt(batchRows, place, row);
  setInt(batchLabels, place, label);
  setSingle(batchUpper, place, upper);
  setSingle(batchLower, place, min(lower, (restBound * SLOT_STEP) as f32));
  return true;
}

/** Fills the batch's labels and bounds. It may reorder the rows. */
export function searchBatchBySlots(job: RunJob, count: i32, scattered: bool): void {
  const rows = job.centroids.rows;
  const window = windowRows(job.slotBytes + rows.copyBytes);
  let done = 0;
  for (let start = 0; start < count; start += window) {
    const end = min(start + window, count);
    if (scattered) {
      prefetchRows(job.slots, job.slotBytes, batchRows, start, end);
      prefetchRows(rows.copies, rows.copyBytes, batchRows, start, end);
    }
    for (let index = start; index < end; index++) {
      const row = int(batchRows, index);
      if (searchRow(job, row, done)) done++;
      else setInt(deferredRows, index - done, row);
    }
  }
  for (let index = done; index < count; index++) setInt(batchRows, index, int(deferredRows, index - done));
  for (let index = done; index < count; index += 8) {
    searchEight(job.centroids, index, count, 0);
    storeScores(job, index, count);
  }
}

/** The nearest centroid but the row's own. It widens the search until no slot left out could hold a nearer. */
export function runnerUpBySlots(job: RunJob, row: i32): i32 {
  const centroids = job.centroids;
  const slots = slotsOf(job, row);
  const own = int(job.labels, row);
  let limit = slotLimit(max<f32>(single(job.lower, row), 0));
  let runnerUp = -1;
  while (runnerUp < 0) {
    scanSlots(job, slots, limit);
    const listed = listFailed(job, slots, own, 0);
    if (listed == 0) {
      limit = min(restBound, EMPTY);
      continue;
    }
    filterRow(centroids, row, listed);
    const winner = decide(centroids, row, listed);
    storeBounds(job, slots, listed, -1);
    const needed = slotLimit(winnerUpper);
    if (needed <= limit || needed < restBound) runnerUp = int(shortlist, winner);
    limit = needed;
  }
  return runnerUp;
}
