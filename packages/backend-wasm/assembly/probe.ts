// Tries out seeding candidates: the triangle inequality and then the filter rule rows out, and float64
// measures what is left.
import { BATCH_ROWS, RADIUS, RESULT_BYTES, TASK_CLUSTERS } from './constants';
import { centroidValues, exactSquare, snap, squareBetween, valueBytes, valuesOf, weightOf } from './exact';
import { boundGaps } from './filter';
import {
  appendBits,
  double,
  firstBits,
  gatherListed,
  gatherScaled,
  int,
  pairAt,
  setDouble,
  setInt,
  single,
} from './lanes';
import { isScattered, prefetchRows, prefetchValues } from './prefetch';
import { EIGHT_LANES, scoreEight } from './scores';
import { batchLabels, batchRows, deferredRows, scores, candidateLower, useScratch } from './scratch';
import { ProbeJob } from './structs';

/** A candidate over twice as far from a centre as one of its rows is cannot be nearer to that row. */
export function surveyOwners(job: ProbeJob, task: i32, thread: i32): void {
  const candidates = job.candidates;
  const centers = job.centers;
  useScratch(candidates, thread);
  const end = min((task + 1) * TASK_CLUSTERS, centers.k);
  for (let center = task * TASK_CLUSTERS; center < end; center++) {
    boundGaps(candidates, centers, center);
    let nearest: f32 = Infinity;
    for (let index = 0; index < candidates.k; index++) nearest = min(nearest, single(candidateLower, index));
    const half = (max<f32>(nearest, 0) as f64) / (2 * candidates.rows.scale);
    setDouble(job.safeSquares, center, half * half);
  }
}

// @inline
function saving(job: ProbeJob, row: i32, square: f64): f64 {
  const weight = weightOf(job.candidates.rows, row);
  return snap(weight * double(job.squares, row), job.ceiling) - snap(weight * square, job.ceiling);
}

function listRowsInReach(job: ProbeJob, start: i32, end: i32): i32 {
  const squares = job.squares;
  const owners = job.owners;
  const safeSquares = job.safeSquares;
  let count = 0;
  for (let base = start; base < end; base += 64) {
    let bits: u64 = 0;
    for (let row = base, stop = min(base + 64, end); row < stop; row += 4) {
      const top = pairAt(safeSquares, int(owners, row), int(owners, row + 1));
      const low = pairAt(safeSquares, int(owners, row + 2), int(owners, row + 3));
      const at = squares + ((row as usize) << 3);
      const inReach = v128.shuffle<i32>(
        f64x2.gt(v128.load(at), top),
        f64x2.gt(v128.load(at, 16), low),
        0,
        2,
        4,
        6,
      );
      bits |= (i32x4.bitmask(inReach) as u64) << ((row - base) as u64);
    }
    count = appendBits(bits & firstBits(end - base), base, batchRows, count);
  }
  for (let row = start; row < end; row += 8) v128.store(job.winners + ((row as usize) << 1), i32x4.splat(0));
  return count;
}

/** The least score with which a centroid could be as near to each of four listed rows as its owner is. */
// @inline
function scoresToBeat(job: ProbeJob, index: i32): v128 {
  const rows = job.candidates.rows;
  const list = batchRows;
  const scaled = gatherScaled(
    job.squares,
    rows.scale * rows.scale,
    int(list, index),
    int(list, index + 1),
    int(list, index + 2),
    int(list, index + 3),
  );
  // The extra unit covers the roundings here, and the cap is the furthest that two copies can be.
  const reach = f32x4.add(f32x4.sqrt(scaled), f32x4.splat(job.candidates.error + 1));
  const capped = f32x4.pmin(reach, f32x4.splat(2 * (RADIUS as f32)));
  const halfSquare = i32x4.trunc_sat_f32x4_s(f32x4.mul(capped, f32x4.mul(capped, f32x4.splat(0.5))));
  return i32x4.sub(
    i32x4.shr_s(gatherListed(rows.norms, list, index), 1),
    i32x4.add(halfSquare, i32x4.splat(1)),
  );
}

/**
 * For up to 64 listed rows, writes to `batchLabels` a 64-bit mask per candidate of the rows that it may be
 * nearer to. Gives the union of the masks.
 */
function filterWindow(job: ProbeJob, start: i32, count: i32): u64 {
  const candidates = job.candidates;
  const masks = batchLabels;
  for (let index = 0; index < count; index += 8) {
    scoreEight(candidates, batchRows + 4 * (start + index));
    const top = scoresToBeat(job, start + index);
    const low = scoresToBeat(job, start + index + 4);
    let to = masks + (index >> 3);
    for (
      let at = scores, end = at + (candidates.k as usize) * EIGHT_LANES;
      at < end;
      at += EIGHT_LANES, to += 8
    ) {
      store<u8>(
        to,
        i32x4.bitmask(i32x4.gt_s(v128.load(at), top)) |
          (i32x4.bitmask(i32x4.gt_s(v128.load(at, 16), low)) << 4),
      );
    }
  }
  let any: u64 = 0;
  for (let candidate = 0; candidate < candidates.k; candidate++) any |= load<u64>(masks + 8 * candidate);
  return any & firstBits(count);
}

/** Gives a candidate's gain over the listed rows that `mask` picks out, and marks the ones that it wins. */
function measureCandidate<T>(job: ProbeJob, candidate: i32, list: usize, mask: u64): f64 {
  const rows = job.candidates.rows;
  const values = centroidValues(job.candidates, candidate);
  let gain: f64 = 0;
  for (let rest = mask; rest != 0; rest &= rest - 1) {
    const row = int(list, ctz(rest) as i32);
    const square = squareBetween<T>(valuesOf<T>(rows, row), values, rows.cols);
    if (square >= double(job.squares, row)) continue;
    gain += saving(job, row, square);
    const winners = job.winners + ((row as usize) << 1);
    store<u16>(winners, (load<u16>(winners) as i32) | (1 << candidate));
  }
  return gain;
}

function probeWindow(job: ProbeJob, start: i32, count: i32, gains: usize): void {
  const rows = job.candidates.rows;
  const list = batchRows + 4 * start;
  const any = filterWindow(job, start, count);
  if (any == 0) return;
  let listed = 0;
  for (let rest = any; rest != 0; rest &= rest - 1)
    setInt(deferredRows, listed++, int(list, ctz(rest) as i32));
  if (isScattered(listed, int(list, count - 1) - int(list, 0)))
    prefetchRows(rows.values, valueBytes(rows), deferredRows, 0, listed);
  for (let candidate = 0; candidate < job.candidates.k; candidate++) {
    const mask = load<u64>(batchLabels + 8 * candidate) & any;
    if (mask == 0) continue;
    const gain = rows.wide
      ? measureCandidate<f64>(job, candidate, list, mask)
      : measureCandidate<f32>(job, candidate, list, mask);
    setDouble(gains, candidate, double(gains, candidate) + gain);
  }
}

/** Results, as f64: each candidate's gain. */
export function probe(job: ProbeJob, task: i32, thread: i32): void {
  const candidates = job.candidates;
  const rows = candidates.rows;
  useScratch(candidates, thread);
  const gains = job.results + task * RESULT_BYTES;
  for (let candidate = 0; candidate < candidates.k; candidate++) setDouble(gains, candidate, 0);
  const end = min((task + 1) * job.taskRows, rows.count);
  for (let start = task * job.taskRows; start < end; start += BATCH_ROWS) {
    const size = min(BATCH_ROWS, end - start);
    const count = listRowsInReach(job, start, start + size);
    for (let padding = count; padding & 7; padding++) setInt(batchRows, padding, start);
    for (let index = 0; index < count; index += 64) {
      if (isScattered(count, size))
        prefetchRows(rows.copies, rows.copyBytes, batchRows, index, min(index + 64, count));
      probeWindow(job, index, min(64, count - index), gains);
    }
  }
}

function listRowsWon(job: ProbeJob, start: i32, end: i32): i32 {
  const toTopBit = 15 - job.adopted;
  let count = 0;
  for (let base = start; base < end; base += 64) {
    let bits: u64 = 0;
    for (let offset = 0; offset < 64; offset += 8) {
      const winners = v128.load(job.winners + (((base + offset) as usize) << 1));
      bits |= (i16x8.bitmask(i16x8.shl(winners, toTopBit)) as u64) << (offset as u64);
    }
    count = appendBits(bits & firstBits(end - base), base, batchRows, count);
  }
  return count;
}

/** Hands the rows that a candidate won to the next centre. Tasks cover whole blocks. */
export function adopt(job: ProbeJob, task: i32, thread: i32): void {
  const candidates = job.candidates;
  useScratch(candidates, thread);
  const blockShift = ctz(job.blockRows);
  const end = min((task + 1) * job.taskRows, candidates.rows.count);
  for (let start = task * job.taskRows; start < end; start += BATCH_ROWS) {
    const count = listRowsWon(job, start, min(start + BATCH_ROWS, end));
    for (let index = 0, fetched = 0; index < count; index++) {
      fetched = prefetchValues(candidates.rows, batchRows, index, fetched, count);
      const row = int(batchRows, index);
      const square = exactSquare(candidates, row, job.adopted);
      const block = row >> blockShift;
      setDouble(job.blockTotals, block, double(job.blockTotals, block) - saving(job, row, square));
      setDouble(job.squares, row, square);
      setInt(job.owners, row, job.adoptedAs);
    }
  }
}
