// Tries out seeding candidates: the triangle inequality and then the filter rule rows out, and float64
// measures what is left.
import { BATCH_ROWS, RESULT_BYTES, TASK_CLUSTERS } from './constants';
import { exactSquare, snap, upperBound, weightOf } from './exact';
import { centroidCopy, filterShortlist, listAll, rowCopy } from './filter';
import { appendBits, double, firstBits, four, int, setDouble, setInt, single } from './lanes';
import { batchLabels, batchRows, shortlistLower, useScratch } from './scratch';
import { ProbeJob } from './structs';

/** A candidate over twice as far from a centre as one of its rows is cannot be nearer to that row. */
export function surveyOwners(job: ProbeJob, task: i32, thread: i32): void {
  const candidates = job.candidates;
  const centers = job.centers;
  useScratch(candidates, thread);
  listAll(candidates.k);
  const end = min((task + 1) * TASK_CLUSTERS, centers.k);
  for (let center = task * TASK_CLUSTERS; center < end; center++) {
    filterShortlist(
      candidates,
      centroidCopy(centers, center),
      int(centers.norms, center),
      centers.ownError + candidates.ownError,
      candidates.k,
    );
    let nearest: f32 = Infinity;
    for (let index = 0; index < candidates.k; index++) nearest = min(nearest, single(shortlistLower, index));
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
  const list = batchRows;
  let count = 0;
  for (let row = start; row < end; row++) {
    setInt(list, count, row);
    count += (double(squares, row) > double(safeSquares, int(owners, row))) as i32;
  }
  for (let row = start; row < end; row += 8) v128.store(job.winners + ((row as usize) << 1), i32x4.splat(0));
  return count;
}

/** Keeps the listed rows that some candidate may be nearer to, with a bit for each such in `batchLabels`. */
function filterRows(job: ProbeJob, count: i32): i32 {
  const candidates = job.candidates;
  const rows = candidates.rows;
  const k = candidates.k;
  const real = firstBits(k) as i32;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const row = int(batchRows, index);
    filterShortlist(candidates, rowCopy(rows, row), int(rows.norms, row), candidates.error, k);
    const upper = f32x4.splat(upperBound(rows, double(job.squares, row)));
    let bits = 0;
    for (let at = 0; at < k; at += 4) bits |= i32x4.bitmask(f32x4.le(four(shortlistLower, at), upper)) << at;
    setInt(batchRows, kept, row);
    setInt(batchLabels, kept, bits & real);
    kept += ((bits & real) != 0) as i32;
  }
  return kept;
}

function measureRows(job: ProbeJob, count: i32, gains: usize): void {
  for (let index = 0; index < count; index++) {
    const row = int(batchRows, index);
    let winners = 0;
    for (let bits = int(batchLabels, index); bits; bits &= bits - 1) {
      const candidate = ctz(bits);
      const square = exactSquare(job.candidates, row, candidate);
      if (square >= double(job.squares, row)) continue;
      setDouble(gains, candidate, double(gains, candidate) + saving(job, row, square));
      winners |= 1 << candidate;
    }
    store<u16>(job.winners + ((row as usize) << 1), winners);
  }
}

/** Results, as f64: each candidate's gain. */
export function probe(job: ProbeJob, task: i32, thread: i32): void {
  const candidates = job.candidates;
  useScratch(candidates, thread);
  listAll(candidates.k);
  const gains = job.results + task * RESULT_BYTES;
  for (let candidate = 0; candidate < candidates.k; candidate++) setDouble(gains, candidate, 0);
  const end = min((task + 1) * job.taskRows, candidates.rows.count);
  for (let start = task * job.taskRows; start < end; start += BATCH_ROWS) {
    const inReach = listRowsInReach(job, start, min(start + BATCH_ROWS, end));
    measureRows(job, filterRows(job, inReach), gains);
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
    for (let index = 0; index < count; index++) {
      const row = int(batchRows, index);
      const square = exactSquare(candidates, row, job.adopted);
      const block = row >> blockShift;
      setDouble(job.blockTotals, block, double(job.blockTotals, block) - saving(job, row, square));
      setDouble(job.squares, row, square);
      setInt(job.owners, row, job.adoptedAs);
    }
  }
}
