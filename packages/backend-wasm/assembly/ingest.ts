// The one pass over new rows: it finds their extent and makes their int16 copies.
import { RESULT_BYTES } from './constants';
import { valuesOf } from './exact';
import { setDouble, setInt, swapHalves, swapNeighbours } from './lanes';
import { copyNorm, copyRounding, quantize } from './quantize';
import { IngestJob, Rows } from './structs';

/** The vector that ends at `end`, with zeros for whatever lies before `start`. Zero changes no part of an extent. */
// @inline
function lastVector(start: usize, end: usize): v128 {
  const inside = i32x4.le_s(i32x4(16, 12, 8, 4), i32x4.splat(min<usize>(end - start, 16) as i32));
  return v128.and(v128.load(end - 16), inside);
}

/** The bits of a magnitude sort as it does, with NaN last; less one, zero sorts last too. */
function narrowExtent(start: usize, end: usize, result: usize): void {
  const ones = i32x4.splat(-1);
  const magnitude = i32x4.splat(0x7fffffff);
  let largest = i32x4.splat(0);
  let smallest = i32x4.splat(0x7f7fffff);
  let integers = ones;
  let lanes = lastVector(start, end);
  for (let at = start; at < end; at += 16) {
    const size = v128.and(lanes, magnitude);
    largest = i32x4.max_u(largest, size);
    smallest = i32x4.min_u(smallest, i32x4.add(size, ones));
    integers = v128.and(integers, f32x4.eq(f32x4.nearest(size), size));
    lanes = v128.load(at);
  }
  largest = i32x4.max_u(largest, swapHalves(largest));
  smallest = i32x4.min_u(smallest, swapHalves(smallest));
  setDouble(result, 0, f32x4.extract_lane(i32x4.max_u(largest, swapNeighbours(largest)), 0));
  setDouble(
    result,
    1,
    f32x4.extract_lane(i32x4.sub(i32x4.min_u(smallest, swapNeighbours(smallest)), ones), 0),
  );
  setDouble(result, 2, i32x4.all_true(integers) ? 1 : 0);
  setDouble(result, 3, 1);
}

function wideExtent(start: usize, end: usize, result: usize): void {
  const zero = f64x2.splat(0);
  let largest = zero;
  let smallest = f64x2.splat(Infinity);
  let numbers = i32x4.splat(-1);
  let integers = numbers;
  let float32 = numbers;
  let lanes = lastVector(start, end);
  for (let at = start; at < end; at += 16) {
    const size = f64x2.abs(lanes);
    lanes = v128.load(at);
    largest = f64x2.pmax(largest, size);
    // All bits set is a NaN, which pmin passes over.
    smallest = f64x2.pmin(smallest, v128.or(size, f64x2.eq(size, zero)));
    numbers = v128.and(numbers, f64x2.eq(size, size));
    integers = v128.and(integers, f64x2.eq(f64x2.nearest(size), size));
    float32 = v128.and(float32, f64x2.eq(f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(size)), size));
  }
  setDouble(
    result,
    0,
    i32x4.all_true(numbers) ? f64x2.extract_lane(f64x2.pmax(largest, swapHalves(largest)), 0) : NaN,
  );
  setDouble(result, 1, f64x2.extract_lane(f64x2.pmin(smallest, swapHalves(smallest)), 0));
  setDouble(result, 2, i32x4.all_true(integers) ? 1 : 0);
  setDouble(result, 3, i32x4.all_true(float32) ? 1 : 0);
}

function quantizeRows<T>(rows: Rows, start: i32, end: i32): f32 {
  let rounding: f32 = 0;
  for (let row = start; row < end; row++) {
    quantize<T>(rows, valuesOf<T>(rows, row), rows.copies + (row as usize) * rows.copyBytes);
    setInt(rows.norms, row, copyNorm);
    rounding = max(rounding, copyRounding);
  }
  return rounding;
}

/** Gives the copies' largest squared rounding error, which is NaN if a value is not finite. */
export function makeCopies(rows: Rows, start: i32, end: i32): f32 {
  return rows.wide ? quantizeRows<f64>(rows, start, end) : quantizeRows<f32>(rows, start, end);
}

/** Writes the four fields of an `Extent`, as f64. */
export function measureExtent(rows: Rows, start: i32, end: i32, result: usize): void {
  if (rows.wide) wideExtent(valuesOf<f64>(rows, start), valuesOf<f64>(rows, end), result);
  else narrowExtent(valuesOf<f32>(rows, start), valuesOf<f32>(rows, end), result);
}

/** Results, as f64: the extent, then the largest squared rounding error. */
export function ingest(job: IngestJob, task: i32): void {
  const start = job.start + task * job.taskRows;
  const end = min(start + job.taskRows, job.end);
  const result = job.results + task * RESULT_BYTES;
  setDouble(result, 4, makeCopies(job.rows, start, end));
  measureExtent(job.rows, start, end, result);
}
