// Brings the exact sums up to date with the listed moves, in the layout of core's `SumLayout`.
// Threads work in tables of their own, which are then merged.
import { RESULT_BYTES, TASK_CLUSTERS } from './constants';
import { centroidValues, loadPair, snap, squareBetween, valuesOf, weightOf } from './exact';
import { int, setDouble } from './lanes';
import { prefetchValues } from './prefetch';
import { RunJob } from './structs';

// @inline
function addPairTo(at: usize, pair: v128): void {
  v128.store(at, f64x2.add(v128.load(at), pair));
}

// @inline
function addTo(at: usize, value: f64): void {
  store<f64>(at, load<f64>(at) + value);
}

/** Adds the part of a pair that a splitter keeps, and gives the rest. */
// @inline
function addPart(at: usize, pair: v128, splitter: v128): v128 {
  const part = f64x2.sub(f64x2.add(pair, splitter), splitter);
  addPairTo(at, part);
  return f64x2.sub(pair, part);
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
  } else if (count == 1) {
    const splitter = v128.load64_splat(splitters);
    for (; to < end; from += 2 * sizeof<T>(), to += 16) {
      addPairTo(to + step, addPart(to, f64x2.mul(factor, loadPair<T>(from)), splitter));
    }
  } else {
    for (; to < end; from += 2 * sizeof<T>(), to += 16) {
      let rest = addPart(to, f64x2.mul(factor, loadPair<T>(from)), v128.load64_splat(splitters));
      let at = to + step;
      let level: usize = 1;
      do {
        rest = addPart(at, rest, v128.load64_splat(splitters + (level << 3)));
        at += step;
      } while (++level < count);
      addPairTo(at, rest);
    }
  }
  if (cols & 1) addParts(weight * (load<T>(from) as f64), splitters, count, to, step);
}

/** Adds a row to a cluster, or with `sign` −1 takes it out. */
// @inline
function addRow<T>(job: RunJob, table: usize, cluster: i32, values: usize, weight: f64, sign: f64): void {
  const sums = table + (cluster as usize) * job.sumsBytes;
  const weightCount = job.weightSplitterCount;
  addTo(sums, sign);
  addParts(sign * weight, job.splitters + (job.valueSplitterCount << 3), weightCount, sums + 8, 8);
  addValues<T>(job, values, job.centroids.rows.cols, sign * weight, sums + 16 + (weightCount << 3));
  if (!load<u8>(job.changed + cluster)) store<u8>(job.changed + cluster, 1);
}

/** A task's part of one of the two lists of moves. */
// @inline
export function movesOf(list: usize, job: RunJob, task: i32): usize {
  return list + (((task * job.taskRows) as usize) << 2);
}

/** Gives the gain of the moves from `start` to `end` in one task's list. */
function applyMoves<T>(job: RunJob, table: usize, task: i32, start: i32, end: i32): f64 {
  const centroids = job.centroids;
  const rows = centroids.rows;
  const cols = rows.cols;
  const movedRows = movesOf(job.movedRows, job, task);
  const oldLabels = movesOf(job.oldLabels, job, task);
  let gain: f64 = 0;
  for (let index = start, fetched = start; index < end; index++) {
    fetched = prefetchValues(rows, movedRows, index, fetched, end);
    const row = int(movedRows, index);
    const values = valuesOf<T>(rows, row);
    const weight = weightOf(rows, row);
    const to = int(job.labels, row);
    const from = int(oldLabels, index);
    const leaving = (from as u32) < (centroids.k as u32);
    addRow<T>(job, table, to, values, weight, 1);
    if (leaving) addRow<T>(job, table, from, values, weight, -1);
    if (job.ceiling == 0) continue;
    const square = squareBetween<T>(values, centroidValues(centroids, to), cols);
    setDouble(job.ownSquares, row, square);
    if (!leaving) continue;
    const oldSquare = squareBetween<T>(values, centroidValues(centroids, from), cols);
    gain += snap(weight * oldSquare, job.ceiling) - snap(weight * square, job.ceiling);
  }
  return gain;
}

// @inline
function tableOf(job: RunJob, share: i32): usize {
  return share == 0 ? job.sums : job.spareSums + ((share - 1) as usize) * job.tableBytes;
}

/** As `applyMoves`, into the table of the given number. */
export function moveListed(job: RunJob, table: i32, task: i32, start: i32, end: i32): f64 {
  return job.centroids.rows.wide
    ? applyMoves<f64>(job, tableOf(job, table), task, start, end)
    : applyMoves<f32>(job, tableOf(job, table), task, start, end);
}

/** For when tables are too large for every thread to have one: each table takes an equal share of the moves. */
export function moveRows(job: RunJob, share: i32): void {
  let start = (((job.moved as i64) * share) / job.shares) as i32;
  let end = (((job.moved as i64) * (share + 1)) / job.shares) as i32;
  let gain: f64 = 0;
  for (let task = 0; end > 0; task++) {
    const listed = int(job.results + task * RESULT_BYTES, 0);
    if (start < listed) gain += moveListed(job, share, task, max(start, 0), min(end, listed));
    start -= listed;
    end -= listed;
  }
  setDouble(job.gains, share, gain);
}

/** Empties the spare tables into the first. */
export function mergeSums(job: RunJob, task: i32): void {
  const end = min((task + 1) * TASK_CLUSTERS, job.centroids.k);
  for (let cluster = task * TASK_CLUSTERS; cluster < end; cluster++) {
    if (!load<u8>(job.changed + cluster)) continue;
    const start = (cluster as usize) * job.sumsBytes;
    for (let share = 1; share < job.shares; share++) {
      const sums = job.sums;
      const spare = tableOf(job, share);
      for (let at = start, stop = start + job.sumsBytes; at < stop; at += 8) {
        addTo(sums + at, load<f64>(spare + at));
        store<f64>(spare + at, 0);
      }
    }
  }
}
