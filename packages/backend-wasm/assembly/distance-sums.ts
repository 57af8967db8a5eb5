// Sums of plain distances for the silhouette. Each lane holds a probe, and the rows stream past in pairs.
// It takes differences of the caller's own values, so even in f32 each distance is good to about 1e-7.
import { valuesOf, weightOf } from './exact';
import { int, swapHalves } from './lanes';
import { DistanceSumsJob } from './structs';

// @inline
function addSquare<Lane>(sum: v128, probes: v128, value: v128): v128 {
  const gap = v128.sub<Lane>(probes, value);
  return v128.add<Lane>(sum, v128.mul<Lane>(gap, gap));
}

// @inline
function spread<T, Lane>(at: usize): v128 {
  return sizeof<T>() == sizeof<Lane>() ? v128.load_splat<Lane>(at) : v128.splat<Lane>(load<T>(at) as Lane);
}

// @inline
function addWeighted(at: usize, distances: v128, weight: v128): void {
  v128.store(at, f64x2.add(v128.load(at), f64x2.mul(distances, weight)));
}

/** Adds the square roots of the `index`-th vector of a panel to their f64 sums. */
// @inline
function addRoots<Lane>(sums: usize, index: usize, squares: v128, weight: v128): void {
  const roots = v128.sqrt<Lane>(squares);
  if (sizeof<Lane>() == 8) {
    addWeighted(sums + 16 * index, roots, weight);
  } else {
    addWeighted(sums + 32 * index, f64x2.promote_low_f32x4(roots), weight);
    addWeighted(sums + 32 * index + 16, f64x2.promote_low_f32x4(swapHalves(roots)), weight);
  }
}

// @inline
function addRow<Lane>(job: DistanceSumsJob, task: i32, row: i32, a: v128, b: v128, c: v128, d: v128): void {
  const sums = job.sums + ((task * job.k + int(job.labels, row)) as usize) * (512 / sizeof<Lane>());
  const weight = f64x2.splat(weightOf(job.rows, row));
  addRoots<Lane>(sums, 0, a, weight);
  addRoots<Lane>(sums, 1, b, weight);
  addRoots<Lane>(sums, 2, c, weight);
  addRoots<Lane>(sums, 3, d, weight);
}

function sumPanel<T, Lane>(job: DistanceSumsJob, task: i32): void {
  const rows = job.rows;
  const panelStart = job.panels + (task as usize) * rows.cols * 64;
  const panelEnd = panelStart + rows.cols * 64;
  const zero = i32x4.splat(0);
  for (let row = 0; row < rows.count; row += 2) {
    let top = valuesOf<T>(rows, row);
    let low = valuesOf<T>(rows, min(row + 1, rows.count - 1));
    let top0 = zero,
      top1 = zero,
      top2 = zero,
      top3 = zero;
    let low0 = zero,
      low1 = zero,
      low2 = zero,
      low3 = zero;
    for (let at = panelStart; at < panelEnd; at += 64, top += sizeof<T>(), low += sizeof<T>()) {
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
    }
    addRow<Lane>(job, task, row, top0, top1, top2, top3);
    if (row + 1 < rows.count) addRow<Lane>(job, task, row + 1, low0, low1, low2, low3);
  }
}

export function sumDistances(job: DistanceSumsJob, task: i32): void {
  if (job.rows.wide) {
    if (job.wideLanes) sumPanel<f64, f64>(job, task);
    else sumPanel<f64, f32>(job, task);
  } else if (job.wideLanes) sumPanel<f32, f64>(job, task);
  else sumPanel<f32, f32>(job, task);
}
