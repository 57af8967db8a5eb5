// Scores eight rows with the int8 dot product of relaxed SIMD, which does twice the work of the int16 one.
//
// A copy q is written s q̃ + r, and a centroid's c as t c̃ + p, with whole steps s and t. By Cauchy and Schwarz
//
//     q·c = s t q̃·c̃ + r·c + s q̃·p  ≤  s t q̃·c̃ + ‖r‖ ‖c‖ + (‖q‖ + ‖r‖) ‖p‖,
//
// which caps every score. Those that could lead are then worked out in int16. The rest stay too high, and so
// still give lower bounds on distance.
import { WORST_SCORE } from './constants';
import { centroidCopy, dotOf, rowCopy } from './filter';
import {
  four,
  gatherListed,
  int,
  intTotal,
  setFour,
  setInt,
  setSingle,
  swapHalves,
  swapNeighbours,
} from './lanes';
import { leaderAfter } from './ranks';
import { EIGHT_LANES, scoreDistances, storeBlock, transposeFour } from './scores';
import { coarseRows, scores, candidateList, tile } from './scratch';
import { Centroids } from './structs';

/** One operand may only have 7 bits and no sign, so centroids are stored with this added. */
const CENTROID_OFFSET = 64;
/** More than the f32 roundings of a score can add up to. */
const ROUNDING: f32 = 2048;

/** Of the last coarse copy: its step, the length of what it leaves out, and the sum of its values. */
let step: f32 = 0;
let residue: f32 = 0;
let sum: i32 = 0;

function largestValue(copy: usize, bytes: usize): i32 {
  let largest = i16x8.abs(v128.load64_zero(copy + bytes - 8));
  for (let at: usize = 0; at + 16 <= bytes; at += 16)
    largest = i16x8.max_s(largest, i16x8.abs(v128.load(copy + at)));
  largest = i16x8.max_s(largest, swapHalves(largest));
  largest = i16x8.max_s(largest, swapNeighbours(largest));
  return max<i32>(i16x8.extract_lane_s(largest, 0), i16x8.extract_lane_s(largest, 1));
}

/** Rounds a copy to whole steps within ±`limit`, and writes them as bytes with `offset` added. */
function coarsen(copy: usize, bytes: usize, limit: i32, offset: i32, target: usize): void {
  const size = largestValue(copy, bytes) / limit + 1;
  const steps = i16x8.splat(size as i16);
  // Rounded down, so that no value ends up past the limit.
  const reciprocal = i16x8.splat((32767 / size) as i16);
  const offsets = i16x8.splat(offset as i16);
  let squares = i32x4.splat(0);
  let sums = squares;
  for (let at: usize = 0; at < bytes; at += 16) {
    const values = at + 16 <= bytes ? v128.load(copy + at) : v128.load64_zero(copy + at);
    const coarse = i16x8.q15mulr_sat_s(values, reciprocal);
    const rest = i16x8.sub(values, i16x8.mul(coarse, steps));
    squares = i32x4.add(squares, i32x4.dot_i16x8_s(rest, rest));
    sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(coarse));
    const stored = i16x8.add(coarse, offsets);
    v128.store64_lane(target + (at >> 1), i8x16.narrow_i16x8_s(stored, stored), 0);
  }
  step = size as f32;
  residue = sqrt(intTotal(squares) as f32);
  sum = intTotal(sums);
}

/** Writes a centroid's coarse copy, and its four terms: t, ‖c‖, ‖p‖ and where its score starts. */
export function coarsenCentroid(centroids: Centroids, cluster: i32): void {
  const bytes = centroids.copyBytes;
  const target = centroids.coarseCopies + (cluster as usize) * (bytes >> 1);
  coarsen(centroidCopy(centroids, cluster), bytes, CENTROID_OFFSET - 1, CENTROID_OFFSET, target);
  const terms = centroids.coarseTerms;
  setSingle(terms, 4 * cluster, step);
  setSingle(terms, 4 * cluster + 1, sqrt(int(centroids.norms, cluster) as f32));
  setSingle(terms, 4 * cluster + 2, residue);
  setSingle(terms, 4 * cluster + 3, (int(centroids.biases, cluster) as f32) + ROUNDING);
}

/** Fills the tile, and leaves at `coarseRows` eight lanes each of s, ‖r‖, ‖q‖ + ‖r‖ and where the dot starts. */
function coarsenRows(centroids: Centroids, list: usize): void {
  const rows = centroids.rows;
  const bytes = centroids.copyBytes >> 1;
  const copies = coarseRows + 4 * EIGHT_LANES;
  for (let lane = 0; lane < 8; lane++) {
    const row = int(list, lane);
    coarsen(rowCopy(rows, row), rows.copyBytes, 127, 0, copies + (lane as usize) * bytes);
    setSingle(coarseRows, lane, step);
    setSingle(coarseRows, 8 + lane, residue);
    setSingle(coarseRows, 16 + lane, sqrt(int(rows.norms, row) as f32) + residue);
    setInt(coarseRows, 24 + lane, -CENTROID_OFFSET * sum);
  }
  for (let half: usize = 0; half < 2; half++) {
    const first = copies + 4 * half * bytes;
    transposeFour(first, first + bytes, first + 2 * bytes, first + 3 * bytes, bytes, tile + 16 * half);
  }
}

// @inline
function addCoarseDot(total: v128, rows: v128, centroid: v128): v128 {
  return i32x4.relaxed_dot_i8x16_i7x16_add_s(rows, centroid, total);
}

/** Fills `scores` with q̃·c̃, four centroids at a time. */
function multiply(centroids: Centroids): void {
  const bytes = centroids.copyBytes >> 1;
  const tileEnd = tile + (centroids.rows.copyBytes >> 3) * EIGHT_LANES;
  let block = centroids.coarseCopies;
  for (let to = scores, end = to + (centroids.k as usize) * EIGHT_LANES; to < end; to += 4 * EIGHT_LANES) {
    let top0 = four(coarseRows, 24),
      top1 = top0,
      top2 = top0,
      top3 = top0;
    let low0 = four(coarseRows, 28),
      low1 = low0,
      low2 = low0,
      low3 = low0;
    let at = tile;
    let copy = block;
    do {
      const top = v128.load(at);
      const low = v128.load(at, 16);
      const quad0 = v128.load32_splat(copy);
      top0 = addCoarseDot(top0, top, quad0);
      low0 = addCoarseDot(low0, low, quad0);
      const quad1 = v128.load32_splat(copy + bytes);
      top1 = addCoarseDot(top1, top, quad1);
      low1 = addCoarseDot(low1, low, quad1);
      const quad2 = v128.load32_splat(copy + 2 * bytes);
      top2 = addCoarseDot(top2, top, quad2);
      low2 = addCoarseDot(low2, low, quad2);
      const quad3 = v128.load32_splat(copy + 3 * bytes);
      top3 = addCoarseDot(top3, top, quad3);
      low3 = addCoarseDot(low3, low, quad3);
      copy += 4;
      at += EIGHT_LANES;
    } while (at < tileEnd);
    storeBlock(to, top0, low0, top1, low1, top2, low2, top3, low3);
    block += 4 * bytes;
  }
}

// @inline
function exactScore(centroids: Centroids, row: i32, cluster: i32): i32 {
  const dot = dotOf(rowCopy(centroids.rows, row), centroidCopy(centroids, cluster), centroids.copyBytes);
  return intTotal(dot) + int(centroids.biases, cluster);
}

/** Turns four rows' dots into caps on their scores. Gives the score that a contender must reach. */
function capScores(centroids: Centroids, list: usize, lane: i32): v128 {
  const steps = four(coarseRows, lane);
  const residues = four(coarseRows, 8 + lane);
  const reaches = four(coarseRows, 16 + lane);
  const norms = gatherListed(centroids.rows.norms, list, lane);
  const highest = f32x4.convert_i32x4_s(norms);
  let first = i32x4.splat(WORST_SCORE);
  let leader = i32x4.splat(0);
  let at = scores + 4 * lane;
  let terms = centroids.coarseTerms;
  for (let cluster = 0; cluster < centroids.k; cluster++, at += EIGHT_LANES, terms += 16) {
    const dot = f32x4.mul(f32x4.convert_i32x4_s(v128.load(at)), f32x4.mul(steps, v128.load32_splat(terms)));
    const doubt = f32x4.add(
      f32x4.mul(residues, v128.load32_splat(terms, 4)),
      f32x4.mul(reaches, v128.load32_splat(terms, 8)),
    );
    const cap = f32x4.pmin(f32x4.add(f32x4.add(dot, doubt), v128.load32_splat(terms, 12)), highest);
    const score = i32x4.relaxed_trunc_f32x4_s(cap);
    v128.store(at, score);
    leader = leaderAfter(leader, first, score, i32x4.splat(cluster));
    first = i32x4.max_s(first, score);
  }
  for (let padding = centroids.k; padding & 3; padding++, at += EIGHT_LANES)
    v128.store(at, i32x4.splat(WORST_SCORE));
  setFour(candidateList, 0, leader);
  for (let index = 0; index < 4; index++) {
    setInt(candidateList, index, exactScore(centroids, int(list, lane + index), int(candidateList, index)));
  }
  // A score lower by distance × margin is about that margin further away, which keeps it out of doubt.
  const exact = four(candidateList, 0);
  const margin = f32x4.mul(scoreDistances(norms, exact), f32x4.splat(min<f32>(3 * centroids.error, 1000)));
  return i32x4.sub(exact, i32x4.relaxed_trunc_f32x4_s(margin));
}

/** As `scoreEight`, but only the leaders' scores are exact. False if too many could lead for this to pay. */
export function scoreEightCoarsely(centroids: Centroids, list: usize): bool {
  coarsenRows(centroids, list);
  multiply(centroids);
  const top = capScores(centroids, list, 0);
  const low = capScores(centroids, list, 4);
  const k = centroids.k;
  let count = 0;
  let contenders = 0;
  for (let cluster = 0; cluster < k; cluster++) {
    const behindTop = i32x4.bitmask(i32x4.gt_s(top, four(scores, 8 * cluster)));
    const lanes = ~(behindTop | (i32x4.bitmask(i32x4.gt_s(low, four(scores, 8 * cluster + 4))) << 4)) & 0xff;
    setInt(candidateList, count, (cluster << 8) | lanes);
    count += (lanes != 0) as i32;
    contenders += popcnt(lanes);
  }
  if (contenders > 2 * k) return false;
  for (let index = 0; index < count; index++) {
    const cluster = int(candidateList, index) >>> 8;
    for (let lanes = int(candidateList, index) & 0xff; lanes != 0; lanes &= lanes - 1) {
      setInt(scores, 8 * cluster + ctz(lanes), exactScore(centroids, int(list, ctz(lanes)), cluster));
    }
  }
  return true;
}
