// Brings the exact sums up to date with the listed moves, in the layout of core's `SumLayout`.
// Each task owns a range of clusters, so there is one table and no lock.
import { movesOf } from './assign';
import { BATCH_ROWS, RESULT_BYTES } from './constants';
import { centroidValues, loadPair, snap, squareBetween, valuesOf, weightOf } from './exact';
import { int, setDouble, setInt } from './lanes';
import { batchLabels, batchRows, useScratch } from './scratch';
import { RunJob } from './structs';

// @inline
function addPairTo(at: usize, pair: v128): void {
  v128.store(at, f64x2.add(v128.load(at), pair));
}

// @inline
function addTo(at: usize, value: f64): void {
  store<f64>(at, load<f64>(at) + value);
}

/** As core's `addParts`. */
// @inline
function addParts(value: f64, splitters: usize, count: usize, sums: usize, step: usize): void {
  let rest = value;
  let at = sums;
  for (let next = splitters, end = splitters + (count << 3); next < end; next += 8, at += step) {
    const part = rest + load<f64>(next) - load<f64>(next);
    addTo(at, part);
    rest -= part;
  }
  addTo(at, rest);
}

/** `addParts` for each column, two at a time. One part and two parts are common enough to spell out. */
// @inline
function addValues<T>(job: RunJob, values: usize, cols: usize, weight: f64, sums: usize): void {
  const splitters = job.splitters;
  const count = job.valueSplitterCount;
  const step = cols << 3;
  const factor = f64x2.splat(weight);
  const end = sums + ((cols & ~1) << 3);
  let from = values;
  let to = sums;
  if (count == 0) {
    for (; to < end; from += 2 * sizeof<T>(), to += 16) addPairTo(to, f64x2.mul(factor, loadPair<T>(from)));
  } else {
    const coarsest = v128.load64_splat(splitters);
    for (; to < end; from += 2 * sizeof<T>(), to += 16) {
      let rest = f64x2.mul(factor, loadPair<T>(from));
      let part = f64x2.sub(f64x2.add(rest, coarsest), coarsest);
      let at = to;
      for (let level: usize = 1; level < count; level++, at += step) {
        addPairTo(at, part);
        rest = f64x2.sub(rest, part);
        const splitter = v128.load64_splat(splitters + (level << 3));
        part = f64x2.sub(f64x2.add(rest, splitter), splitter);
      }
      addPairTo(at, part);
      addPairTo(at + step, f64x2.sub(rest, part));
    }
  }
  if (cols & 1) addParts(weight * (load<T>(from) as f64), splitters, count, to, step);
}

/** Adds the batch's rows to their clusters, or with `sign` −1 takes them out. Gives their signed cost. */
function applyBatch<T>(job: RunJob, count: i32, sign: f64): f64 {
  const centroids = job.centroids;
  const rows = centroids.rows;
  const cols = rows.cols;
  const weightCount = job.weightSplitterCount;
  const weightSplitters = job.splitters + (job.valueSplitterCount << 3);
  let cost: f64 = 0;
  for (let index = 0; index < count; index++) {
    const entry = int(batchRows, index);
    const row = entry & 0x7fffffff;
    const cluster = int(batchLabels, index);
    const values = valuesOf<T>(rows, row);
    const weight = weightOf(rows, row);
    const sums = job.sums + (cluster as usize) * job.sumsBytes;
    addTo(sums, sign);
    addParts(sign * weight, weightSplitters, weightCount, sums + 8, 8);
    addValues<T>(job, values, cols, sign * weight, sums + 16 + (weightCount << 3));
    if (!load<u8>(job.changed + cluster)) store<u8>(job.changed + cluster, 1);
    const square = squareBetween<T>(values, centroidValues(centroids, cluster), cols);
    if (sign > 0) setDouble(job.ownSquares, row, square);
    if (entry >= 0) cost += snap(weight * square, job.ceiling);
  }
  return sign * cost;
}

/** Picks out one side of some moves, for the clusters in a range. The top bit marks a row with no old cluster. */
// @inline
function pickMoves(
  job: RunJob,
  moves: usize,
  count: i32,
  arriving: bool,
  first: i32,
  span: i32,
  picked: i32,
): i32 {
  const k = job.centroids.k as u32;
  const labels = job.labels;
  const rowList = batchRows;
  const labelList = batchLabels;
  let length = picked;
  for (let index = 0; index < count; index++) {
    const row = int(moves, 2 * index);
    const before = int(moves, 2 * index + 1);
    const cluster = arriving ? int(labels, row) : before;
    setInt(rowList, length, row | ((((before as u32) >= k) as i32) << 31));
    setInt(labelList, length, cluster);
    length += (((cluster - first) as u32) < (span as u32)) as i32;
  }
  return length;
}

// @inline
function apply(job: RunJob, count: i32, arriving: bool): f64 {
  const sign: f64 = arriving ? 1 : -1;
  return job.centroids.rows.wide ? applyBatch<f64>(job, count, sign) : applyBatch<f32>(job, count, sign);
}

export function moveRows(job: RunJob, owner: i32, thread: i32): void {
  useScratch(job.centroids, thread);
  const k = job.centroids.k as i64;
  const first = ((k * owner) / job.owners) as i32;
  const span = (((k * (owner + 1)) / job.owners) as i32) - first;
  let rise: f64 = 0;
  for (let side = 0; side < 2; side++) {
    const arriving = side == 1;
    let picked = 0;
    for (let task = 0; task < job.tasks; task++) {
      const moved = int(job.results + task * RESULT_BYTES, 0);
      for (let done = 0; done < moved;) {
        const count = min(moved - done, BATCH_ROWS - picked);
        picked = pickMoves(
          job,
          movesOf(job, task) + ((done as usize) << 3),
          count,
          arriving,
          first,
          span,
          picked,
        );
        done += count;
        if (picked < BATCH_ROWS / 2) continue;
        rise += apply(job, picked, arriving);
        picked = 0;
      }
    }
    rise += apply(job, picked, arriving);
  }
  setDouble(job.gains, owner, -rise);
}
