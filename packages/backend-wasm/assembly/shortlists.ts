// Keeps each row's shortlist of centroids, and moves the row among them, as core's `ShortlistRun` describes.
import { SHORTLIST_BYTES, SHORTLIST_LENGTH } from './constants';
import { exactSquare, weightOf } from './exact';
import { distancesToFour, rowCopy } from './filter';
import {
  double,
  firstLanes,
  four,
  gatherScaled,
  int,
  least,
  setDouble,
  setFour,
  setInt,
  setSingle,
  single,
} from './lanes';
import { movesOf, reportMoves } from './move';
import { doubtOf, fillPool, keepNearest, listEight, markContenders, touchesRim } from './nearest-n';
import { prefetchRows } from './prefetch';
import { scoreEight, scoreOffered } from './scores';
import { batchRows, candidateList, candidateLower, useRankScratch, useScratch } from './scratch';
import { Centroids, ShortlistJob } from './structs';

// @inline
function listOf(job: ShortlistJob, row: i32): usize {
  return job.lists + (row as usize) * SHORTLIST_BYTES;
}

/** Bounds the distances to the pool from `start` on. */
// @inline
function boundListed(centroids: Centroids, row: i32, start: i32, pool: i32): void {
  const copy = rowCopy(centroids.rows, row);
  const norm = int(centroids.rows.norms, row);
  const error = f32x4.splat(centroids.error);
  setFour(candidateList, pool, i32x4.splat(centroids.k));
  for (let index = start; index < pool; index += 4) {
    const at = candidateList + ((index as usize) << 2);
    const distances = distancesToFour(centroids, copy, norm, int(at, 0), int(at, 1), int(at, 2), int(at, 3));
    setFour(candidateLower, index, f32x4.sub(distances, error));
  }
}

/** Makes the row's shortlist the pool, and gives its size. */
// @inline
function poolFromList(job: ShortlistJob, row: i32): i32 {
  const first = v128.load(listOf(job, row));
  const second = v128.load(listOf(job, row), 16);
  setFour(candidateList, 0, first);
  setFour(candidateList, 4, second);
  const pool = SHORTLIST_LENGTH - popcnt(i32x4.bitmask(first)) - popcnt(i32x4.bitmask(second));
  boundListed(job.run.centroids, row, 0, pool);
  return pool;
}

/** Adds what the pool lacks of the row's shortlist, and gives its new size. */
function addList(job: ShortlistJob, row: i32, pool: i32): i32 {
  const centroids = job.run.centroids;
  const list = listOf(job, row);
  const k = i32x4.splat(centroids.k);
  let first = i32x4.ge_u(four(list, 0), k);
  let second = i32x4.ge_u(four(list, 4), k);
  for (let index = 0; index < pool; index++) {
    const cluster = i32x4.splat(int(candidateList, index));
    first = v128.or(first, i32x4.eq(four(list, 0), cluster));
    second = v128.or(second, i32x4.eq(four(list, 4), cluster));
  }
  const passedOver = i32x4.bitmask(first) | (i32x4.bitmask(second) << 4);
  let size = pool;
  for (let place = 0; place < SHORTLIST_LENGTH; place++) {
    setInt(candidateList, size, int(list, place));
    size += (~passedOver >> place) & 1;
  }
  boundListed(centroids, row, pool, size);
  return size;
}

/** What core's `correctedSquare` multiplies by. */
// @inline
function correction(mobility: usize, weight: f64, cluster: i32, own: i32): f64 {
  const pull = weight * double(mobility, cluster);
  return 1 + select<f64>(pull, 0.5, pull < 0.5) * ((2 * ((cluster == own) as i32) - 1) as f64);
}

/** `correction` for four entries of the pool, to within an f32 rounding or two; NaN for those past its end. */
// @inline
function corrections(mobility: usize, weight: f64, own: i32, start: i32, pool: i32): v128 {
  const inPool = firstLanes(pool - start);
  const clusters = v128.and(four(candidateList, start), inPool);
  const pulls = gatherScaled(
    mobility,
    weight,
    i32x4.extract_lane(clusters, 0),
    i32x4.extract_lane(clusters, 1),
    i32x4.extract_lane(clusters, 2),
    i32x4.extract_lane(clusters, 3),
  );
  const signs = i32x4.shl(i32x4.eq(clusters, i32x4.splat(own)), 31);
  const factors = f32x4.sub(f32x4.splat(1), v128.xor(f32x4.pmin(f32x4.splat(0.5), pulls), signs));
  return v128.or(factors, v128.not(inPool));
}

// @inline
function corrected(distances: v128, factors: v128): v128 {
  return f32x4.mul(f32x4.mul(distances, distances), factors);
}

/** The centroid of the pool with the least corrected square. The pool is no longer than a shortlist. */
function choose(job: ShortlistJob, row: i32, pool: i32, own: i32): i32 {
  const centroids = job.run.centroids;
  const weight = weightOf(centroids.rows, row);
  const mobility = job.mobility;
  const clusters = candidateList;
  const topFactors = corrections(mobility, weight, own, 0, pool);
  const lowFactors = corrections(mobility, weight, own, 4, pool);
  const top = f32x4.pmax(f32x4.splat(0), four(candidateLower, 0));
  const low = f32x4.pmax(f32x4.splat(0), four(candidateLower, 4));
  // The unit that the doubt has to spare covers the roundings. `pmin` and `le` pass over NaN.
  const doubt = f32x4.splat(doubtOf(centroids));
  let upper = f32x4.splat(Infinity);
  if (!touchesRim(centroids, row, pool)) {
    upper = f32x4.pmin(upper, corrected(f32x4.add(top, doubt), topFactors));
    upper = least(f32x4.pmin(upper, corrected(f32x4.add(low, doubt), lowFactors)));
  }
  let rivals =
    i32x4.bitmask(f32x4.le(corrected(top, topFactors), upper)) |
    (i32x4.bitmask(f32x4.le(corrected(low, lowFactors), upper)) << 4);
  let best = int(clusters, ctz(rivals));
  if (popcnt(rivals) == 1) return best;
  for (let bestSquare: f64 = Infinity; rivals != 0; rivals &= rivals - 1) {
    const cluster = int(clusters, ctz(rivals));
    const square = exactSquare(centroids, row, cluster) * correction(mobility, weight, cluster, own);
    if (square > bestSquare || (square == bestSquare && cluster > best)) continue;
    best = cluster;
    bestSquare = square;
  }
  return best;
}

/** Labels the row from its pool, and gives the task's number of moves so far. */
// @inline
function relabel(job: ShortlistJob, task: i32, row: i32, pool: i32, moved: i32): i32 {
  const run = job.run;
  const before = int(run.labels, row);
  const label = choose(job, row, pool, before);
  setInt(run.labels, row, label);
  setInt(movesOf(run.movedRows, run, task), moved, row);
  setInt(movesOf(run.oldLabels, run, task), moved, before);
  return moved + ((label != before) as i32);
}

/** Renews the lists of up to eight rows, from `offered`, or afresh from all centroids if that is 0. */
function renewEight(
  job: ShortlistJob,
  task: i32,
  count: i32,
  offered: usize,
  entries: i32,
  movedBefore: i32,
): i32 {
  const centroids = job.run.centroids;
  if (offered) scoreOffered(centroids, batchRows, offered, entries);
  else scoreEight(centroids, batchRows);
  const marks = markContenders(centroids, batchRows, entries, job.length);
  let moved = movedBefore;
  for (let lane = 0; lane < count; lane++) {
    const row = int(batchRows, lane);
    const pool = fillPool(centroids, row, lane, offered, entries, marks);
    const kept = keepNearest(centroids, row, offered ? addList(job, row, pool) : pool, job.length);
    const list = listOf(job, row);
    const size = i32x4.splat(kept);
    setFour(list, 0, v128.or(four(candidateList, 0), i32x4.ge_s(i32x4(0, 1, 2, 3), size)));
    setFour(list, 4, v128.or(four(candidateList, 4), i32x4.ge_s(i32x4(4, 5, 6, 7), size)));
    moved = relabel(job, task, row, kept, moved);
  }
  return moved;
}

/** The rows are taken cluster by cluster, so that eight at a time share their offers. */
function considerOffers(job: ShortlistJob, task: i32, start: i32, end: i32): i32 {
  const rows = job.run.centroids.rows;
  let moved = 0;
  for (let place = start; place < end;) {
    const cluster = int(job.run.labels, int(job.order, place));
    const stop = min(min(place + 8, end), int(job.orderStarts, cluster + 1));
    const first = int(job.offerStarts, cluster);
    const entries = int(job.offerStarts, cluster + 1) - first;
    prefetchRows(job.lists, SHORTLIST_BYTES, job.order, place, stop);
    prefetchRows(rows.copies, rows.copyBytes, job.order, place, stop);
    listEight(job.order, place, stop);
    moved = renewEight(job, task, stop - place, job.offered + ((first as usize) << 2), entries, moved);
    place = stop;
  }
  return moved;
}

// @inline
function useJobScratch(job: ShortlistJob, thread: i32): void {
  useScratch(job.run.centroids, thread);
  useRankScratch(job.scratch + (thread as usize) * job.scratchBytes, SHORTLIST_LENGTH);
}

export function reassign(job: ShortlistJob, task: i32, thread: i32): void {
  const run = job.run;
  useJobScratch(job, thread);
  const start = task * run.taskRows;
  const end = min(start + run.taskRows, run.centroids.rows.count);
  let moved = 0;
  if (job.offered) {
    moved = considerOffers(job, task, start, end);
  } else if (job.length) {
    for (let row = start; row < end; row += 8) {
      listEight(0, row, end);
      moved = renewEight(job, task, min(8, end - row), 0, run.centroids.k, moved);
    }
  } else {
    for (let row = start; row < end; row++) moved = relabel(job, task, row, poolFromList(job, row), moved);
  }
  reportMoves(run, task, thread, moved, false);
}

/** Each row's squared distance to the nearest other centroid on its list, or 0 if there is none; and, while the row is at hand, to its own. */
export function measureListedRunnerUp(job: ShortlistJob, task: i32, thread: i32): void {
  const run = job.run;
  const centroids = run.centroids;
  useJobScratch(job, thread);
  for (let row = task * run.taskRows, end = min(row + run.taskRows, centroids.rows.count); row < end; row++) {
    const others = poolFromList(job, row) - 1;
    let own = 0;
    while (int(candidateList, own) != int(run.labels, row)) own++;
    setInt(candidateList, own, int(candidateList, others));
    setSingle(candidateLower, own, single(candidateLower, others));
    const square = others ? exactSquare(centroids, row, choose(job, row, others, -1)) : 0;
    setDouble(run.runnerUpSquares, row, square);
    setDouble(run.ownSquares, row, exactSquare(centroids, row, int(run.labels, row)));
  }
}
