// With up to four columns, a row's nearest centroid is nearly always one of the few next to its own.
//
// Each cluster has a panel of those, its own first. A row within u of its centroid is at least D − u from every
// centroid outside the panel, where D is the gap to the nearest of them. A winner nearer than that is the answer.
import { PANEL_BLOCK_BYTES, WORST_SCORE } from './constants';
import { FAR, ROUND_DOWN } from './exact';
import { addDot, centroidCopy, rowCopy } from './filter';
import {
  firstBits,
  four,
  gather,
  highHalves,
  int,
  lowHalves,
  setFour,
  setInt,
  setSingle,
  single,
  zipHigh,
  zipLow,
} from './lanes';
import { bestOfFour, leaderAfter, placeOfBest, secondAfter, secondOfFour } from './ranks';
import { scoreDistances } from './scores';
import {
  batchLabels,
  batchLower,
  batchRows,
  batchUpper,
  deferredRows,
  candidateList,
  candidateLower,
} from './scratch';
import { RunJob } from './structs';

// A block holds four centroids, as four vectors.
const LEFT_PAIRS = 0;
const RIGHT_PAIRS = 16;
const BIASES = 32;
const CLUSTERS = 48;

// @inline
function panelOf(job: RunJob, cluster: i32): usize {
  return job.panels + (cluster as usize) * job.panelBytes;
}

/** Lists the `count` centroids with the least gaps in `candidateList`, in order, with their gaps in `batchLower`. */
function listNearest(k: i32, count: i32): void {
  const gaps = candidateLower;
  const kept = batchLower;
  for (let place = 0; place < count; place += 4) setFour(kept, place, f32x4.splat(Infinity));
  for (let start = 0; start < k; start += 4) {
    const nearer = f32x4.lt(four(gaps, start), f32x4.splat(single(kept, count - 1)));
    for (let bits = i32x4.bitmask(nearer); bits != 0; bits &= bits - 1) {
      const cluster = start + ctz(bits);
      const gap = single(gaps, cluster);
      let place = count;
      for (; place > 0 && single(kept, place - 1) > gap; place--) {
        setSingle(kept, place, single(kept, place - 1));
        setInt(candidateList, place, int(candidateList, place - 1));
      }
      setSingle(kept, place, gap);
      setInt(candidateList, place, cluster);
    }
  }
}

/** Fills a cluster's panel, given its gaps to the others in `candidateLower`. There are more than a panel holds. */
export function buildPanel(job: RunJob, cluster: i32): void {
  const centroids = job.centroids;
  const size = ((job.panelBytes as i32) / PANEL_BLOCK_BYTES) << 2;
  listNearest(centroids.k, size);
  let gap = min(single(batchLower, size - 1), FAR);
  for (let place = 0; place < size; place++) {
    const member = place == 0 ? cluster : int(candidateList, place - 1);
    const at = panelOf(job, cluster) + (place >> 2) * PANEL_BLOCK_BYTES + 4 * (place & 3);
    store<i32>(at, int(centroidCopy(centroids, member), 0), LEFT_PAIRS);
    store<i32>(at, int(centroidCopy(centroids, member), 1), RIGHT_PAIRS);
    store<i32>(at, int(centroids.biases, member), BIASES);
    store<i32>(at, member, CLUSTERS);
    // A copy at the rim gives no upper bound, so its panel can prove nothing.
    if (int(centroids.norms, member) >= centroids.rows.rimNorm) gap = 0;
  }
  setSingle(job.panelGaps, cluster, gap);
}

// @inline
function blockScores(block: usize, copy: usize): v128 {
  const left = addDot(v128.load(block, BIASES), v128.load(block, LEFT_PAIRS), v128.load32_splat(copy));
  return addDot(left, v128.load(block, RIGHT_PAIRS), v128.load32_splat(copy, 4));
}

/** Adds a row to the batch if its result is `certain`, and to the deferred rows if not. Gives the new `kept`. */
// @inline
function keepOrDefer(
  index: i32,
  kept: i32,
  row: i32,
  cluster: usize,
  upper: f32,
  lower: f32,
  certain: i32,
): i32 {
  setInt(deferredRows, index - kept, row);
  setInt(batchRows, kept, row);
  setInt(batchLabels, kept, load<i32>(cluster, CLUSTERS));
  setSingle(batchUpper, kept, upper);
  setSingle(batchLower, kept, lower);
  return kept + (certain & 1);
}

/** Searches four rows at a time, one to a lane. Those that it settles move to the front; gives their number. */
export function searchPanels(job: RunJob, count: i32): i32 {
  const rows = job.centroids.rows;
  const k = job.centroids.k;
  const error = f32x4.splat(job.centroids.error);
  const one = i32x4.splat(1);
  if (count > 0) setFour(batchRows, count, i32x4.splat(int(batchRows, count - 1)));
  let kept = 0;
  for (let index = 0; index < count; index += 4) {
    const a = int(batchRows, index);
    const b = int(batchRows, index + 1);
    const c = int(batchRows, index + 2);
    const d = int(batchRows, index + 3);
    // Panel k, for rows with no label below k, has no gap.
    const labelA = min<u32>(int(job.labels, a), k);
    const labelB = min<u32>(int(job.labels, b), k);
    const labelC = min<u32>(int(job.labels, c), k);
    const labelD = min<u32>(int(job.labels, d), k);
    let own = i32x4.splat(WORST_SCORE);
    let first = own;
    let second = own;
    let leader = i32x4.splat(0);
    let at: usize = 0;
    do {
      const scoresA = blockScores(panelOf(job, labelA) + at, rowCopy(rows, a));
      const scoresB = blockScores(panelOf(job, labelB) + at, rowCopy(rows, b));
      const scoresC = blockScores(panelOf(job, labelC) + at, rowCopy(rows, c));
      const scoresD = blockScores(panelOf(job, labelD) + at, rowCopy(rows, d));
      const score0 = lowHalves(zipLow(scoresA, scoresB), zipLow(scoresC, scoresD));
      const score1 = highHalves(zipLow(scoresA, scoresB), zipLow(scoresC, scoresD));
      const score2 = lowHalves(zipHigh(scoresA, scoresB), zipHigh(scoresC, scoresD));
      const score3 = highHalves(zipHigh(scoresA, scoresB), zipHigh(scoresC, scoresD));
      if (at == 0) own = score0;
      const best = bestOfFour(score0, score1, score2, score3);
      // The leader is kept as its offset in the panel.
      const offset = i32x4.add(
        i32x4.splat(at as i32),
        i32x4.shl(placeOfBest(best, score0, score1, score2), 2),
      );
      leader = leaderAfter(leader, first, best, offset);
      second = secondAfter(secondOfFour(second, score0, score1, score2, score3), first, best);
      first = i32x4.max_s(first, best);
      at += PANEL_BLOCK_BYTES;
    } while (at < job.panelBytes);

    const norms = gather(rows.norms, a, b, c, d);
    const upper = f32x4.add(scoreDistances(i32x4.add(norms, one), first), error);
    const toOwn = f32x4.add(scoreDistances(i32x4.add(norms, one), own), error);
    const outside = f32x4.mul(
      f32x4.sub(gather(job.panelGaps, labelA, labelB, labelC, labelD), toOwn),
      f32x4.splat(ROUND_DOWN),
    );
    const lower = f32x4.pmin(f32x4.sub(scoreDistances(norms, second), error), outside);
    const inside = i32x4.lt_s(norms, i32x4.splat(rows.rimNorm));
    const certain =
      i32x4.bitmask(v128.and(inside, f32x4.lt(upper, lower))) & (firstBits(count - index) as i32);
    kept = keepOrDefer(
      index,
      kept,
      a,
      panelOf(job, labelA) + i32x4.extract_lane(leader, 0),
      f32x4.extract_lane(upper, 0),
      f32x4.extract_lane(lower, 0),
      certain,
    );
    kept = keepOrDefer(
      index + 1,
      kept,
      b,
      panelOf(job, labelB) + i32x4.extract_lane(leader, 1),
      f32x4.extract_lane(upper, 1),
      f32x4.extract_lane(lower, 1),
      certain >> 1,
    );
    kept = keepOrDefer(
      index + 2,
      kept,
      c,
      panelOf(job, labelC) + i32x4.extract_lane(leader, 2),
      f32x4.extract_lane(upper, 2),
      f32x4.extract_lane(lower, 2),
      certain >> 2,
    );
    kept = keepOrDefer(
      index + 3,
      kept,
      d,
      panelOf(job, labelD) + i32x4.extract_lane(leader, 3),
      f32x4.extract_lane(upper, 3),
      f32x4.extract_lane(lower, 3),
      certain >> 3,
    );
  }
  return kept;
}
