// Sparse rows times a dense table, in f64.
import { double, int, setDouble, single } from './lanes';
import { SparseJob } from './structs';

// @inline
function valueAt(values: usize, wide: bool, at: i32): f64 {
  return wide ? double(values, at) : (single(values, at) as f64);
}

/** Fills four products, or eight if `eight`, which is a constant wherever this is inlined. */
// @inline
function multiplyPanel(job: SparseJob, row: i32, table: usize, products: usize, eight: bool): void {
  const values = job.values;
  const indices = job.indices;
  const wide = job.wide != 0;
  const widthBytes = job.widthBytes;
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = int(job.indptr, row), end = int(job.indptr, row + 1); at < end; at++) {
    const value = f64x2.splat(valueAt(values, wide, at));
    const column = table + (int(indices, at) as usize) * widthBytes;
    a = f64x2.add(a, f64x2.mul(value, v128.load(column)));
    b = f64x2.add(b, f64x2.mul(value, v128.load(column, 16)));
    if (eight) {
      c = f64x2.add(c, f64x2.mul(value, v128.load(column, 32)));
      d = f64x2.add(d, f64x2.mul(value, v128.load(column, 48)));
    }
  }
  v128.store(products, a);
  v128.store(products, b, 16);
  if (eight) {
    v128.store(products, c, 32);
    v128.store(products, d, 48);
  }
}

export function multiplySparse(job: SparseJob, task: i32): void {
  const widthBytes = job.widthBytes;
  const end = min((task + 1) * job.taskRows, job.count);
  for (let index = task * job.taskRows; index < end; index++) {
    const row = int(job.picked, index);
    const products = job.products + (index as usize) * widthBytes;
    let done: usize = 0;
    for (; done + 64 <= widthBytes; done += 64)
      multiplyPanel(job, row, job.table + done, products + done, true);
    if (done < widthBytes) multiplyPanel(job, row, job.table + done, products + done, false);
  }
}

/** For every row, the sum of |value| × the table's one entry for its column. */
export function weighMagnitudes(job: SparseJob, task: i32): void {
  const values = job.values;
  const indices = job.indices;
  const table = job.table;
  const wide = job.wide != 0;
  const last = min((task + 1) * job.taskRows, job.count);
  for (let row = task * job.taskRows; row < last; row++) {
    let sum: f64 = 0;
    for (let at = int(job.indptr, row), end = int(job.indptr, row + 1); at < end; at++) {
      sum += abs(valueAt(values, wide, at)) * double(table, int(indices, at));
    }
    setDouble(job.products, row, sum);
  }
}
