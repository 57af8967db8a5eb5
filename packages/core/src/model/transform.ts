// Every row's distance to every centroid.
import type { Data } from '../data/dataset';
import { toRows } from '../data/matrix';
import { distancesFrom } from '../data/metric';
import { squaredDistance } from '../exact/distance';
import { createPause } from '../monitor';
import { parseOptions } from '../parse-options';
import { checkAnswerSize, type PredictOptions, predictSchema } from './apply';
import { type KMeansModel, openModel } from './model';
import { eachSlice, withModelRows } from './slices';

/** More than this, as `number[][]`, would not fit in a default JavaScript heap. */
const MOST_DISTANCES = 100_000_000;
/** A block of rows has at most this many values and distances, and takes at most this many multiplications here. */
const BLOCK_VALUES = 2 ** 18;
const BLOCK_WORK = 2 ** 23;

function plainSquares(points: Float64Array, centroids: Float64Array, cols: number): Float64Array {
  const squares = new Float64Array((points.length / cols) * (centroids.length / cols));
  for (let from = 0, at = 0; from < points.length; from += cols) {
    for (let to = 0; to < centroids.length; to += cols)
      squares[at++] = squaredDistance(points, from, centroids, to, cols);
  }
  return squares;
}

/**
 * The distance from each row to each centroid: Euclidean, or 1 − cos for a cosine model.
 *
 * @example
 * ```ts
 * const [distances] = await transform(model, [[3, 4]], { backend }); // one for each centroid
 * ```
 */
export async function transform(
  model: KMeansModel,
  data: Data,
  options: PredictOptions,
): Promise<number[][]> {
  const settings = parseOptions(predictSchema, options);
  const pause = createPause(settings.signal);
  const opened = openModel(model);
  const k = opened.centroids.length / opened.cols;
  const { allSquares } = settings.backend.local ?? settings.backend;
  const distances: number[][] = [];
  await eachSlice(opened, data, { ...settings, answers: 0 }, (slice, _, total) =>
    withModelRows(opened, slice, settings, async ({ tensor, cols, metric, rows }, centroids) => {
      checkAnswerSize('transform', total ?? rows, k, MOST_DISTANCES);
      const step = Math.ceil(
        Math.min(BLOCK_VALUES / (k + cols), allSquares ? Infinity : BLOCK_WORK / centroids.length),
      );
      for (let start = 0; start < tensor.rows; start += step) {
        const block = new Int32Array(Math.min(step, tensor.rows - start)).map((_, index) => start + index);
        const squares = await (allSquares ?? plainSquares)(await tensor.gather(block), centroids, cols);
        for (const row of toRows(distancesFrom(squares, metric), k)) distances.push(row);
        await pause();
      }
    }),
  );
  return distances;
}
