// Finds the rows whose label may have changed, from two bounds per row (Hamerly, 2010).
//
// Each cluster's motion is four numbers: its own centroid's drift; the largest drift among its neighbours;
// the distance to the nearest centroid that is not a neighbour; and the distance to the nearest of all.
// A row within u of its centroid is at least D − u from any centroid that is D from that one, so only the
// neighbours' drift need wear down its lower bound; failing that, the largest drift of all does.
// Entry −1, and those of removed clusters, fail every row.
import { WORST_SCORE } from './constants';
import { ROUND_DOWN, ROUND_UP } from './exact';
import { centroidCopy, copyDistances, dotOf, rowCopy } from './filter';
import {
  appendBits,
  firstBits,
  four,
  gather,
  gatherListed,
  highHalves,
  int,
  lowHalves,
  setFour,
  setInt,
  totals,
  zipHigh,
  zipLow,
} from './lanes';
import { listEight } from './nearest-n';
import { scoreDistances, scoreOffered } from './scores';
import { batchRows, scores, useScratch } from './scratch';
import { RunJob } from './structs';

// @inline
function labelOrK(labels: usize, row: i32, k: i32): i32 {
  return min<u32>(int(labels, row), k);
}

// @inline
function motionOf(motions: usize, label: i32): v128 {
  return v128.load(motions + ((label as usize) << 4));
}

/**
 * Loosens the bounds of a range of rows, lists in the batch those that overlap, and gives their number.
 * It works on whole groups of 64 rows, so the arrays are padded to suit.
 */
export function testBounds(job: RunJob, start: i32, end: i32): i32 {
  const motions = job.motions;
  const fastest = f32x4.splat(job.fastestDrift);
  const roundUp = f32x4.splat(ROUND_UP);
  const roundDown = f32x4.splat(ROUND_DOWN);
  let labels = job.labels + ((start as usize) << 2);
  let uppers = job.upper + ((start as usize) << 2);
  let lowers = job.lower + ((start as usize) << 2);
  let count = 0;
  for (let base = start; base < end; base += 64) {
    const stop = labels + 256;
    let safe: u64 = 0;
    do {
      const a = motionOf(motions, load<i32>(labels));
      const b = motionOf(motions, load<i32>(labels, 4));
      const c = motionOf(motions, load<i32>(labels, 8));
      const d = motionOf(motions, load<i32>(labels, 12));
      const ownDrift = lowHalves(zipLow(a, b), zipLow(c, d));
      const neighbourDrift = highHalves(zipLow(a, b), zipLow(c, d));
      const toStrangers = lowHalves(zipHigh(a, b), zipHigh(c, d));
      const toNearest = highHalves(zipHigh(a, b), zipHigh(c, d));
      const upper = f32x4.mul(f32x4.add(v128.load(uppers), ownDrift), roundUp);
      const worn = f32x4.pmin(f32x4.sub(toStrangers, upper), f32x4.sub(v128.load(lowers), neighbourDrift));
      const fallback = f32x4.pmax(f32x4.sub(v128.load(lowers), fastest), f32x4.sub(toNearest, upper));
      const lower = f32x4.mul(f32x4.pmax(worn, fallback), roundDown);
      v128.store(uppers, upper);
      v128.store(lowers, lower);
      safe = (safe >> 4) | ((i32x4.bitmask(f32x4.lt(upper, lower)) as u32 as u64) << 60);
      labels += 16;
      uppers += 16;
      lowers += 16;
    } while (labels < stop);
    count = appendBits(~safe & firstBits(end - base), base, batchRows, count);
  }
  return count;
}

/** Measures each listed row against its own centroid alone, and keeps those whose bounds still overlap. */
export function tighten(job: RunJob, count: i32): i32 {
  const centroids = job.centroids;
  const rows = centroids.rows;
  const list = batchRows;
  const bytes = centroids.copyBytes;
  const error = f32x4.splat(centroids.error);
  const rim = i32x4.splat(rows.rimNorm);
  for (let index = count; index & 3; index++) setInt(list, index, int(list, count - 1));
  let kept = 0;
  for (let index = 0; index < count; index += 4) {
    const a = int(list, index);
    const b = int(list, index + 1);
    const c = int(list, index + 2);
    const d = int(list, index + 3);
    const labelA = labelOrK(job.labels, a, centroids.k);
    const labelB = labelOrK(job.labels, b, centroids.k);
    const labelC = labelOrK(job.labels, c, centroids.k);
    const labelD = labelOrK(job.labels, d, centroids.k);
    const dots = totals(
      dotOf(rowCopy(rows, a), centroidCopy(centroids, labelA), bytes),
      dotOf(rowCopy(rows, b), centroidCopy(centroids, labelB), bytes),
      dotOf(rowCopy(rows, c), centroidCopy(centroids, labelC), bytes),
      dotOf(rowCopy(rows, d), centroidCopy(centroids, labelD), bytes),
    );
    const rowNorms = gather(rows.norms, a, b, c, d);
    const centroidNorms = gather(centroids.norms, labelA, labelB, labelC, labelD);
    const upper = f32x4.add(copyDistances(i32x4.add(rowNorms, centroidNorms), dots), error);
    const inside = i32x4.lt_s(i32x4.max_s(rowNorms, centroidNorms), rim);
    const safe = i32x4.bitmask(v128.and(inside, f32x4.lt(upper, gather(job.lower, a, b, c, d))));
    // A row that is not safe gets both bounds afresh from the search, so this may be wrong for it.
    v128.store32_lane(job.upper + ((a as usize) << 2), upper, 0);
    v128.store32_lane(job.upper + ((b as usize) << 2), upper, 1);
    v128.store32_lane(job.upper + ((c as usize) << 2), upper, 2);
    v128.store32_lane(job.upper + ((d as usize) << 2), upper, 3);
    const unsafe = ~safe & (firstBits(count - index) as i32);
    setInt(list, kept, a);
    kept += unsafe & 1;
    setInt(list, kept, b);
    kept += (unsafe >> 1) & 1;
    setInt(list, kept, c);
    kept += (unsafe >> 2) & 1;
    setInt(list, kept, d);
    kept += (unsafe >> 3) & 1;
  }
  return kept;
}

/** Brings every row's lower bound down to the few centroids that have moved, however far they went. */
export function lowerBounds(job: RunJob, task: i32, thread: i32): void {
  const centroids = job.centroids;
  useScratch(centroids, thread);
  const end = min((task + 1) * job.taskRows, centroids.rows.count);
  for (let start = task * job.taskRows; start < end; start += 8) {
    listEight(0, start, end);
    scoreOffered(centroids, batchRows, job.movedClusters, job.movedClusterCount);
    for (let lane = 0; lane < 8; lane += 4) {
      let best = i32x4.splat(WORST_SCORE);
      for (let entry = 0; entry < job.movedClusterCount; entry++)
        best = i32x4.max_s(best, four(scores, 8 * entry + lane));
      const distances = scoreDistances(gatherListed(centroids.rows.norms, batchRows, lane), best);
      const lower = f32x4.sub(distances, f32x4.splat(centroids.error));
      setFour(job.lower, start + lane, f32x4.pmin(four(job.lower, start + lane), lower));
    }
  }
}
