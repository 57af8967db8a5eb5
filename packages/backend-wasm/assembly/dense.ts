// Searches all centroids for a batch of rows, eight rows at a time.
import { scoreEightCoarsely } from './coarse';
import { WORST_SCORE } from './constants';
import { othersLower, settle, winnerUpper } from './decide';
import { listAll } from './filter';
import { gather, gatherListed, int, setFour, setInt, setSingle } from './lanes';
import { bestOfFour, leaderAfter, placeOfBest, secondAfter, secondOfFour } from './ranks';
import { EIGHT_LANES, scoreDistances, scoreEight } from './scores';
import {
  batchLabels,
  batchLower,
  batchRows,
  batchUpper,
  deferredRows,
  scores,
  candidateLower,
} from './scratch';
import { Centroids } from './structs';

/** Centroids are ranked in blocks of four, and only the leading block is looked into. */
const BLOCK_BYTES: usize = 128;

// @inline
function bestOfBlock(at: usize): v128 {
  return bestOfFour(v128.load(at), v128.load(at, 32), v128.load(at, 64), v128.load(at, 96));
}

/** One score from each of four blocks. */
// @inline
function scoresAt(a: usize, b: usize, c: usize, d: usize, offset: usize): v128 {
  const top = v128.load32_lane(b + offset, v128.load32_zero(a + offset), 1);
  return v128.load32_lane(d + offset, v128.load32_lane(c + offset, top, 2), 3);
}

/**
 * Records the results of four rows, whose scores start at `lanes`, given each one's leading block and the best
 * score outside it. Gives a bit for each row whose leader is certain.
 */
// @inline
function recordFour(
  centroids: Centroids,
  index: i32,
  lanes: usize,
  block: v128,
  first: v128,
  outside: v128,
): i32 {
  const a = lanes + (i32x4.extract_lane(block, 0) as usize) * EIGHT_LANES;
  const b = lanes + (i32x4.extract_lane(block, 1) as usize) * EIGHT_LANES + 4;
  const c = lanes + (i32x4.extract_lane(block, 2) as usize) * EIGHT_LANES + 8;
  const d = lanes + (i32x4.extract_lane(block, 3) as usize) * EIGHT_LANES + 12;
  const score0 = scoresAt(a, b, c, d, 0);
  const score1 = scoresAt(a, b, c, d, 32);
  const score2 = scoresAt(a, b, c, d, 64);
  const score3 = scoresAt(a, b, c, d, 96);
  const second = secondOfFour(outside, score0, score1, score2, score3);

  const norms = gatherListed(centroids.rows.norms, batchRows, index);
  const error = f32x4.splat(centroids.error);
  const upper = f32x4.add(scoreDistances(i32x4.add(norms, i32x4.splat(1)), first), error);
  const lower = f32x4.sub(scoreDistances(norms, second), error);
  setFour(batchLabels, index, i32x4.add(block, placeOfBest(first, score0, score1, score2)));
  setFour(batchUpper, index, upper);
  setFour(batchLower, index, lower);
  const longest = centroids.anyAtRim
    ? i32x4.max_s(norms, gatherListed(centroids.norms, batchLabels, index))
    : norms;
  const inside = i32x4.lt_s(longest, i32x4.splat(centroids.rows.rimNorm));
  return i32x4.bitmask(v128.and(f32x4.lt(upper, lower), inside));
}

/** Finds each row's two highest scores. Gives a bit for each row whose leader is certain. */
// @inline
function rankScores(centroids: Centroids, index: i32): i32 {
  const step = i32x4.splat(4);
  let firstTop = i32x4.splat(WORST_SCORE);
  let secondTop = firstTop;
  let firstLow = firstTop;
  let secondLow = firstTop;
  let block = i32x4.splat(0);
  let leaderTop = block;
  let leaderLow = block;
  let at = scores;
  const end = at + (centroids.k as usize) * EIGHT_LANES;
  do {
    const top = bestOfBlock(at);
    const low = bestOfBlock(at + 16);
    leaderTop = leaderAfter(leaderTop, firstTop, top, block);
    leaderLow = leaderAfter(leaderLow, firstLow, low, block);
    secondTop = secondAfter(secondTop, firstTop, top);
    secondLow = secondAfter(secondLow, firstLow, low);
    firstTop = i32x4.max_s(firstTop, top);
    firstLow = i32x4.max_s(firstLow, low);
    block = i32x4.add(block, step);
    at += BLOCK_BYTES;
  } while (at < end);
  const certain = recordFour(centroids, index, scores, leaderTop, firstTop, secondTop);
  return certain | (recordFour(centroids, index + 4, scores + 16, leaderLow, firstLow, secondLow) << 4);
}

function settleRow(centroids: Centroids, index: i32, lane: i32, excluded: usize): void {
  const row = int(batchRows, index);
  const k = centroids.k;
  const norm = i32x4.splat(int(centroids.rows.norms, row));
  const error = f32x4.splat(centroids.error);
  for (let cluster = 0; cluster < k; cluster += 4) {
    const column = gather(scores + 4 * lane + cluster * (EIGHT_LANES as i32), 0, 8, 16, 24);
    setFour(candidateLower, cluster, f32x4.sub(scoreDistances(norm, column), error));
  }
  listAll(k);
  const skipped = excluded ? int(excluded, row) : -1;
  // NaN fails every comparison, so `settle` passes over it.
  if (excluded) setSingle(candidateLower, skipped, NaN);
  const leader = int(batchLabels, index);
  setInt(batchLabels, index, settle(centroids, row, k, leader == skipped ? (leader + 1) % k : leader));
  setSingle(batchUpper, index, winnerUpper);
  setSingle(batchLower, index, othersLower);
}

/** Fills in the batch from `index`, for up to eight of its `count` rows, and leaves their `scores` behind. */
export function searchEight(centroids: Centroids, index: i32, count: i32, excluded: usize): void {
  for (let padding = count; padding < index + 8; padding++)
    setInt(batchRows, padding, int(batchRows, count - 1));
  const list = batchRows + 4 * index;
  if (!centroids.coarseCopies || excluded || !scoreEightCoarsely(centroids, list))
    scoreEight(centroids, list);
  if (excluded) {
    for (let lane = 0; lane < 8; lane++)
      setInt(scores, 8 * int(excluded, int(batchRows, index + lane)) + lane, WORST_SCORE);
  }
  for (let doubtful = ~rankScores(centroids, index) & 0xff; doubtful; doubtful &= doubtful - 1) {
    const lane = ctz(doubtful);
    if (index + lane < count) settleRow(centroids, index + lane, lane, excluded);
  }
}

/** Puts the deferred rows back in the batch, after the `kept`. */
export function restoreDeferred(kept: i32, count: i32): void {
  for (let index = kept; index < count; index++) setInt(batchRows, index, int(deferredRows, index - kept));
}

/** Fills the batch's labels and bounds. `excluded`, unless 0, has a centroid for each row to pass over. */
export function searchBatch(centroids: Centroids, count: i32, excluded: usize): void {
  for (let index = 0; index < count; index += 8) searchEight(centroids, index, count, excluded);
}
