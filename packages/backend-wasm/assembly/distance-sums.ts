// Sums of plain distances for the silhouette, each good to a few parts in 10^7.
// A task has a few panels of 16 probes, one to a lane, and the rows stream past them in pairs.
import { PANEL_PROBES } from './constants';
import { valuesOf, weightOf } from './exact';
import { int, singleTotal, swapHalves } from './lanes';
import { scaledFour } from './quantize';
import { DistanceSumsJob, Rows } from './structs';

/** One column of a panel is four vectors. */
const COLUMN_BYTES: usize = 64;

// @inline
function addWeighted(at: usize, distances: v128, weight: v128): void {
  v128.store(at, f64x2.add(v128.load(at), f64x2.mul(distances, weight)));
}

// @inline
function addRoots<Lane>(sums: usize, squares: v128, weight: v128): usize {
  const roots = v128.sqrt<Lane>(squares);
  addWeighted(sums, sizeof<Lane>() == 8 ? roots : f64x2.promote_low_f32x4(roots), weight);
  if (sizeof<Lane>() == 4) addWeighted(sums + 16, f64x2.promote_low_f32x4(swapHalves(roots)), weight);
  return sums + 128 / sizeof<Lane>();
}

/** Adds a row's distances, times `unit`, to its cluster's sums. A row past the last adds nothing. */
// @inline
function addRow<Lane>(
  job: DistanceSumsJob,
  sums: usize,
  row: i32,
  unit: f64,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
): void {
  if (row >= job.rows.count) return;
  const weight = f64x2.splat(unit * weightOf(job.rows, row));
  const at = sums + (int(job.labels, row) as usize) * 8 * PANEL_PROBES;
  addRoots<Lane>(
    addRoots<Lane>(addRoots<Lane>(addRoots<Lane>(at, a, weight), b, weight), c, weight),
    d,
    weight,
  );
}

// @inline
function spread<T, Lane>(at: usize): v128 {
  return sizeof<T>() == sizeof<Lane>() ? v128.load_splat<Lane>(at) : v128.splat<Lane>(load<T>(at) as Lane);
}

// @inline
function addSquare<Lane>(sum: v128, probes: v128, value: v128): v128 {
  const gap = v128.sub<Lane>(probes, value);
  return v128.add<Lane>(sum, v128.mul<Lane>(gap, gap));
}

/** Takes differences of the caller's own values, so nothing cancels. In f64 it covers half a panel. */
// @inline
function addByDifferences<T, Lane>(job: DistanceSumsJob, panel: usize, sums: usize, row: i32): void {
  const rows = job.rows;
  let top = valuesOf<T>(rows, row);
  let low = valuesOf<T>(rows, min(row + 1, rows.count - 1));
  let top0 = i32x4.splat(0),
    top1 = top0,
    top2 = top0,
    top3 = top0;
  let low0 = top0,
    low1 = top0,
    low2 = top0,
    low3 = top0;
  let at = panel;
  const end = panel + rows.cols * COLUMN_BYTES;
  do {
    const topValue = spread<T, Lane>(top);
    const lowValue = spread<T, Lane>(low);
    const probes0 = v128.load(at);
    top0 = addSquare<Lane>(top0, probes0, topValue);
    low0 = addSquare<Lane>(low0, probes0, lowValue);
    const probes1 = v128.load(at, 16);
    top1 = addSquare<Lane>(top1, probes1, topValue);
    low1 = addSquare<Lane>(low1, probes1, lowValue);
    const probes2 = v128.load(at, 32);
    top2 = addSquare<Lane>(top2, probes2, topValue);
    low2 = addSquare<Lane>(low2, probes2, lowValue);
    const probes3 = v128.load(at, 48);
    top3 = addSquare<Lane>(top3, probes3, topValue);
    low3 = addSquare<Lane>(low3, probes3, lowValue);
    at += COLUMN_BYTES;
    top += sizeof<T>();
    low += sizeof<T>();
  } while (at < end);
  addRow<Lane>(job, sums, row, 1, top0, top1, top2, top3);
  addRow<Lane>(job, sums, row + 1, 1, low0, low1, low2, low3);
}

/** Writes a row in the frame of the int16 copies, but as f32, and gives its squared length. */
// @inline
function centre<T>(rows: Rows, row: i32, target: usize): f32 {
  const values = valuesOf<T>(rows, min(row, rows.count - 1));
  const scale = f64x2.splat(rows.scale);
  let length = f32x4.splat(0);
  for (let column: usize = 0; column < rows.cols; column += 4) {
    const scaled = scaledFour<T>(
      values + column * sizeof<T>(),
      rows.origin + 8 * column,
      scale,
      (rows.cols - column) as i32,
    );
    v128.store(target + 4 * column, scaled);
    length = f32x4.add(length, f32x4.mul(scaled, scaled));
  }
  return singleTotal(length);
}

// @inline
function addProduct(sum: v128, probes: v128, value: v128): v128 {
  return f32x4.add(sum, f32x4.mul(probes, value));
}

/** The squared distance from a dot product, or NaN if over seven eighths of the norms cancel or underflow. */
// @inline
function squareFrom(dot: v128, probeNorms: usize, norm: f32): v128 {
  const norms = f32x4.add(v128.load(probeNorms), f32x4.splat(norm));
  const square = f32x4.sub(norms, f32x4.add(dot, dot));
  return v128.or(
    square,
    f32x4.le(square, f32x4.add(f32x4.mul(norms, f32x4.splat(0.125)), f32x4.splat(1e-20))),
  );
}

/** Twice as quick, and in f32 whatever the data. Adds nothing, and says so, if a pair is too close for it. */
// @inline
function addByProducts(
  job: DistanceSumsJob,
  panel: usize,
  sums: usize,
  row: i32,
  scratch: usize,
  topNorm: f32,
  lowNorm: f32,
): bool {
  const rows = job.rows;
  const toLow = job.scratchBytes >> 1;
  let top0 = i32x4.splat(0),
    top1 = top0,
    top2 = top0,
    top3 = top0;
  let low0 = top0,
    low1 = top0,
    low2 = top0,
    low3 = top0;
  let at = panel;
  let value = scratch;
  const end = panel + rows.cols * COLUMN_BYTES;
  do {
    const topValue = v128.load32_splat(value);
    const lowValue = v128.load32_splat(value + toLow);
    const probes0 = v128.load(at);
    top0 = addProduct(top0, probes0, topValue);
    low0 = addProduct(low0, probes0, lowValue);
    const probes1 = v128.load(at, 16);
    top1 = addProduct(top1, probes1, topValue);
    low1 = addProduct(low1, probes1, lowValue);
    const probes2 = v128.load(at, 32);
    top2 = addProduct(top2, probes2, topValue);
    low2 = addProduct(low2, probes2, lowValue);
    const probes3 = v128.load(at, 48);
    top3 = addProduct(top3, probes3, topValue);
    low3 = addProduct(low3, probes3, lowValue);
    at += COLUMN_BYTES;
    value += 4;
  } while (at < end);
  // The probes' squared lengths follow the panel.
  top0 = squareFrom(top0, end, topNorm);
  top1 = squareFrom(top1, end + 16, topNorm);
  top2 = squareFrom(top2, end + 32, topNorm);
  top3 = squareFrom(top3, end + 48, topNorm);
  low0 = squareFrom(low0, end, lowNorm);
  low1 = squareFrom(low1, end + 16, lowNorm);
  low2 = squareFrom(low2, end + 32, lowNorm);
  low3 = squareFrom(low3, end + 48, lowNorm);
  const tops = f32x4.add(f32x4.add(top0, top1), f32x4.add(top2, top3));
  if (!isFinite(singleTotal(f32x4.add(tops, f32x4.add(f32x4.add(low0, low1), f32x4.add(low2, low3))))))
    return false;
  addRow<f32>(job, sums, row, 1 / rows.scale, top0, top1, top2, top3);
  addRow<f32>(job, sums, row + 1, 1 / rows.scale, low0, low1, low2, low3);
  return true;
}

/** Once products have failed this many more times than not, they are tried only on every so many pairs of rows. */
const PATIENCE = 16;

function sumPanels<T>(job: DistanceSumsJob, start: usize, end: usize, scratch: usize): void {
  const rows = job.rows;
  const bytes = rows.cols * COLUMN_BYTES;
  let failures = 0;
  for (let row = 0; row < rows.count; row += 2) {
    const trying = job.centredPanels != 0 && (failures < PATIENCE || (row / 2) % PATIENCE == 0);
    const topNorm = trying ? centre<T>(rows, row, scratch) : 0;
    const lowNorm = trying ? centre<T>(rows, row + 1, scratch + (job.scratchBytes >> 1)) : 0;
    for (let panel = start; panel < end; panel++) {
      const sums = job.sums + panel * (job.k as usize) * 8 * PANEL_PROBES;
      if (trying) {
        const done = addByProducts(
          job,
          job.centredPanels + panel * (bytes + COLUMN_BYTES),
          sums,
          row,
          scratch,
          topNorm,
          lowNorm,
        );
        failures = done ? max(failures - 1, 0) : min(failures + 1, 2 * PATIENCE);
        if (done) continue;
      }
      if (!job.wideLanes) addByDifferences<T, f32>(job, job.panels + panel * bytes, sums, row);
      else
        for (let half: usize = 0; half < 2; half++)
          addByDifferences<T, f64>(job, job.panels + (2 * panel + half) * bytes, sums + 64 * half, row);
    }
  }
}

export function sumDistances(job: DistanceSumsJob, task: i32, thread: i32): void {
  const start = task * job.taskPanels;
  const end = min(start + job.taskPanels, job.panelCount);
  const scratch = job.scratch + (thread as usize) * job.scratchBytes;
  if (job.rows.wide) sumPanels<f64>(job, start, end, scratch);
  else sumPanels<f32>(job, start, end, scratch);
}
