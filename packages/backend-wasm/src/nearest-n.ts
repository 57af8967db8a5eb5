// Finds each row's few nearest centroids, keeping nothing.
import type { Nearest } from '@kmeans-kit/core';
import { MAXIMA_PER_PLACE, NEAREST_N } from '../assembly/constants';
import { CentroidSet } from './centroid-set';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';
import { NearestJobBytes, writeNearestJob } from './structs.generated';

/** Answers leave the engine's memory this many at a time, since they can be far larger than the rows. */
const STAGE_ANSWERS = 2 ** 20;

/** Each thread's room for ranking the `count` nearest, as `useRankScratch` divides it. */
export function rankScratch(
  arena: Arena,
  { engine }: ResidentRows,
  count: number,
): { scratch: number; scratchBytes: number } {
  const scratchBytes = 64 * Math.ceil(((8 + 32 * MAXIMA_PER_PLACE) * (count + 1)) / 64);
  return { scratch: arena.address(engine.threads * scratchBytes), scratchBytes };
}

export async function nearestN(rows: ResidentRows, centroids: Float64Array, count: number): Promise<Nearest> {
  const { engine, cols } = rows;
  const k = centroids.length / cols;
  const found = { labels: new Int32Array(rows.count * count), squares: new Float64Array(rows.count * count) };
  const arena = new Arena(engine.heap, rows.arena);
  const set = new CentroidSet(rows, k);
  try {
    await set.load(centroids);
    const stageRows = Math.min(rows.count, Math.ceil(STAGE_ANSWERS / count));
    const labels = arena.array(Int32Array, stageRows * count);
    const squares = arena.array(Float64Array, stageRows * count);
    const job = arena.address(NearestJobBytes);
    const taskRows = engine.taskSize(stageRows, 20 + ((k + 8 * count) * (cols + 8)) / 50, 8);
    const fields = {
      centroids: set.at,
      count,
      taskRows,
      labels: labels.byteOffset,
      squares: squares.byteOffset,
      ...rankScratch(arena, rows, count),
    };
    for (let start = 0; start < rows.count; start += stageRows) {
      const end = Math.min(start + stageRows, rows.count);
      writeNearestJob(engine.heap.view, job, { ...fields, start, end });
      await engine.run(NEAREST_N, job, Math.ceil((end - start) / taskRows));
      found.labels.set(labels.subarray(0, (end - start) * count), start * count);
      found.squares.set(squares.subarray(0, (end - start) * count), start * count);
    }
    return found;
  } finally {
    set.dispose();
    arena.free();
  }
}
