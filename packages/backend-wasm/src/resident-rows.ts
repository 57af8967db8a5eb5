// Copies points into an engine's memory, and makes their int16 copies on the way.
import type { Extent, NumericArray, Points } from '@kmeans-kit/core';
import { joinExtents } from '@kmeans-kit/core/internal';
import { INGEST, RESULT_BYTES } from '../assembly/constants';
import type { Engine } from './engine';
import { chooseFrame, type Frame } from './frame';
import { Arena } from './heap';
import { IngestJobBytes, RowsBytes, writeIngestJob, writeRows } from './structs.generated';

/** Rows are copied in stages of this size, which the helpers read from cache while the next is copied. */
const STAGE_BYTES = 2 ** 21;

export interface ResidentRows {
  engine: Engine;
  arena: Arena;
  /** The address of the `Rows` struct. */
  at: number;
  count: number;
  cols: number;
  /** Views of the engine's memory. */
  points: Points;
  extent: Extent;
  frame: Frame;
  /** The address of the int16 copies, `copyBytes(cols)` apart. */
  copies: number;
  /** The largest rounding error of a row's copy. */
  error: number;
  /** Room for the results of one pass, `RESULT_BYTES` to a task. */
  results: number;
  /** The memory that one run may spend on Elkan's bounds. */
  boundsBudget: number;
}

/** Float32 holds every value of the narrower types exactly. */
export function valueBytes(data: NumericArray): number {
  return data instanceof Float32Array || data.BYTES_PER_ELEMENT <= 2 ? 4 : 8;
}

export function copyBytes(cols: number): number {
  return 8 * Math.ceil(cols / 4);
}

/** Sets a job's `taskRows` from a guess at each row's time, and gives the number of tasks. */
export function splitRows(
  { engine, count }: ResidentRows,
  job: { taskRows: number },
  nanoseconds: number,
): number {
  job.taskRows = engine.taskSize(count, nanoseconds);
  return Math.ceil(count / job.taskRows);
}

function resultAt(view: DataView, at: number): Extent & { rounding: number } {
  const field = (index: number): number => view.getFloat64(at + 8 * index, true);
  return {
    largest: field(0),
    smallest: field(1),
    integers: field(2) === 1,
    float32: field(3) === 1,
    rounding: field(4),
  };
}

export async function uploadRows(
  arena: Arena,
  engine: Engine,
  points: Points,
  { boundsBudget, inPlace }: { boundsBudget: number; inPlace: boolean },
): Promise<ResidentRows> {
  const { heap } = engine;
  const { data, rows: count, cols } = points.matrix;
  const wide = valueBytes(data) === 8;
  const values = inPlace ? data : arena.array<NumericArray>(wide ? Float64Array : Float32Array, data.length);
  const weights = points.weights && arena.array(Float64Array, count);
  weights?.set(points.weights as Float64Array);
  const frame = chooseFrame(points.matrix);
  const origin = arena.array(Float64Array, cols);
  origin.set(frame.origin);
  const copies = arena.address(count * copyBytes(cols));
  const norms = arena.address(count * 4);
  const results = arena.address(engine.mostTasks * RESULT_BYTES);
  const job = arena.address(IngestJobBytes);
  const at = arena.address(RowsBytes);
  const { scale, ballRadius, rimNorm } = frame;
  writeRows(heap.view, at, {
    count,
    cols,
    values: values.byteOffset,
    wide: Number(wide),
    weights: weights?.byteOffset ?? 0,
    copies,
    copyBytes: copyBytes(cols),
    norms,
    origin: origin.byteOffset,
    scale,
    ballRadius,
    rimNorm,
  });

  const stageRows = Math.ceil(STAGE_BYTES / (cols * values.BYTES_PER_ELEMENT));
  const copyStage = (start: number): void => {
    if (!inPlace && start < count)
      values.set(data.subarray(start * cols, (start + stageRows) * cols), start * cols);
  };
  const taskRows = engine.taskSize(stageRows, 3 + cols / 2, 1);
  let extent: Extent = { largest: 0, smallest: Infinity, integers: true, float32: true };
  let rounding = 0;
  copyStage(0);
  for (let start = 0; start < count; start += stageRows) {
    const end = Math.min(start + stageRows, count);
    const tasks = Math.ceil((end - start) / taskRows);
    writeIngestJob(heap.view, job, { rows: at, start, end, taskRows, results });
    await engine.run(INGEST, job, tasks, () => copyStage(end));
    for (let task = 0; task < tasks; task++) {
      const result = resultAt(heap.view, results + task * RESULT_BYTES);
      extent = joinExtents(extent, result);
      rounding = Math.max(rounding, result.rounding);
    }
  }
  const resident = { matrix: { data: values, rows: count, cols }, weights };
  return {
    engine,
    arena,
    at,
    count,
    cols,
    points: resident,
    extent,
    frame,
    copies,
    error: Math.sqrt(rounding) + frame.slack,
    results,
    boundsBudget,
  };
}
