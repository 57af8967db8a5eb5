// Searches only the centroids that a row's Elkan bounds cannot rule out.
import { BOUND_STEP, WINDOW_ROWS } from './constants';
import { decide, othersLower, winnerUpper } from './decide';
import { restoreDeferred, searchEight } from './dense';
import { FAR } from './exact';
import { distancesToFour, padCandidates, rowCopy } from './filter';
import { int, setFour, setInt, setSingle, single } from './lanes';
import { isScattered, prefetchRows } from './prefetch';
import {
  batchLabels,
  batchLower,
  batchRows,
  batchUpper,
  deferredRows,
  failedGroups,
  candidateList,
  candidateLower,
  windowList,
  windowPlaces,
} from './scratch';
import {
  EMPTY,
  failureBytes,
  listFailed,
  restBound,
  scanBounds,
  boundLimit,
  boundsOf,
  setBound,
  storeFourBounds,
  storeGroupBounds,
  storeScores,
} from './elkan';
import { RunJob } from './structs';

/** A distance costs about this many times more from a list than in a search of all centroids. */
const LISTED_COST: i32 = 3;
/** Fetching a row this wide costs more than a few distances, so the bounds about to fail are renewed with it. */
const WIDE_COPY_BYTES: usize = 512;
const FEW_FAILURES = 8;
const MOST_LOOKAHEAD: f32 = 0.035;

/**
 * Gives the nearest centroid among the candidates, and writes the others' new bounds. The nearest's
 * is written too, unless it `owns` the row. One loop does it all, as each loop's end is a missed branch.
 */
function searchShortlist(job: RunJob, row: i32, count: i32, owns: bool): i32 {
  const centroids = job.centroids;
  const rowBounds = boundsOf(job, row);
  const copy = rowCopy(centroids.rows, row);
  const norm = int(centroids.rows.norms, row);
  padCandidates(centroids, count);
  let first = f32x4.splat(FAR);
  let second = first;
  let fours = i32x4.splat(0);
  let index = 0;
  do {
    const at = candidateList + ((index as usize) << 2);
    const distances = distancesToFour(
      centroids,
      copy,
      norm,
      load<i32>(at),
      load<i32>(at, 4),
      load<i32>(at, 8),
      load<i32>(at, 12),
    );
    const lower = f32x4.sub(distances, f32x4.splat(centroids.error));
    setFour(candidateLower, index, lower);
    if (!job.groupShift) storeFourBounds(job, rowBounds, lower, at);
    fours = i32x4.max_s(fours, v128.and(f32x4.lt(lower, first), i32x4.splat(index)));
    second = f32x4.pmin(second, f32x4.pmax(first, lower));
    first = f32x4.pmin(first, lower);
    index += 4;
  } while (index < count);
  const place = decide(centroids, row, count, first, second, fours);
  const winner = int(candidateList, place);
  if (job.groupShift) storeGroupBounds(job, rowBounds, count, owns ? place : -1);
  else if (owns) setBound(job, rowBounds, winner, EMPTY);
  return winner;
}

/** Searches the row at `index`, given the bits of its failed groups, and lowers its bound to the rest's. */
// @inline
function searchRow(job: RunJob, index: i32, failed: usize): void {
  const row = int(batchRows, index);
  const label = int(batchLabels, index);
  setInt(candidateList, 0, label);
  setInt(
    batchLabels,
    index,
    searchShortlist(job, row, listFailed(job, boundsOf(job, row), failed, label, 1), true),
  );
  setSingle(batchUpper, index, winnerUpper);
  setSingle(batchLower, index, min(othersLower, single(batchLower, index)));
}

/**
 * Scans the bounds of the batch's rows from `start` to `end`, and then searches those that need it. They move up to
 * follow the `kept` before them, but for the ones better searched in full, which are deferred. Gives the new `kept`.
 */
function searchWindow(job: RunJob, start: i32, end: i32, kept: i32, scattered: bool): i32 {
  const rows = job.centroids.rows;
  const mostFailures = ((job.centroids.k + 16) / LISTED_COST) >> job.groupShift;
  const bytes = failureBytes(job);
  const lookahead: f32 = rows.copyBytes >= WIDE_COPY_BYTES ? 2 * job.fastestDrift : 0;
  let next = kept;
  let count = 0;
  for (let index = start; index < end; index++) {
    const row = int(batchRows, index);
    // A row with no label has no upper bound either.
    const upper = single(job.upper, row);
    const limit = boundLimit(upper);
    const failures =
      limit < EMPTY
        ? scanBounds(job, boundsOf(job, row), limit, failedGroups + (count as usize) * bytes)
        : i32.MAX_VALUE;
    if (failures > mostFailures) {
      setInt(deferredRows, index - next, row);
      continue;
    }
    if (lookahead > 0 && failures > 0 && failures < FEW_FAILURES) {
      scanBounds(
        job,
        boundsOf(job, row),
        boundLimit(upper + min(lookahead, MOST_LOOKAHEAD * upper)),
        failedGroups + (count as usize) * bytes,
      );
    }
    setInt(batchRows, next, row);
    setInt(batchLabels, next, int(job.labels, row));
    setSingle(batchUpper, next, upper);
    setSingle(batchLower, next, (restBound * BOUND_STEP) as f32);
    setInt(windowPlaces, count, next++);
    setInt(windowList, count, row);
    count += (failures > 0) as i32;
  }
  if (scattered || isScattered(count, end - start))
    prefetchRows(rows.copies, rows.copyBytes, windowList, 0, count);
  for (let index = 0; index < count; index++)
    searchRow(job, int(windowPlaces, index), failedGroups + (index as usize) * bytes);
  return next;
}

/** Fills the batch's labels and bounds. It may reorder the rows. */
export function searchBatchByElkan(job: RunJob, count: i32, scattered: bool): void {
  let kept = 0;
  for (let start = 0; start < count; start += WINDOW_ROWS) {
    const end = min(start + WINDOW_ROWS, count);
    if (scattered) prefetchRows(job.groupBounds, job.groupBoundBytes, batchRows, start, end);
    kept = searchWindow(job, start, end, kept, scattered);
  }
  restoreDeferred(kept, count);
  for (let index = kept; index < count; index += 8) {
    searchEight(job.centroids, index, count, 0);
    storeScores(job, index, count);
  }
}

/** The nearest centroid but the row's own. It widens the search until no group left out could hold a nearer. */
export function runnerUpByElkan(job: RunJob, row: i32): i32 {
  const rowBounds = boundsOf(job, row);
  const own = int(job.labels, row);
  let limit = boundLimit(max<f32>(single(job.lower, row), 0));
  let runnerUp = -1;
  while (runnerUp < 0) {
    scanBounds(job, rowBounds, limit, failedGroups);
    const listed = listFailed(job, rowBounds, failedGroups, own, 0);
    if (listed == 0) {
      limit = min(restBound, EMPTY);
      continue;
    }
    const winner = searchShortlist(job, row, listed, false);
    const needed = boundLimit(winnerUpper);
    if (needed <= limit || needed < restBound) runnerUp = winner;
    limit = needed;
  }
  return runnerUp;
}
