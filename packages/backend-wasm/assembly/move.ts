// Brings the exact sums up to date with the listed moves, in the layout of core's `SumLayout`.
// Threads work in tables of their own, which are then merged.
import { RESULT_BYTES, TASK_CLUSTERS } from './constants';
import { centroidValues, loadPair, snap, squareBetween, valuesOf, weightOf } from './exact';
import { int, setDouble, setInt } from './lanes';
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

/** Applies one task's moves to the clusters of one share, and gives the gain of the rows that join those. */
function applyMoves<T>(job: RunJob, table: usize, task: i32, count: i32, share: i32, shares: i32): f64 {
  const centroids = job.centroids;
  const rows = centroids.rows;
  const cols = rows.cols;
  const movedRows = movesOf(job.movedRows, job, task);
  const oldLabels = movesOf(job.oldLabels, job, task);
  const first = (centroids.k * share) / shares;
  const clusters = ((centroids.k * (share + 1)) / shares - first) as u32;
  let gain: f64 = 0;
  for (let index = 0, fetched = 0; index < count; index++) {
    fetched = prefetchValues(rows, movedRows, index, fetched, count);
    const row = int(movedRows, index);
    const values = valuesOf<T>(rows, row);
    const weight = weightOf(rows, row);
    const to = int(job.labels, row);
    const from = int(oldLabels, index);
    if (((from - first) as u32) < clusters) addRow<T>(job, table, from, values, weight, -1);
    if (((to - first) as u32) >= clusters) continue;
    addRow<T>(job, table, to, values, weight, 1);
    if (job.ceiling == 0) continue;
    const square = squareBetween<T>(values, centroidValues(centroids, to), cols);
    setDouble(job.ownSquares, row, square);
    if ((from as u32) >= (centroids.k as u32)) continue;
    const oldSquare = squareBetween<T>(values, centroidValues(centroids, from), cols);
    gain += snap(weight * oldSquare, job.ceiling) - snap(weight * square, job.ceiling);
  }
  return gain;
}

// @inline
function tableOf(job: RunJob, thread: i32): usize {
  return thread == 0 ? job.sums : job.spareSums + ((thread - 1) as usize) * job.tableBytes;
}

/** As `applyMoves`, into the table of the given thread. */
export function moveListed(job: RunJob, thread: i32, task: i32, count: i32, share: i32, shares: i32): f64 {
  return job.centroids.rows.wide
    ? applyMoves<f64>(job, tableOf(job, thread), task, count, share, shares)
    : applyMoves<f32>(job, tableOf(job, thread), task, count, share, shares);
}

/** Ends a task that has listed its moves. Results, as i32: their number, and `tied`; then their gain, as f64. */
export function reportMoves(job: RunJob, task: i32, thread: i32, moved: i32, tied: bool): void {
  const result = job.results + task * RESULT_BYTES;
  setInt(result, 0, moved);
  setInt(result, 1, tied as i32);
  // The rows' labels are still in this thread's cache.
  setDouble(result, 1, job.movingAtOnce ? moveListed(job, thread, task, moved, 0, 1) : 0);
}

/** For when the table is too large for every thread to have one: each share sees to its own clusters in the first. */
export function moveRows(job: RunJob, share: i32): void {
  let gain: f64 = 0;
  for (let task = 0; task * job.taskRows < job.centroids.rows.count; task++)
    gain += moveListed(job, 0, task, int(job.results + task * RESULT_BYTES, 0), share, job.shares);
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
