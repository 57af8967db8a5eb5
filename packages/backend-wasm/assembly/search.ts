// Each row's nearest centroid, or its few nearest, with no bounds kept.
import { BATCH_ROWS, RESULT_BYTES } from './constants';
import { searchBatch } from './dense';
import { centroidValues, exactSquare, squareBetween, valuesOf } from './exact';
import { makeCopies, measureExtent } from './ingest';
import { double, int, setDouble, setInt, swapHalves } from './lanes';
import {
  fillPool,
  listEight,
  listMarked,
  markContenders,
  MOST_PAIRED,
  rankExactly,
  touchesRim,
} from './nearest-n';
import { scoreEight } from './scores';
import {
  batchLabels,
  batchRows,
  candidateList,
  candidateLower,
  maxima,
  rankedSquares,
  useRankScratch,
  useScratch,
} from './scratch';
import { Centroids, SearchJob } from './structs';

function findNearest(job: SearchJob, centroids: Centroids, first: i32, end: i32): void {
  for (let start = first; start < end; start += BATCH_ROWS) {
    const count = min(BATCH_ROWS, end - start);
    for (let index = 0; index < count; index++)
      setInt(batchRows, index, job.picked ? int(job.picked, start + index) : start + index);
    if (centroids.k > 1) searchBatch(centroids, count, 0);
    for (let index = 0, at = start - job.start; index < count; index++, at++) {
      const label = centroids.k > 1 ? int(batchLabels, index) : 0;
      setInt(job.labels, at, label);
      if (job.squares) setDouble(job.squares, at, exactSquare(centroids, int(batchRows, index), label));
    }
  }
}

/**
 * Measures the whole of a small pool, and writes its n nearest in order. Each one's place is the number that come before
 * it, which takes no branch to count.
 */
function rankByCounting<T>(job: SearchJob, centroids: Centroids, row: i32, pool: i32, at: i32): void {
  const values = valuesOf<T>(centroids.rows, row);
  const clusters = candidateList;
  const squares = maxima;
  for (let index = 0; index < pool; index++) {
    const centroid = centroidValues(centroids, int(clusters, index));
    setDouble(squares, index, squareBetween<T>(values, centroid, centroids.rows.cols));
  }
  setDouble(squares, pool, NaN);
  const end = squares + ((pool as usize) << 3);
  let taken: u64 = 0;
  for (let index = 0; index < pool; index++) {
    const square = v128.load64_splat(squares + ((index as usize) << 3));
    let nearer = i64x2.splat(0);
    for (let other = squares; other < end; other += 16)
      nearer = i64x2.sub(nearer, f64x2.lt(v128.load(other), square));
    // The pool is in order of index, so of equals each takes the next free place.
    const least = i64x2.extract_lane(i64x2.add(nearer, swapHalves(nearer)), 0) as u64;
    const place = least + ctz(~taken >> least);
    taken |= (1 as u64) << place;
    setInt(candidateLower, place as i32, index);
  }
  for (let rank = 0; rank < job.count; rank++) {
    const index = int(candidateLower, rank);
    setInt(job.labels, at + rank, int(clusters, index));
    setDouble(job.squares, at + rank, double(squares, index));
  }
}

function findNearestN(job: SearchJob, centroids: Centroids, first: i32, end: i32): void {
  const n = job.count;
  for (let start = first; start < end; start += 8) {
    listEight(0, start, end);
    scoreEight(centroids, batchRows);
    const marks = markContenders(centroids, batchRows, centroids.k, n);
    for (let row = start; row < min(start + 8, end); row++) {
      const at = (row - job.start) * n;
      const pool = listMarked(row - start, marks);
      if (pool <= min(2 * n, MOST_PAIRED) && !touchesRim(centroids, row, pool)) {
        if (centroids.rows.wide) rankByCounting<f64>(job, centroids, row, pool, at);
        else rankByCounting<f32>(job, centroids, row, pool, at);
        continue;
      }
      rankExactly(centroids, row, 0, fillPool(centroids, row, row - start, 0, centroids.k, marks), n);
      for (let rank = 0; rank < n; rank++) {
        setInt(job.labels, at + rank, int(candidateList, rank));
        setDouble(job.squares, at + rank, double(rankedSquares, rank));
      }
    }
  }
}

export function search(job: SearchJob, task: i32, thread: i32): void {
  const start = job.start + task * job.taskRows;
  const end = min(start + job.taskRows, job.end);
  let centroids = job.centroids;
  if (job.results) {
    const rows = centroids.rows;
    const room = job.results + task * RESULT_BYTES;
    const rounding = makeCopies(rows, start, end);
    // Every finite f32 is in range.
    if (rows.wide) measureExtent(rows, start, end, room);
    if (rounding != rounding || (rows.wide && double(room, 0) > job.largest)) {
      job.refused = 1;
      return;
    }
    // The error of these rows' copies is known only now, so the task declares it in a struct of its own.
    memory.copy(room, changetype<usize>(centroids), offsetof<Centroids>());
    centroids = changetype<Centroids>(room);
    centroids.error += sqrt(rounding);
  }
  useScratch(centroids, thread);
  useRankScratch(job.scratch + (thread as usize) * job.scratchBytes, job.count);
  if (job.count == 1) findNearest(job, centroids, start, end);
  else findNearestN(job, centroids, start, end);
}
