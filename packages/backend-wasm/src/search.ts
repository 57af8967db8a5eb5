// Finds rows' nearest centroids, keeping nothing.
import type { Nearest, Points } from '@kmeans-kit/core';
import { createPause, LARGEST_VALUE } from '@kmeans-kit/core/internal';
import { MAXIMA_PER_PLACE, SEARCH } from '../assembly/constants';
import { CentroidSet } from './centroid-set';
import { Arena } from './heap';
import { leaseEngine } from './leases';
import { allocateRows, copyRows, type ResidentRows, rowsPerStage } from './resident-rows';
import { SearchJobBytes, writeSearchJob } from './structs.generated';

/** Answers leave the engine's memory about this many at a time for each thread, since they can be far larger than the rows. */
const STAGE_ANSWERS = 2 ** 15;
const LEAST_STAGE_ROWS = 64;

/** Each thread's room for ranking the `count` nearest, as `useRankScratch` divides it. */
export function rankScratch(
  arena: Arena,
  { engine }: ResidentRows,
  count: number,
): { scratch: number; scratchBytes: number } {
  const scratchBytes = 64 * Math.ceil(((8 + 32 * MAXIMA_PER_PLACE) * (count + 1)) / 64);
  return { scratch: arena.address(engine.threads * scratchBytes), scratchBytes };
}

interface Search {
  centroids: Float64Array;
  /** To be filled, with `count` answers for each of `total` rows. With a count of 1, `squares` may be empty. */
  found: Nearest;
  count: number;
  total: number;
  /** The rows to search, in place of the first `total`. With a count of 1 only. */
  picked?: Int32Array;
  /** Rows that are not resident. They pass through `rows`, which is room for two stages of them. */
  passing?: Points;
}

/** Gives false if a passing row is out of range. */
async function search(
  rows: ResidentRows,
  { centroids, found, count, total, picked, passing }: Search,
): Promise<boolean> {
  const { engine, cols } = rows;
  const k = centroids.length / cols;
  const answerRows = engine.threads * Math.max(LEAST_STAGE_ROWS, Math.ceil(STAGE_ANSWERS / count));
  const step = Math.min(total, answerRows, passing && rows.count < total ? rows.count / 2 : total);
  const pause = createPause(passing?.signal);
  const arena = new Arena(engine.heap, rows.arena);
  const set = new CentroidSet(rows, k);
  try {
    // Stages take turns in two places, so that while one is searched, the last is handed over and the next copied.
    const placeOf = (start: number): number => start % (2 * step);
    const room = Math.min(2 * step, total) * count;
    const labels = arena.array(Int32Array, room);
    const squares = found.squares.length > 0 ? arena.array(Float64Array, room) : undefined;
    const list = picked ? arena.copy(Int32Array, picked) : 0;
    const { scratch, scratchBytes } = rankScratch(arena, rows, count);
    const job = arena.address(SearchJobBytes);
    const taskRows = engine.taskSize(step, 4 + ((k + 8 * count) * (cols + 8)) / 50, 8);
    const copyStage = (start: number): void =>
      passing && copyRows(rows, placeOf(start), passing.matrix, start, step);
    function handOver(start: number): void {
      const from = placeOf(start) * count;
      const to = from + Math.min(step, total - start) * count;
      found.labels.set(labels.subarray(from, to), start * count);
      if (squares) found.squares.set(squares.subarray(from, to), start * count);
    }

    copyStage(0);
    await set.load(centroids);
    for (let start = 0; start < total; start += step) {
      const length = Math.min(step, total - start);
      const first = passing ? placeOf(start) : start;
      writeSearchJob(engine.heap.view, job, {
        centroids: set.at,
        picked: list,
        start: first,
        end: first + length,
        taskRows,
        count,
        labels: labels.byteOffset + 4 * count * placeOf(start),
        squares: squares ? squares.byteOffset + 8 * count * placeOf(start) : 0,
        scratch,
        scratchBytes,
        results: passing ? rows.results : 0,
        refused: 0,
        largest: LARGEST_VALUE,
      });
      await engine.run(SEARCH, job, Math.ceil(length / taskRows), () => {
        copyStage(start + step);
        if (start > 0) handOver(start - step);
      });
      if (engine.heap.view.getInt32(job, true) !== 0) return false;
      if (start + step >= total) handOver(start);
      else await pause();
    }
    return true;
  } finally {
    set.dispose();
    arena.free();
  }
}

/** Searches rows as they pass through a little of the engine's memory, which stays in the processor's cache. */
export async function searchPassing(
  passing: Points,
  centroids: Float64Array,
  found: Nearest,
  threads: number,
): Promise<boolean> {
  const { matrix } = passing;
  const total = matrix.rows;
  const { engine, release } = await leaseEngine(threads, 2 * centroids.byteLength);
  const arena = new Arena(engine.heap);
  try {
    const rows = allocateRows(arena, engine, passing, {
      count: Math.min(2 * rowsPerStage(engine, matrix), total),
    });
    return await search(rows, { centroids, found, count: found.labels.length / total, total, passing });
  } finally {
    arena.free();
    release();
  }
}

/** For the `picked` rows, or for all. `squares` is empty unless `measuring`. */
export async function searchResident(
  rows: ResidentRows,
  centroids: Float64Array,
  { count = 1, measuring = true, picked }: { count?: number; measuring?: boolean; picked?: Int32Array },
): Promise<Nearest> {
  const total = picked?.length ?? rows.count;
  const found = {
    labels: new Int32Array(total * count),
    squares: new Float64Array(measuring ? total * count : 0),
  };
  await search(rows, { centroids, found, count, total, picked });
  return found;
}
