// A lower bound per row and centroid (Elkan, 2003), for when a distance costs far more than reading a bound.
//
// A slot is 16 bits, and covers one centroid or, where memory is short, a few; never the row's own. It holds
// its bound plus the drift accumulated when it was written, so a slot that is only read needs no update.
import { RADIUS, SLOT_STEP } from './constants';
import { decide, othersLower, winnerUpper } from './decide';
import { FAR } from './exact';
import { filterRow } from './filter';
import {
  firstBits,
  four,
  int,
  setFour,
  setInt,
  setSingle,
  single,
  swapHalves,
  swapNeighbours,
} from './lanes';
import { batchLabels, batchLower, batchRows, batchUpper, shortlist, shortlistLower } from './scratch';
import { RebaseJob, RunJob } from './structs';

const FULL = 0xffff;

/** The least bound among the slots that the last scan passed over. */
let restBound: i32 = 0;

// @inline
function slotsOf(job: RunJob, row: i32): usize {
  return job.slots + (row as usize) * job.slotBytes;
}

/** A slot above this holds only centroids that are further than `distance`. */
// @inline
function slotLimit(distance: f32): i32 {
  return distance < ((FULL * SLOT_STEP) as f32) ? ((distance / (SLOT_STEP as f32)) as i32) : FULL;
}

/** Appends the centroids of each slot at or under `limit`, but for `own`, and empties those slots. */
// @inline
function scanSlots(job: RunJob, slots: usize, limit: i32, own: i32, listed: i32): i32 {
  const list = shortlist;
  const drifts = job.slotDrifts;
  const k = job.centroids.k;
  const shift = job.slotShift;
  const slotCount = ((k - 1) >> shift) + 1;
  const limits = i16x8.splat(limit as i16);
  let rest = i16x8.splat(-1);
  let count = listed;
  for (let base = 0; base < slotCount; base += 64) {
    let bits: u64 = 0;
    for (let slot = base, stop = min(base + 64, slotCount); slot < stop; slot += 16) {
      const at = (slot as usize) << 1;
      // Slots past the last have full drift, so they count as failing and stay out of `rest`.
      const low = i16x8.sub_sat_u(v128.load(slots + at), v128.load(drifts + at));
      const high = i16x8.sub_sat_u(v128.load(slots + at, 16), v128.load(drifts + at, 16));
      const lowFails = i16x8.le_u(low, limits);
      const highFails = i16x8.le_u(high, limits);
      rest = i16x8.min_u(rest, i16x8.min_u(v128.or(low, lowFails), v128.or(high, highFails)));
      bits |= (i8x16.bitmask(i8x16.narrow_i16x8_s(lowFails, highFails)) as u64) << ((slot - base) as u64);
    }
    for (bits &= firstBits(slotCount - base); bits != 0; bits &= bits - 1) {
      const slot = base + (ctz(bits) as i32);
      store<u16>(slots + ((slot as usize) << 1), FULL);
      if (shift == 0) {
        setInt(list, count, slot);
        count += (slot != own) as i32;
        continue;
      }
      for (let cluster = slot << shift, stop = min((slot + 1) << shift, k); cluster < stop; cluster++) {
        setInt(list, count, cluster);
        count += (cluster != own) as i32;
      }
    }
  }
  rest = i16x8.min_u(rest, swapHalves(rest));
  rest = i16x8.min_u(rest, swapNeighbours(rest));
  restBound = min<i32>(i16x8.extract_lane_u(rest, 0), i16x8.extract_lane_u(rest, 1));
  return count;
}

/** Writes the shortlist's lower bounds to their slots, but for the one at `skipped`. It uses them up. */
// @inline
function storeBounds(job: RunJob, slots: usize, count: i32, skipped: i32): void {
  const list = shortlist;
  const lowers = shortlistLower;
  const drifts = job.slotDrifts;
  const shift = job.slotShift;
  // Rounding x − ½ to the nearest never exceeds x, and adding 2^23 leaves that in the low bits.
  const rounder = f32x4.splat(8388608);
  for (let index = 0; index < count; index += 4) {
    const steps = f32x4.sub(
      f32x4.mul(four(lowers, index), f32x4.splat(1 / (SLOT_STEP as f32))),
      f32x4.splat(0.5),
    );
    const clamped = f32x4.pmin(f32x4.pmax(steps, f32x4.splat(0)), f32x4.splat(RADIUS as f32));
    setFour(lowers, index, i32x4.sub(f32x4.add(clamped, rounder), rounder));
  }
  if (skipped >= 0) setInt(lowers, skipped, FULL);
  for (let index = 0; index < count; index++) {
    const at = ((int(list, index) >> shift) as usize) << 1;
    store<u16>(
      slots + at,
      min<i32>(load<u16>(slots + at), int(lowers, index) + (load<u16>(drifts + at) as i32)),
    );
  }
}

/** Fills the batch's labels and bounds, measuring only the centroids that the slots cannot rule out. */
export function searchBatchBySlots(job: RunJob, count: i32): void {
  const centroids = job.centroids;
  for (let index = 0; index < count; index++) {
    const row = int(batchRows, index);
    const slots = slotsOf(job, row);
    let label = int(job.labels, row);
    let upper = single(job.upper, row);
    let lower = FAR;
    const labelled = ((label as u32) < (centroids.k as u32)) as i32;
    setInt(shortlist, 0, label);
    const listed = scanSlots(job, slots, labelled ? slotLimit(upper) : FULL, label, labelled);
    if (listed > labelled) {
      filterRow(centroids, row, listed);
      const winner = decide(centroids, row, listed);
      label = int(shortlist, winner);
      upper = winnerUpper;
      lower = othersLower;
      storeBounds(job, slots, listed, winner);
    }
    setInt(batchLabels, index, label);
    setSingle(batchUpper, index, upper);
    setSingle(batchLower, index, min(lower, (restBound * SLOT_STEP) as f32));
  }
}

/** The nearest centroid but the row's own. It widens the search until no slot left out could hold a nearer. */
export function runnerUpBySlots(job: RunJob, row: i32): i32 {
  const centroids = job.centroids;
  const slots = slotsOf(job, row);
  const own = int(job.labels, row);
  let limit = slotLimit(max<f32>(single(job.lower, row), 0));
  let runnerUp = -1;
  while (runnerUp < 0) {
    const listed = scanSlots(job, slots, limit, own, 0);
    if (listed == 0) {
      limit = restBound;
      continue;
    }
    filterRow(centroids, row, listed);
    const winner = decide(centroids, row, listed);
    storeBounds(job, slots, listed, -1);
    const needed = slotLimit(winnerUpper);
    if (needed <= limit || needed < restBound) runnerUp = int(shortlist, winner);
    limit = needed;
  }
  return runnerUp;
}

/** Takes the accumulated drift out of a range of every row's slots, so that it can start again from zero. */
export function rebaseSlots(job: RebaseJob, task: i32): void {
  const end = min((task + 1) * job.taskRows, job.count);
  for (let row = task * job.taskRows; row < end; row++) {
    const slots = job.slots + (row as usize) * job.slotBytes;
    for (let at = job.startBytes; at < job.endBytes; at += 16) {
      v128.store(slots + at, i16x8.sub_sat_u(v128.load(slots + at), v128.load(job.slotDrifts + at)));
    }
  }
}
