// Sums of plain distances for the silhouette, each good to a few parts in 10^7.
// A task has a few panels of 16 probes, one to a lane, and the rows stream past them in pairs.
import { PANEL_PROBES } from './constants';
import { valuesOf, weightOf } from './exact';
import { double, int, setDouble, singleTotal, swapHalves } from './lanes';
import { scaledFour } from './quantize';
import { DistanceSumsJob } from './structs';

/** One column of a panel is four vectors, and so are one row's totals. */
const COLUMN_BYTES: usize = 64;
/** Rounding in a running f32 sum grows with its length, so it starts again after this many columns. */
const STRETCH_BYTES: usize = 128 * COLUMN_BYTES;

/** The calling thread's room for two rows' totals, and for their centred values. */
let totals: usize = 0;
let centredTop: usize = 0;
let centredLow: usize = 0;

// Only a type argument is settled at compile time, so two types stand for the two kinds of term.
type Product = i32;
type SquaredGap = f32;

// @inline
function addTerm<Lane, Term>(sum: v128, probes: v128, value: v128): v128 {
  if (isInteger<Term>()) return v128.add<Lane>(sum, v128.mul<Lane>(probes, value));
  const gap = v128.sub<Lane>(probes, value);
  return v128.add<Lane>(sum, v128.mul<Lane>(gap, gap));
}

// @inline
function spread<T, Lane>(at: usize): v128 {
  return sizeof<T>() == sizeof<Lane>() ? v128.load_splat<Lane>(at) : v128.splat<Lane>(load<T>(at) as Lane);
}

// @inline
function addToTotals<Lane>(at: usize, first: bool, a: v128, b: v128, c: v128, d: v128): void {
  const kept = i32x4.splat(first ? 0 : -1);
  v128.store(at, v128.add<Lane>(v128.and(v128.load(at), kept), a));
  v128.store(at, v128.add<Lane>(v128.and(v128.load(at, 16), kept), b), 16);
  v128.store(at, v128.add<Lane>(v128.and(v128.load(at, 32), kept), c), 32);
  v128.store(at, v128.add<Lane>(v128.and(v128.load(at, 48), kept), d), 48);
}

/** Fills `totals` from two rows of T and a panel of Lane. In f64 that is half of the probes. */
// @inline
function sumTerms<T, Lane, Term>(panel: usize, cols: usize, topRow: usize, lowRow: usize): void {
  const end = panel + cols * COLUMN_BYTES;
  let at = panel;
  let top = topRow;
  let low = lowRow;
  do {
    let top0 = i32x4.splat(0),
      top1 = top0,
      top2 = top0,
      top3 = top0;
    let low0 = top0,
      low1 = top0,
      low2 = top0,
      low3 = top0;
    const first = at == panel;
    const stop = at + min(STRETCH_BYTES, end - at);
    do {
      const topValue = spread<T, Lane>(top);
      const lowValue = spread<T, Lane>(low);
      const probes0 = v128.load(at);
      top0 = addTerm<Lane, Term>(top0, probes0, topValue);
      low0 = addTerm<Lane, Term>(low0, probes0, lowValue);
      const probes1 = v128.load(at, 16);
      top1 = addTerm<Lane, Term>(top1, probes1, topValue);
      low1 = addTerm<Lane, Term>(low1, probes1, lowValue);
      const probes2 = v128.load(at, 32);
      top2 = addTerm<Lane, Term>(top2, probes2, topValue);
      low2 = addTerm<Lane, Term>(low2, probes2, lowValue);
      const probes3 = v128.load(at, 48);
      top3 = addTerm<Lane, Term>(top3, probes3, topValue);
      low3 = addTerm<Lane, Term>(low3, probes3, lowValue);
      at += COLUMN_BYTES;
      top += sizeof<T>();
      low += sizeof<T>();
    } while (at < stop);
    addToTotals<Lane>(totals, first, top0, top1, top2, top3);
    addToTotals<Lane>(totals + COLUMN_BYTES, first, low0, low1, low2, low3);
  } while (at < end);
}

/** The row at a place in the job's list. The last stands in past the end. */
// @inline
function rowAt(job: DistanceSumsJob, place: i32): i32 {
  return int(job.listed, min(place, job.count - 1));
}

/** Adds two distances to their probes' sums, and gives them times those probes' weights. */
// @inline
function addPair(at: usize, distances: v128, weight: v128, probeWeights: usize): v128 {
  v128.store(at, f64x2.add(v128.load(at), f64x2.mul(distances, weight)));
  return f64x2.mul(distances, v128.load(probeWeights));
}

/** Adds the roots of `totals`, times `unit`, to the sums of the two rows' clusters. `lane` is the first probe's. */
// @inline
function addRoots<Lane>(job: DistanceSumsJob, panel: usize, lane: usize, first: i32, unit: f64): void {
  let from = totals;
  for (let place = first, end = min(first + 2, job.count); place < end; place++) {
    const row = int(job.listed, place);
    const weight = f64x2.splat(unit * weightOf(job.rows, row));
    let to =
      job.sums + 8 * ((panel * (job.k as usize) + (int(job.labels, row) as usize)) * PANEL_PROBES + lane);
    let weights = job.probeWeights + 8 * (panel * PANEL_PROBES + lane);
    let across = f64x2.splat(0);
    for (const stop = from + COLUMN_BYTES; from < stop; from += 16) {
      const roots = v128.sqrt<Lane>(v128.load(from));
      let weighted = addPair(
        to,
        sizeof<Lane>() == 8 ? roots : f64x2.promote_low_f32x4(roots),
        weight,
        weights,
      );
      if (sizeof<Lane>() == 4)
        weighted = f64x2.add(
          weighted,
          addPair(to + 16, f64x2.promote_low_f32x4(swapHalves(roots)), weight, weights + 16),
        );
      across = f64x2.add(across, weighted);
      to += 128 / sizeof<Lane>();
      weights += 128 / sizeof<Lane>();
    }
    if (job.mirrored == 0) continue;
    const mirrored = job.mirrored + 8 * panel * (job.count as usize);
    const sum = f64x2.extract_lane(across, 0) + f64x2.extract_lane(across, 1);
    setDouble(mirrored, place, double(mirrored, place) + unit * sum);
  }
}

/** Takes differences of the caller's own values, so nothing cancels. In f64, `half` says which probes. */
function addByDifferences<T, Lane>(job: DistanceSumsJob, panel: usize, half: usize, place: i32): void {
  const rows = job.rows;
  sumTerms<T, Lane, SquaredGap>(
    job.panels + ((panel * sizeof<Lane>()) / 4 + half) * rows.cols * COLUMN_BYTES,
    rows.cols,
    valuesOf<T>(rows, rowAt(job, place)),
    valuesOf<T>(rows, rowAt(job, place + 1)),
  );
  addRoots<Lane>(job, panel, (half * PANEL_PROBES) / 2, place, 1);
}

/** Writes a row centred and scaled, as f32, and gives its squared length. */
function centre<T>(job: DistanceSumsJob, place: i32, target: usize): f32 {
  const rows = job.rows;
  const values = valuesOf<T>(rows, rowAt(job, place));
  const scale = f64x2.splat(rows.scale);
  let length: f64 = 0;
  let stretch = f32x4.splat(0);
  for (let column: usize = 0; column < rows.cols; column += 4) {
    const scaled = scaledFour<T>(
      values + column * sizeof<T>(),
      job.origin + 8 * column,
      scale,
      (rows.cols - column) as i32,
    );
    v128.store(target + 4 * column, scaled);
    stretch = f32x4.add(stretch, f32x4.mul(scaled, scaled));
    if ((column & 127) != 124) continue;
    length += singleTotal(stretch);
    stretch = f32x4.splat(0);
  }
  return (length + singleTotal(stretch)) as f32;
}

/** Turns a row's dot products into squared distances. False if one cancels too much, overflows or underflows. */
// @inline
function toSquares(dots: usize, probeNorms: usize, norm: f32, leastShare: f32): bool {
  let sound = i32x4.splat(-1);
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16) {
    const norms = f32x4.add(v128.load(probeNorms + at), f32x4.splat(norm));
    const square = f32x4.sub(norms, f32x4.add(v128.load(dots + at), v128.load(dots + at)));
    sound = v128.and(
      sound,
      f32x4.gt(square, f32x4.add(f32x4.mul(norms, f32x4.splat(leastShare)), f32x4.splat(1e-20))),
    );
    sound = v128.and(sound, f32x4.lt(square, f32x4.splat(Infinity)));
    v128.store(dots + at, square);
  }
  return i32x4.all_true(sound);
}

/** Twice as quick, and in f32 whatever the data. Adds nothing, and says so, if a pair is too close for it. */
function addByProducts(job: DistanceSumsJob, panel: usize, place: i32, topNorm: f32, lowNorm: f32): bool {
  const cols = job.rows.cols;
  const probes = job.centredPanels + panel * (cols + 1) * COLUMN_BYTES;
  sumTerms<f32, f32, Product>(probes, cols, centredTop, centredLow);
  const probeNorms = probes + cols * COLUMN_BYTES;
  if (!toSquares(totals, probeNorms, topNorm, job.leastShare)) return false;
  if (!toSquares(totals + COLUMN_BYTES, probeNorms, lowNorm, job.leastShare)) return false;
  addRoots<f32>(job, panel, 0, place, 1 / job.rows.scale);
  return true;
}

/** Once products have failed this many more times than not, they are tried only on every so many pairs of rows. */
const PATIENCE = 16;

function sumPanels<T>(job: DistanceSumsJob, start: usize, end: usize): void {
  let failures = 0;
  for (let place = 0; place < job.count; place += 2) {
    const trying = job.centredPanels != 0 && (failures < PATIENCE || (place / 2) % PATIENCE == 0);
    const topNorm = trying ? centre<T>(job, place, centredTop) : 0;
    const lowNorm = trying ? centre<T>(job, place + 1, centredLow) : 0;
    for (let panel = start; panel < end; panel++) {
      if (trying) {
        const done = addByProducts(job, panel, place, topNorm, lowNorm);
        failures = done ? max(failures - 1, 0) : min(failures + 1, 2 * PATIENCE);
        if (done) continue;
      }
      if (job.wideLanes) {
        addByDifferences<T, f64>(job, panel, 0, place);
        addByDifferences<T, f64>(job, panel, 1, place);
      } else {
        addByDifferences<T, f32>(job, panel, 0, place);
      }
    }
  }
}

export function sumDistances(job: DistanceSumsJob, task: i32, thread: i32): void {
  totals = job.scratch + (thread as usize) * job.scratchBytes;
  centredTop = totals + 2 * COLUMN_BYTES;
  centredLow = centredTop + ((job.scratchBytes - 2 * COLUMN_BYTES) >> 1);
  const start = task * job.taskPanels;
  const end = min(start + job.taskPanels, job.panelCount);
  if (job.rows.wide) sumPanels<f64>(job, start, end);
  else sumPanels<f32>(job, start, end);
}
