// A lower bound per row and centroid (Elkan, 2003), for when a distance costs far more than reading a bound.
//
// Where memory is short, a group of a few centroids shares one, as in Yinyang k-means (Ding et al., 2015);
// otherwise each centroid is a group. A bound is 16 bits, and need not hold for the row's own centroid. It is
// stored plus the drift accumulated when it was written, so reading it needs no write.
import { RADIUS, BOUND_STEP, WORST_SCORE } from './constants';
import {
  four,
  gatherListed,
  int,
  setFour,
  setInt,
  swapHalves,
  swapNeighbours,
  zipHigh,
  zipLow,
} from './lanes';
import { EIGHT_LANES, scoreDistances } from './scores';
import { batchLabels, batchRows, scores, candidateList, candidateLower } from './scratch';
import { RebaseJob, RunJob } from './structs';

/** The bound of a group with nothing in it. Keeping bounds to 15 bits lets a sign bit tell which ones fail. */
export const EMPTY = 0x7fff;

/** The least bound among the groups that passed the last scan; over `EMPTY` if none did. */
export let restBound: i32 = 0;

// @inline
export function boundsOf(job: RunJob, row: i32): usize {
  return job.groupBounds + (row as usize) * job.groupBoundBytes;
}

// @inline
function groupCount(job: RunJob): i32 {
  return ((job.centroids.k - 1) >> job.groupShift) + 1;
}

/** A group whose bound is above this holds only centroids that are further than `distance`. */
// @inline
export function boundLimit(distance: f32): i32 {
  return distance < ((EMPTY * BOUND_STEP) as f32) ? ((distance / (BOUND_STEP as f32)) as i32) : EMPTY;
}

/** How far eight bounds are above the floor; negative for those that fail. */
// @inline
function margins(rowBounds: usize, drifts: usize, floor: v128): v128 {
  return i16x8.sub(i16x8.sub_sat_u(v128.load(rowBounds), v128.load(drifts)), floor);
}

/** The room that one row's bits take in `failedGroups`. */
// @inline
export function failureBytes(job: RunJob): usize {
  return (job.groupBoundBytes >> 4) + 4;
}

/** Sets a bit at `failed` for each group whose bound is at or under `limit`, and gives their number. */
// @inline
export function scanBounds(job: RunJob, rowBounds: usize, limit: i32, failed: usize): i32 {
  const count = groupCount(job);
  const floor = i16x8.splat((limit + 1) as i16);
  let rest = i16x8.splat(-1);
  let failures = 0;
  let at = rowBounds;
  let drifts = job.groupDrifts;
  let word = failed;
  let bits = 0;
  const end = rowBounds + ((count as usize) << 1);
  do {
    const a = margins(at, drifts, floor);
    const b = margins(at + 16, drifts + 16, floor);
    const c = margins(at + 32, drifts + 32, floor);
    const d = margins(at + 48, drifts + 48, floor);
    // Unsigned, the margins that fail are the largest.
    rest = i16x8.min_u(rest, i16x8.min_u(i16x8.min_u(a, b), i16x8.min_u(c, d)));
    bits = i8x16.bitmask(i8x16.narrow_i16x8_s(a, b)) | (i8x16.bitmask(i8x16.narrow_i16x8_s(c, d)) << 16);
    store<i32>(word, bits);
    failures += popcnt(bits);
    at += 64;
    drifts += 64;
    word += 4;
  } while (at < end);
  // Groups past the last have full drift, so they all failed.
  const unused = -count & 31;
  store<u64>(word - 4, ((bits << unused) >>> unused) as u32 as u64);
  rest = i16x8.min_u(rest, swapHalves(rest));
  rest = i16x8.min_u(rest, swapNeighbours(rest));
  restBound = min<i32>(i16x8.extract_lane_u(rest, 0), i16x8.extract_lane_u(rest, 1)) + limit + 1;
  return failures - unused;
}

// @inline
export function setBound(job: RunJob, rowBounds: usize, group: i32, bound: i32): void {
  const at = (group as usize) << 1;
  store<u16>(rowBounds + at, bound + (load<u16>(job.groupDrifts + at) as i32));
}

/** With a centroid to each group. Writing four entries whether or not there are as many saves most branches. */
// @inline
function listFailedCentroids(job: RunJob, failed: usize, own: i32, listed: i32): i32 {
  const k = job.centroids.k;
  let at = candidateList + ((listed as usize) << 2);
  for (let base = 0, word = failed; base < k; base += 64, word += 8) {
    const ownBit = ((((own - base) as u32) < 64) as u64) << (own as u64);
    let bits = ((load<u32>(word) as u64) | ((load<u32>(word, 4) as u64) << 32)) & ~ownBit;
    const end = at + ((popcnt(bits) as usize) << 2);
    do {
      store<i32>(at, base + (ctz(bits) as i32));
      bits &= bits - 1;
      store<i32>(at, base + (ctz(bits) as i32), 4);
      bits &= bits - 1;
      store<i32>(at, base + (ctz(bits) as i32), 8);
      bits &= bits - 1;
      store<i32>(at, base + (ctz(bits) as i32), 12);
      bits &= bits - 1;
      at += 16;
    } while (at < end);
    at = end;
  }
  return ((at - candidateList) >> 2) as i32;
}

/** With several centroids to each group. The groups are emptied, for `storeGroupBounds` to lower again. */
function listFailedGroups(job: RunJob, rowBounds: usize, failed: usize, own: i32, listed: i32): i32 {
  const shift = job.groupShift;
  let count = listed;
  for (let base = 0; base < groupCount(job); base += 32) {
    for (let bits = int(failed, base >> 5); bits != 0; bits &= bits - 1) {
      const group = base + ctz(bits);
      setBound(job, rowBounds, group, EMPTY);
      for (
        let cluster = group << shift, end = min((group + 1) << shift, job.centroids.k);
        cluster < end;
        cluster++
      ) {
        setInt(candidateList, count, cluster);
        count += (cluster != own) as i32;
      }
    }
  }
  return count;
}

/** Appends the centroids of the groups that failed, but for `own`, to the candidates. Gives their new length. */
// @inline
export function listFailed(job: RunJob, rowBounds: usize, failed: usize, own: i32, listed: i32): i32 {
  return job.groupShift
    ? listFailedGroups(job, rowBounds, failed, own, listed)
    : listFailedCentroids(job, failed, own, listed);
}

/** Rounding x − ½ to the nearest never exceeds x, and adding 2^23 leaves that in the low bits. */
// @inline
function toBounds(distances: v128): v128 {
  const rounder = f32x4.splat(8388608);
  const steps = f32x4.sub(f32x4.mul(distances, f32x4.splat(1 / (BOUND_STEP as f32))), f32x4.splat(0.5));
  const clamped = f32x4.pmin(f32x4.pmax(steps, f32x4.splat(0)), f32x4.splat(RADIUS as f32));
  return i32x4.sub(f32x4.add(clamped, rounder), rounder);
}

/** With a centroid to each group: writes the bounds of four. Padding goes to a group that is not in use. */
// @inline
export function storeFourBounds(job: RunJob, rowBounds: usize, lower: v128, list: usize): void {
  const bounds = toBounds(lower);
  setBound(job, rowBounds, int(list, 0), i32x4.extract_lane(bounds, 0));
  setBound(job, rowBounds, int(list, 1), i32x4.extract_lane(bounds, 1));
  setBound(job, rowBounds, int(list, 2), i32x4.extract_lane(bounds, 2));
  setBound(job, rowBounds, int(list, 3), i32x4.extract_lane(bounds, 3));
}

/** With several: lowers their groups' bounds to the candidates', but for the one at `ownPlace`. It uses them up. */
export function storeGroupBounds(job: RunJob, rowBounds: usize, count: i32, ownPlace: i32): void {
  const list = candidateList;
  const bounds = candidateLower;
  const drifts = job.groupDrifts;
  const shift = job.groupShift;
  for (let index = 0; index < count; index += 4) setFour(bounds, index, toBounds(four(bounds, index)));
  if (ownPlace >= 0) setInt(bounds, ownPlace, EMPTY);
  for (let index = 0; index < count; index++) {
    const at = ((int(list, index) >> shift) as usize) << 1;
    store<u16>(
      rowBounds + at,
      min<i32>(load<u16>(rowBounds + at), int(bounds, index) + (load<u16>(drifts + at) as i32)),
    );
  }
}

/** Keeps, in place, only the best score of each group's centroids. */
function mergeScores(job: RunJob): void {
  const shift = job.groupShift;
  for (let cluster = 1; cluster < job.centroids.k; cluster++) {
    const from = scores + (cluster as usize) * EIGHT_LANES;
    const to = scores + ((cluster >> shift) as usize) * EIGHT_LANES;
    const kept = cluster & ((1 << shift) - 1) ? to : from;
    v128.store(to, i32x4.max_s(v128.load(kept), v128.load(from)));
    v128.store(to, i32x4.max_s(v128.load(kept, 16), v128.load(from, 16)), 16);
  }
}

/** Writes every bound of four rows, from the half of `scores` at `start`. */
function storeFourRows(job: RunJob, index: i32, start: usize): void {
  const norms = gatherListed(job.centroids.rows.norms, batchRows, index);
  const error = f32x4.splat(job.centroids.error);
  const rowA = boundsOf(job, int(batchRows, index));
  const rowB = boundsOf(job, int(batchRows, index + 1));
  const rowC = boundsOf(job, int(batchRows, index + 2));
  const rowD = boundsOf(job, int(batchRows, index + 3));
  const drifts = job.groupDrifts;
  const end = (groupCount(job) as usize) << 1;
  for (let at: usize = 0, from = start; at < end; at += 8, from += 4 * EIGHT_LANES) {
    const a = toBounds(f32x4.sub(scoreDistances(norms, v128.load(from)), error));
    const b = toBounds(f32x4.sub(scoreDistances(norms, v128.load(from, 32)), error));
    const c = toBounds(f32x4.sub(scoreDistances(norms, v128.load(from, 64)), error));
    const d = toBounds(f32x4.sub(scoreDistances(norms, v128.load(from, 96)), error));
    const ab = v128.or(a, i32x4.shl(b, 16));
    const cd = v128.or(c, i32x4.shl(d, 16));
    const drift = v128.load64_splat(drifts + at);
    const top = i16x8.add(zipLow(ab, cd), drift);
    const low = i16x8.add(zipHigh(ab, cd), drift);
    v128.store64_lane(rowA + at, top, 0);
    v128.store64_lane(rowB + at, top, 1);
    v128.store64_lane(rowC + at, low, 0);
    v128.store64_lane(rowD + at, low, 1);
  }
}

/** Writes every bound of the eight rows that were just searched, of which the batch has `count`. */
export function storeScores(job: RunJob, index: i32, count: i32): void {
  for (let lane = 0; lane < 8; lane++) {
    setInt(scores, 8 * int(batchLabels, min(index + lane, count - 1)) + lane, WORST_SCORE);
  }
  if (job.groupShift) mergeScores(job);
  storeFourRows(job, index, scores);
  storeFourRows(job, index + 4, scores + 16);
}

/** Takes the accumulated drift out of a range of every row's bounds, so that it can start again from zero. */
export function rebaseBounds(job: RebaseJob, task: i32): void {
  const end = min((task + 1) * job.taskRows, job.count);
  for (let row = task * job.taskRows; row < end; row++) {
    const rowBounds = job.groupBounds + (row as usize) * job.groupBoundBytes;
    for (let at = job.startBytes; at < job.endBytes; at += 16) {
      v128.store(rowBounds + at, i16x8.sub_sat_u(v128.load(rowBounds + at), v128.load(job.groupDrifts + at)));
    }
  }
}
