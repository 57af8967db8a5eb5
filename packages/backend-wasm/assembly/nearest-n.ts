// Picks a row's n nearest centroids out of its scores, in float64 wherever the filter leaves doubt.
//
// The scores are folded into a few maxima for each of the n places. The nth highest of those is a score that n
// centroids reach, and few others come near it. Those are the row's pool, at the front of `candidateList`.
import { MAXIMA_PER_PLACE, WORST_SCORE } from './constants';
import { exactSquare, upperBound } from './exact';
import {
  double,
  four,
  gatherListed,
  int,
  intTotal,
  setDouble,
  setFour,
  setInt,
  setSingle,
  single,
} from './lanes';
import { EIGHT_LANES, scoreDistances } from './scores';
import {
  batchRows,
  failedGroups,
  maxima,
  rankedSquares,
  scores,
  candidateList,
  candidateLower,
} from './scratch';
import { Centroids } from './structs';

/** Comparing every pair of a larger pool would cost more than measuring it. */
export const MOST_PAIRED = 64;

/** Centroids that lie together are often numbered together, so each maximum is of entries from all over. */
function foldScores(entries: i32, groups: i32): void {
  const bytes = (groups as usize) * EIGHT_LANES;
  const target = maxima;
  const worst = i32x4.splat(WORST_SCORE);
  for (let at: usize = 0; at < bytes; at += 16) v128.store(target + at, worst);
  for (let from = scores, end = from + (entries as usize) * EIGHT_LANES; from < end;) {
    for (
      let to = target, stop = min(from + bytes, end);
      from < stop;
      from += EIGHT_LANES, to += EIGHT_LANES
    ) {
      v128.store(to, i32x4.max_s(v128.load(to), v128.load(from)));
      v128.store(to, i32x4.max_s(v128.load(to, 16), v128.load(from, 16)), 16);
    }
  }
}

/** The first n steps of a selection sort, in every lane at once. */
function sortHighest(groups: i32, n: i32): void {
  const end = maxima + (groups as usize) * EIGHT_LANES;
  for (let place = maxima, last = place + (n as usize) * EIGHT_LANES; place < last; place += EIGHT_LANES) {
    let top = v128.load(place);
    let low = v128.load(place, 16);
    for (let at = place + EIGHT_LANES; at < end; at += EIGHT_LANES) {
      const otherTop = v128.load(at);
      const otherLow = v128.load(at, 16);
      v128.store(at, i32x4.min_s(top, otherTop));
      v128.store(at, i32x4.min_s(low, otherLow), 16);
      top = i32x4.max_s(top, otherTop);
      low = i32x4.max_s(low, otherLow);
    }
    v128.store(place, top);
    v128.store(place, low, 16);
  }
}

/** A distance is at most this much over its lower bound, unless either point is at the rim. */
// @inline
export function doubtOf(centroids: Centroids): f32 {
  return 2 * centroids.error + 1;
}

/** For four rows, a score at or under which a centroid is further away than one with `score`. */
// @inline
function floorBelow(centroids: Centroids, norms: v128, score: v128): v128 {
  const doubt = f32x4.splat(doubtOf(centroids));
  // The distance d + doubt has a score that is lower by doubt × (d + doubt / 2).
  const margin = f32x4.mul(doubt, f32x4.add(scoreDistances(norms, score), doubt));
  return i32x4.sub(i32x4.sub(score, i32x4.trunc_sat_f32x4_s(margin)), i32x4.splat(2));
}

/** Lists the entries of `scores` that may be among the n nearest for any of eight rows, each with a bit for those rows. */
export function markContenders(centroids: Centroids, list: usize, entries: i32, n: i32): i32 {
  const places = min(n, entries);
  const groups = min(entries, MAXIMA_PER_PLACE * places);
  foldScores(entries, groups);
  sortHighest(groups, places);
  const norms = centroids.rows.norms;
  const top = floorBelow(centroids, gatherListed(norms, list, 0), four(maxima, 8 * places - 8));
  const low = floorBelow(centroids, gatherListed(norms, list, 4), four(maxima, 8 * places - 4));
  let mark = failedGroups;
  for (let entry = 0, at = scores; entry < entries; entry++, at += EIGHT_LANES) {
    const lanes = i16x8.bitmask(
      i16x8.narrow_i32x4_s(i32x4.gt_s(v128.load(at), top), i32x4.gt_s(v128.load(at, 16), low)),
    );
    store<i32>(mark, (entry << 8) | lanes);
    mark += ((lanes != 0) as usize) << 2;
  }
  return ((mark - failedGroups) >> 2) as i32;
}

/** Turns the pool's entries into centroids, by the list `offered` unless that is 0, and bounds their distances. */
function boundPool(centroids: Centroids, row: i32, lane: i32, offered: usize, pool: i32): void {
  const clusters = candidateList;
  const lowers = candidateLower;
  for (let index = 0; index < pool; index++) {
    const entry = int(clusters, index);
    setInt(lowers, index, int(scores, 8 * entry + lane));
    if (offered) setInt(clusters, index, int(offered, entry));
  }
  const norm = i32x4.splat(int(centroids.rows.norms, row));
  const error = f32x4.splat(centroids.error);
  for (let index = 0; index < pool; index += 4)
    setFour(lowers, index, f32x4.sub(scoreDistances(norm, four(lowers, index)), error));
}

/** Whether the row or any of its pool is at the rim, where the copies give no upper bound. */
// @inline
export function touchesRim(centroids: Centroids, row: i32, pool: i32): bool {
  let longest = int(centroids.rows.norms, row);
  if (centroids.anyAtRim)
    for (let index = 0; index < pool; index++)
      longest = max(longest, int(centroids.norms, int(candidateList, index)));
  return longest >= centroids.rows.rimNorm;
}

/** Lists the entries that are marked for the row in this lane, and gives their number. */
// @inline
export function listMarked(lane: i32, marks: i32): i32 {
  const entries = candidateList;
  let pool = 0;
  for (let at = failedGroups, end = at + ((marks as usize) << 2); at < end; at += 4) {
    const mark = load<i32>(at);
    setInt(entries, pool, mark >>> 8);
    pool += (mark >> lane) & 1;
  }
  return pool;
}

/** Makes the pool of the row in this lane, and gives its size. */
export function fillPool(
  centroids: Centroids,
  row: i32,
  lane: i32,
  offered: usize,
  entries: i32,
  marks: i32,
): i32 {
  const pool = listMarked(lane, marks);
  boundPool(centroids, row, lane, offered, pool);
  if (!touchesRim(centroids, row, pool)) return pool;
  for (let entry = 0; entry < entries; entry++) setInt(candidateList, entry, entry);
  boundPool(centroids, row, lane, offered, entries);
  return entries;
}

/** Measures the pool from `start` on, and brings its nearest to the places from there up to n, in order. */
export function rankExactly(centroids: Centroids, row: i32, start: i32, pool: i32, n: i32): void {
  const clusters = candidateList;
  const lowers = candidateLower;
  const squares = rankedSquares;
  let upper: f32 = Infinity;
  for (let index = start; index < pool; index++) {
    const cluster = int(clusters, index);
    const lower = single(lowers, index);
    if (lower > upper) continue;
    const square = exactSquare(centroids, row, cluster);
    let place = min(index, n);
    for (; place > start; place--) {
      const before = double(squares, place - 1);
      if (before < square || (before == square && int(clusters, place - 1) < cluster)) break;
      setDouble(squares, place, before);
      setInt(clusters, place, int(clusters, place - 1));
      setSingle(lowers, place, single(lowers, place - 1));
    }
    setDouble(squares, place, square);
    setInt(clusters, place, cluster);
    setSingle(lowers, place, lower);
    if (index + 1 >= n) upper = upperBound(centroids.rows, double(squares, n - 1));
  }
}

/** Moves the entries of the pool with these bits to the front of a copy at `target`, and gives where that ends. */
// @inline
function copyOut(bits: u64, target: usize): usize {
  let to = target;
  for (let rest = bits; rest != 0; rest &= rest - 1, to += 8) {
    store<i32>(to, int(candidateList, ctz(rest) as i32));
    store<f32>(to, single(candidateLower, ctz(rest) as i32), 4);
  }
  return to;
}

/** Brings the pool's n nearest to its front, in any order, and gives how many there are. */
export function keepNearest(centroids: Centroids, row: i32, pool: i32, n: i32): i32 {
  if (pool <= n) return pool;
  if (pool > MOST_PAIRED || touchesRim(centroids, row, pool)) {
    rankExactly(centroids, row, 0, pool, n);
    return n;
  }
  const lowers = candidateLower;
  const doubt = doubtOf(centroids);
  setFour(lowers, pool, f32x4.splat(NaN));
  let certain: u64 = 0;
  let possible: u64 = 0;
  for (let index = 0; index < pool; index++) {
    const above = f32x4.splat(single(lowers, index) + doubt);
    const below = f32x4.splat(single(lowers, index) - doubt);
    // Two counts in one: of those that may be as near, and in the high half, of those that are nearer.
    let counts = i32x4.splat(0);
    for (let other = 0; other < pool; other += 4) {
      const bounds = four(lowers, other);
      counts = i32x4.add(
        i32x4.sub(counts, f32x4.le(bounds, above)),
        v128.and(f32x4.lt(bounds, below), i32x4.splat(1 << 16)),
      );
    }
    const total = intTotal(counts);
    certain |= (((total & 0xffff) <= n) as u64) << (index as u64);
    possible |= ((total >> 16 < n) as u64) << (index as u64);
  }
  const kept = popcnt(possible) as i32;
  copyOut(possible & ~certain, copyOut(certain, maxima));
  for (let index = 0; index < kept; index++) {
    setInt(candidateList, index, int(maxima, 2 * index));
    setSingle(lowers, index, single(maxima, 2 * index + 1));
  }
  if (kept > n) rankExactly(centroids, row, popcnt(certain) as i32, kept, n);
  return n;
}

/** Puts eight rows in the batch: those from `start` in `order`, or by number if that is 0. The last fills it out. */
export function listEight(order: usize, start: i32, end: i32): void {
  for (let lane = 0; lane < 8; lane++) {
    const place = min(start + lane, end - 1);
    setInt(batchRows, lane, order ? int(order, place) : place);
  }
}
