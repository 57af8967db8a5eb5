// Readies new centroids for a pass: how far each has moved, and its int16 copy.
import { coarsenCentroid } from './coarse';
import { centroidValues, squareBetween, upperBound } from './exact';
import { setInt, setSingle } from './lanes';
import { copyNorm, copyRounding, quantize } from './quantize';
import { PrepareJob } from './structs';

function sameValues(a: usize, b: usize, bytes: usize): bool {
  for (let at: usize = 0; at < bytes; at += 8) if (load<u64>(a + at) != load<u64>(b + at)) return false;
  return true;
}

/** A centroid that is bit for bit the same has a drift of 0, and a new one of infinity. */
export function prepareCentroids(job: PrepareJob, task: i32): void {
  const centroids = job.centroids;
  const rows = centroids.rows;
  const start = job.start + task * job.taskRows;
  const end = min(start + job.taskRows, centroids.k);
  for (let cluster = start; cluster < end; cluster++) {
    const values = centroidValues(centroids, cluster);
    const before = job.previous + (values - centroids.values);
    let drift: f32 = Infinity;
    if (cluster < job.previousK) {
      drift = sameValues(values, before, rows.cols << 3)
        ? 0
        : upperBound(rows, squareBetween<f64>(values, before, rows.cols));
    }
    setSingle(job.drifts, cluster, drift);
    if (drift == 0) continue;
    const copy = centroids.copies + (cluster as usize) * centroids.copyBytes;
    store<u64>(copy + centroids.copyBytes - 8, 0);
    quantize<f64>(rows, values, copy);
    setInt(centroids.norms, cluster, copyNorm);
    setInt(centroids.biases, cluster, -(copyNorm >> 1));
    setSingle(job.roundings, cluster, copyRounding);
    if (centroids.coarseCopies) coarsenCentroid(centroids, cluster);
  }
}
