// The nearest centroid of some or all rows, with no bounds kept.
import { BATCH_ROWS } from './constants';
import { searchBatch } from './dense';
import { exactSquare } from './exact';
import { int, setDouble, setInt } from './lanes';
import { batchLabels, batchRows, useScratch } from './scratch';
import { ClassifyJob } from './structs';

export function classify(job: ClassifyJob, task: i32, thread: i32): void {
  const centroids = job.centroids;
  useScratch(centroids, thread);
  const end = min((task + 1) * job.taskRows, job.count);
  for (let start = task * job.taskRows; start < end; start += BATCH_ROWS) {
    const count = min(BATCH_ROWS, end - start);
    for (let index = 0; index < count; index++) {
      setInt(batchRows, index, job.picked ? int(job.picked, start + index) : start + index);
    }
    if (centroids.k > 1) searchBatch(centroids, count, 0);
    for (let index = 0; index < count; index++) {
      const label = centroids.k > 1 ? int(batchLabels, index) : 0;
      setInt(job.labels, start + index, label);
      if (job.squares)
        setDouble(job.squares, start + index, exactSquare(centroids, int(batchRows, index), label));
    }
  }
}
