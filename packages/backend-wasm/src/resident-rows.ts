// Copies points into an engine's memory, and makes their int16 copies on the way.
import type { DenseMatrix, Extent, NumericArray, Points } from '@kmeans-kit/core';
import { joinExtents } from '@kmeans-kit/core/internal';
import { INGEST, RESULT_BYTES } from '../assembly/constants';
import type { Engine } from './engine';
import { chooseFrame, type Frame } from './frame';
import { Arena } from './heap';
import { IngestJobBytes, RowsBytes, writeIngestJob, writeRows } from './structs.generated';

/** Rows are copied in stages of this size for each thread, which reads its share from cache while the next is copied. */
const STAGE_BYTES = 2 ** 19;
const LEAST_STAGE_ROWS = 128;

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

export function rowsPerStage({ threads }: Engine, { data, cols }: DenseMatrix): number {
  return threads * Math.max(LEAST_STAGE_ROWS, Math.ceil(STAGE_BYTES / (cols * valueBytes(data))));
}

/** Room for `count` rows like those of `matrix`, whose own values serve if they are `inPlace` in the engine's memory. */
export function allocateRows(
  arena: Arena,
  engine: Engine,
  { matrix, weights: given }: Points,
  { count = matrix.rows, boundsBudget = 0, inPlace = false },
): ResidentRows {
  const { data, cols } = matrix;
  const wide = valueBytes(data) === 8;
  const frame = chooseFrame(matrix, wide);
  const values = inPlace ? data : arena.array<NumericArray>(wide ? Float64Array : Float32Array, count * cols);
  const weights = given && arena.array(Float64Array, count);
  weights?.set(given as Float64Array);
  const copies = arena.address(count * copyBytes(cols));
  const at = arena.address(RowsBytes);
  const fields = {
    count,
    cols,
    values: values.byteOffset,
    wide: Number(wide),
    weights: weights?.byteOffset ?? 0,
    copies,
    copyBytes: copyBytes(cols),
    norms: arena.address(count * 4),
    origin: arena.copy(Float64Array, frame.origin),
    narrowOrigin: wide ? 0 : arena.copy(Float32Array, frame.origin),
    scale: frame.scale,
    ballRadius: frame.ballRadius,
    rimNorm: frame.rimNorm,
  };
  const results = arena.address(engine.mostTasks * RESULT_BYTES);
  writeRows(engine.heap.view, at, fields);
  return {
    engine,
    arena,
    at,
    count,
    cols,
    points: { matrix: { data: values, rows: count, cols }, weights },
    extent: { largest: 0, smallest: Infinity, integers: true, float32: true },
    frame,
    copies,
    error: frame.slack,
    results,
    boundsBudget,
  };
}

/** Copies up to `count` of the matrix's rows, from `start`, to the resident rows from `to`. */
export function copyRows(
  rows: ResidentRows,
  to: number,
  { data, cols }: DenseMatrix,
  start: number,
  count: number,
): void {
  if (start * cols < data.length)
    rows.points.matrix.data.set(data.subarray(start * cols, (start + count) * cols), to * cols);
}

export async function uploadRows(
  arena: Arena,
  engine: Engine,
  points: Points,
  options: { boundsBudget: number; inPlace: boolean },
): Promise<ResidentRows> {
  const rows = allocateRows(arena, engine, points, options);
  const { count, results, frame } = rows;
  const job = arena.address(IngestJobBytes);
  const step = rowsPerStage(engine, points.matrix);
  const taskRows = engine.taskSize(step, 5 + rows.cols / 3, 1);
  const copyStage = (start: number): void => {
    if (!options.inPlace) copyRows(rows, start, points.matrix, start, step);
  };
  copyStage(0);
  for (let start = 0; start < count; start += step) {
    const end = Math.min(start + step, count);
    const tasks = Math.ceil((end - start) / taskRows);
    writeIngestJob(engine.heap.view, job, { rows: rows.at, start, end, taskRows, results });
    await engine.run(INGEST, job, tasks, () => copyStage(end));
    for (let task = 0; task < tasks; task++) {
      const result = resultAt(engine.heap.view, results + task * RESULT_BYTES);
      rows.extent = joinExtents(rows.extent, result);
      rows.error = Math.max(rows.error, Math.sqrt(result.rounding) + frame.slack);
    }
  }
  return rows;
}
