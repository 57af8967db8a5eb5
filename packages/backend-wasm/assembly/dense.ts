// Searches all centroids for a batch of rows. Each lane holds a row, so no step works across lanes.
import { RADIUS } from './constants';
import { decide, othersLower, winnerUpper } from './decide';
import { addDot, filterRow, listAllBut, rowCopy } from './filter';
import { gather, highHalves, int, lowHalves, setFour, setInt, setSingle, zipHigh, zipLow } from './lanes';
import { batchLabels, batchLower, batchRows, batchUpper, shortlist, tile } from './scratch';
import { Centroids, Rows } from './structs';

/** The tile has two vectors, for eight rows, per pair of columns. */
const TILE_PAIR_BYTES: usize = 32;

// @inline
function transposeFour(rows: Rows, index: i32, target: usize): void {
  const copyA = rowCopy(rows, int(batchRows, index));
  const copyB = rowCopy(rows, int(batchRows, index + 1));
  const copyC = rowCopy(rows, int(batchRows, index + 2));
  const copyD = rowCopy(rows, int(batchRows, index + 3));
  const bytes = rows.copyBytes;
  for (let at: usize = 0, to = target; at < bytes; at += 16, to += 4 * TILE_PAIR_BYTES) {
    const a = v128.load(copyA + at);
    const b = v128.load(copyB + at);
    const c = v128.load(copyC + at);
    const d = v128.load(copyD + at);
    v128.store(to, lowHalves(zipLow(a, b), zipLow(c, d)));
    v128.store(to, highHalves(zipLow(a, b), zipLow(c, d)), 32);
    v128.store(to, lowHalves(zipHigh(a, b), zipHigh(c, d)), 64);
    v128.store(to, highHalves(zipHigh(a, b), zipHigh(c, d)), 96);
  }
}

// @inline
function gatherForBatch(array: usize, index: i32): v128 {
  const list = batchRows;
  return gather(array, int(list, index), int(list, index + 1), int(list, index + 2), int(list, index + 3));
}

/** Orders centroids as their distance does: it is the squared distance less the row's own norm. */
// @inline
function scoreOf(norm: v128, dot: v128, cluster: v128, excluded: v128, excluding: bool): v128 {
  const score = i32x4.sub(norm, i32x4.add(dot, dot));
  return excluding ? v128.bitselect(i32x4.splat(WORST_SCORE), score, i32x4.eq(cluster, excluded)) : score;
}

/** No real score is higher, and adding a row's norm to it cannot overflow. */
const WORST_SCORE = 3 * RADIUS * RADIUS;

/** Clusters are tried in ascending order, so the latest to lead has the highest number. */
// @inline
function leaderAfter(leader: v128, first: v128, score: v128, cluster: v128): v128 {
  return i32x4.max_s(leader, v128.and(i32x4.lt_s(score, first), cluster));
}

// @inline
function secondAfter(second: v128, first: v128, score: v128): v128 {
  return i32x4.min_s(second, i32x4.max_s(first, score));
}

/** Records four rows' results, and gives a bit for each that is certain. */
// @inline
function recordFour(centroids: Centroids, index: i32, leader: v128, first: v128, second: v128): i32 {
  const norms = gatherForBatch(centroids.rows.norms, index);
  const error = f32x4.splat(centroids.error);
  const upper = f32x4.add(f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.add(first, norms))), error);
  const lower = f32x4.sub(f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.add(second, norms))), error);
  setFour(batchLabels, index, leader);
  setFour(batchUpper, index, upper);
  setFour(batchLower, index, lower);
  let longest = norms;
  if (centroids.anyAtRim) {
    const labels = batchLabels;
    const leaders = gather(
      centroids.norms,
      int(labels, index),
      int(labels, index + 1),
      int(labels, index + 2),
      int(labels, index + 3),
    );
    longest = i32x4.max_s(longest, leaders);
  }
  return i32x4.bitmask(
    v128.and(f32x4.lt(upper, lower), i32x4.lt_s(longest, i32x4.splat(centroids.rows.rimNorm))),
  );
}

/** Eight rows against four centroids at a time. Gives a bit for each row that is certain. */
// @inline
function searchTile(centroids: Centroids, index: i32, excluded: usize, excluding: bool): i32 {
  const k = centroids.k;
  const bytes = centroids.copyBytes;
  const tileStart = tile;
  const tileEnd = tileStart + ((centroids.rows.cols + 1) >> 1) * TILE_PAIR_BYTES;
  const zero = i32x4.splat(0);
  const excludedTop = excluding ? gatherForBatch(excluded, index) : zero;
  const excludedLow = excluding ? gatherForBatch(excluded, index + 4) : zero;
  let firstTop = i32x4.splat(WORST_SCORE);
  let secondTop = firstTop;
  let firstLow = firstTop;
  let secondLow = firstTop;
  let leaderTop = zero;
  let leaderLow = zero;
  for (let cluster = 0; cluster < k; cluster += 4) {
    let top0 = zero,
      top1 = zero,
      top2 = zero,
      top3 = zero;
    let low0 = zero,
      low1 = zero,
      low2 = zero,
      low3 = zero;
    let copy = centroids.copies + (cluster as usize) * bytes;
    let at = tileStart;
    do {
      const top = v128.load(at);
      const low = v128.load(at, 16);
      const pair0 = v128.load32_splat(copy);
      top0 = addDot(top0, top, pair0);
      low0 = addDot(low0, low, pair0);
      const pair1 = v128.load32_splat(copy + bytes);
      top1 = addDot(top1, top, pair1);
      low1 = addDot(low1, low, pair1);
      const pair2 = v128.load32_splat(copy + 2 * bytes);
      top2 = addDot(top2, top, pair2);
      low2 = addDot(low2, low, pair2);
      const pair3 = v128.load32_splat(copy + 3 * bytes);
      top3 = addDot(top3, top, pair3);
      low3 = addDot(low3, low, pair3);
      copy += 4;
      at += TILE_PAIR_BYTES;
    } while (at < tileEnd);
    for (let next = cluster; next < cluster + 4; next++) {
      const number = i32x4.splat(next);
      const norm = v128.load32_splat(centroids.norms + ((next as usize) << 2));
      const scoreTop = scoreOf(norm, top0, number, excludedTop, excluding);
      const scoreLow = scoreOf(norm, low0, number, excludedLow, excluding);
      leaderTop = leaderAfter(leaderTop, firstTop, scoreTop, number);
      leaderLow = leaderAfter(leaderLow, firstLow, scoreLow, number);
      secondTop = secondAfter(secondTop, firstTop, scoreTop);
      secondLow = secondAfter(secondLow, firstLow, scoreLow);
      firstTop = i32x4.min_s(firstTop, scoreTop);
      firstLow = i32x4.min_s(firstLow, scoreLow);
      top0 = top1;
      top1 = top2;
      top2 = top3;
      low0 = low1;
      low1 = low2;
      low2 = low3;
    }
  }
  const certain = recordFour(centroids, index, leaderTop, firstTop, secondTop);
  return certain | (recordFour(centroids, index + 4, leaderLow, firstLow, secondLow) << 4);
}

function settleRow(centroids: Centroids, index: i32, excluded: usize): void {
  const row = int(batchRows, index);
  const count = listAllBut(centroids.k, excluded ? int(excluded, row) : -1);
  filterRow(centroids, row, count);
  setInt(batchLabels, index, int(shortlist, decide(centroids, row, count)));
  setSingle(batchUpper, index, winnerUpper);
  setSingle(batchLower, index, othersLower);
}

/** Fills the batch's labels and bounds. `excluded`, unless 0, has a centroid for each row to pass over. */
export function searchBatch(centroids: Centroids, count: i32, excluded: usize): void {
  for (let index = count; index & 7; index++) setInt(batchRows, index, int(batchRows, count - 1));
  for (let index = 0; index < count; index += 8) {
    transposeFour(centroids.rows, index, tile);
    transposeFour(centroids.rows, index + 4, tile + 16);
    const certain = excluded
      ? searchTile(centroids, index, excluded, true)
      : searchTile(centroids, index, 0, false);
    for (let doubtful = ~certain & 0xff; doubtful; doubtful &= doubtful - 1) {
      if (index + ctz(doubtful) < count) settleRow(centroids, index + ctz(doubtful), excluded);
    }
  }
}
