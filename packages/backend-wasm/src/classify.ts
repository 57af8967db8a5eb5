// Finds nearest centroids, keeping nothing.
import type { Nearest } from '@kmeans-kit/core';
import { CLASSIFY } from '../assembly/constants';
import { CentroidSet } from './centroid-set';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';
import { ClassifyJobBytes, writeClassifyJob } from './structs.generated';

/** For the `picked` rows, or for all. `squares` is empty unless `measuring`. */
export async function classify(
  rows: ResidentRows,
  centroids: Float64Array,
  picked: Int32Array | undefined,
  measuring: boolean,
): Promise<Nearest> {
  const { engine, cols } = rows;
  const k = centroids.length / cols;
  const count = picked?.length ?? rows.count;
  const arena = new Arena(engine.heap, rows.arena);
  const set = new CentroidSet(rows, k);
  try {
    await set.load(centroids);
    const list = picked && arena.array(Int32Array, count);
    list?.set(picked as Int32Array);
    const labels = arena.array(Int32Array, count);
    const squares = arena.array(Float64Array, measuring ? count : 0);
    const job = arena.address(ClassifyJobBytes);
    const taskRows = engine.taskSize(count, 4 + ((k + 8) * (cols + 8)) / 50, 16);
    writeClassifyJob(engine.heap.view, job, {
      centroids: set.at,
      picked: list?.byteOffset ?? 0,
      count,
      taskRows,
      labels: labels.byteOffset,
      squares: measuring ? squares.byteOffset : 0,
    });
    await engine.run(CLASSIFY, job, Math.ceil(count / taskRows));
    return { labels: labels.slice(), squares: squares.slice() };
  } finally {
    set.dispose();
    arena.free();
  }
}
