// Searches all centroids for a batch of rows, eight rows at a time.
import { WORST_SCORE } from './constants';
import { othersLower, settle, winnerUpper } from './decide';
import { listAll } from './filter';
import { gather, gatherListed, int, setFour, setInt, setSingle } from './lanes';
import { EIGHT_LANES, scoreDistances, scoreEight } from './scores';
import { batchLabels, batchLower, batchRows, batchUpper, scores, shortlistLower } from './scratch';
import { Centroids } from './structs';

/** Records four rows' results, and gives a bit for each that is certain. */
// @inline
function recordFour(centroids: Centroids, index: i32, leader: v128, first: v128, second: v128): i32 {
  const norms = gatherListed(centroids.rows.norms, batchRows, index);
  const error = f32x4.splat(centroids.error);
  const upper = f32x4.add(scoreDistances(i32x4.add(norms, i32x4.splat(1)), first), error);
  const lower = f32x4.sub(scoreDistances(norms, second), error);
  setFour(batchLabels, index, leader);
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
  const one = i32x4.splat(1);
  let firstTop = i32x4.splat(WORST_SCORE);
  let secondTop = firstTop;
  let firstLow = firstTop;
  let secondLow = firstTop;
  let cluster = i32x4.splat(0);
  let leaderTop = cluster;
  let leaderLow = cluster;
  let at = scores;
  const end = at + (centroids.k as usize) * EIGHT_LANES;
  do {
    const top = v128.load(at);
    const low = v128.load(at, 16);
    // Clusters come in ascending order, so the latest to lead has the highest number.
    leaderTop = i32x4.max_s(leaderTop, v128.and(i32x4.gt_s(top, firstTop), cluster));
    leaderLow = i32x4.max_s(leaderLow, v128.and(i32x4.gt_s(low, firstLow), cluster));
    secondTop = i32x4.max_s(secondTop, i32x4.min_s(firstTop, top));
    secondLow = i32x4.max_s(secondLow, i32x4.min_s(firstLow, low));
    firstTop = i32x4.max_s(firstTop, top);
    firstLow = i32x4.max_s(firstLow, low);
    cluster = i32x4.add(cluster, one);
    at += EIGHT_LANES;
  } while (at < end);
  const certain = recordFour(centroids, index, leaderTop, firstTop, secondTop);
  return certain | (recordFour(centroids, index + 4, leaderLow, firstLow, secondLow) << 4);
}

function settleRow(centroids: Centroids, index: i32, lane: i32, excluded: usize): void {
  const row = int(batchRows, index);
  const k = centroids.k;
  const norm = i32x4.splat(int(centroids.rows.norms, row));
  const error = f32x4.splat(centroids.error);
  for (let cluster = 0; cluster < k; cluster += 4) {
    const column = gather(scores + 4 * lane + cluster * (EIGHT_LANES as i32), 0, 8, 16, 24);
    setFour(shortlistLower, cluster, f32x4.sub(scoreDistances(norm, column), error));
  }
  listAll(k);
  const skipped = excluded ? int(excluded, row) : -1;
  // NaN fails every comparison, so `settle` passes over it.
  if (excluded) setSingle(shortlistLower, skipped, NaN);
  const leader = int(batchLabels, index);
  setInt(batchLabels, index, settle(centroids, row, k, leader == skipped ? (leader + 1) % k : leader));
  setSingle(batchUpper, index, winnerUpper);
  setSingle(batchLower, index, othersLower);
}

/** Fills in the batch from `index`, for up to eight of its `count` rows, and leaves their `scores` behind. */
export function searchEight(centroids: Centroids, index: i32, count: i32, excluded: usize): void {
  for (let padding = count; padding < index + 8; padding++)
    setInt(batchRows, padding, int(batchRows, count - 1));
  scoreEight(centroids, batchRows + 4 * index);
  if (excluded) {
    for (let lane = 0; lane < 8; lane++)
      setInt(scores, 8 * int(excluded, int(batchRows, index + lane)) + lane, WORST_SCORE);
  }
  for (let doubtful = ~rankScores(centroids, index) & 0xff; doubtful; doubtful &= doubtful - 1) {
    const lane = ctz(doubtful);
    if (index + lane < count) settleRow(centroids, index + lane, lane, excluded);
  }
}

/** Fills the batch's labels and bounds. `excluded`, unless 0, has a centroid for each row to pass over. */
export function searchBatch(centroids: Centroids, count: i32, excluded: usize): void {
  for (let index = 0; index < count; index += 8) searchEight(centroids, index, count, excluded);
}
