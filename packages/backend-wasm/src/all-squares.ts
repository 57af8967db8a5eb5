// Every point's exact squared distance to every centroid, for `transform`.
import { ALL_SQUARES } from '../assembly/constants';
import { Arena } from './heap';
import { leaseEngine } from './leases';
import { AllSquaresJobBytes, writeAllSquaresJob } from './structs.generated';

/** The kernel takes four columns at a time. Zeros in those past the last add nothing. */
function paddedCopy(arena: Arena, values: Float64Array, cols: number, width: number): number {
  const copy = arena.array(Float64Array, (values.length / cols) * width);
  if (width === cols) copy.set(values);
  else {
    copy.fill(0);
    for (let from = 0, to = 0; from < values.length; to += width)
      for (let column = 0; column < cols; column++) copy[to + column] = values[from++];
  }
  return copy.byteOffset;
}

export async function allSquares(
  points: Float64Array,
  centroids: Float64Array,
  cols: number,
  threads: number,
): Promise<Float64Array> {
  const [count, k, width] = [points.length / cols, centroids.length / cols, 4 * Math.ceil(cols / 4)];
  const { engine, release } = await leaseEngine(threads, 8 * ((count + k) * width + count * k));
  const arena = new Arena(engine.heap);
  try {
    const squares = arena.array(Float64Array, count * k);
    const job = arena.address(AllSquaresJobBytes);
    const taskRows = engine.taskSize(count, (k * (width + 8)) / 6, 8);
    const fields = {
      points: paddedCopy(arena, points, cols, width),
      centroids: paddedCopy(arena, centroids, cols, width),
      squares: squares.byteOffset,
    };
    writeAllSquaresJob(engine.heap.view, job, { ...fields, rowBytes: 8 * width, count, k, taskRows });
    await engine.run(ALL_SQUARES, job, Math.ceil(count / taskRows));
    return squares.slice();
  } finally {
    arena.free();
    release();
  }
}
