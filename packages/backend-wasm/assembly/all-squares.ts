// The exact squared distance from every point to every centroid, bit for bit as core's `squaredDistance`.
import { addSquare } from './exact';
import { setDouble } from './lanes';
import { AllSquaresJob } from './structs';

// @inline
function total(low: v128, high: v128): f64 {
  const sum = f64x2.add(low, high);
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

/** Two points by two centroids at a time. Past the last of either, the last is measured again. */
export function measureAllSquares(job: AllSquaresJob, task: i32): void {
  const rowBytes = job.rowBytes;
  const k = job.k;
  const start = task * job.taskRows;
  const end = min(start + job.taskRows, job.count);
  for (let a = 0; a < k; a += 2) {
    const b = min(a + 1, k - 1);
    const aValues = job.centroids + (a as usize) * rowBytes;
    const bValues = job.centroids + (b as usize) * rowBytes;
    for (let x = start; x < end; x += 2) {
      const y = min(x + 1, end - 1);
      const xValues = job.points + (x as usize) * rowBytes;
      const yValues = job.points + (y as usize) * rowBytes;
      // prettier-ignore
      let xa = f64x2.splat(0), xb = xa, ya = xa, yb = xa, xaHigh = xa, xbHigh = xa, yaHigh = xa, ybHigh = xa;
      for (let at: usize = 0; at < rowBytes; at += 32) {
        let xPair = v128.load(xValues + at);
        let yPair = v128.load(yValues + at);
        let pair = v128.load(aValues + at);
        xa = addSquare(xa, xPair, pair);
        ya = addSquare(ya, yPair, pair);
        pair = v128.load(bValues + at);
        xb = addSquare(xb, xPair, pair);
        yb = addSquare(yb, yPair, pair);
        xPair = v128.load(xValues + at, 16);
        yPair = v128.load(yValues + at, 16);
        pair = v128.load(aValues + at, 16);
        xaHigh = addSquare(xaHigh, xPair, pair);
        yaHigh = addSquare(yaHigh, yPair, pair);
        pair = v128.load(bValues + at, 16);
        xbHigh = addSquare(xbHigh, xPair, pair);
        ybHigh = addSquare(ybHigh, yPair, pair);
      }
      setDouble(job.squares, x * k + a, total(xa, xaHigh));
      setDouble(job.squares, x * k + b, total(xb, xbHigh));
      setDouble(job.squares, y * k + a, total(ya, yaHigh));
      setDouble(job.squares, y * k + b, total(yb, ybHigh));
    }
  }
}
