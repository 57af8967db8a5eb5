// Labels new rows by a model, and scores them.
import * as z from 'zod/mini';
import { type Data, measuredMatrix } from '../data/dataset';
import { type DenseData, type DenseMatrix, toMatrix } from '../data/matrix';
import { isForeignArray } from '../data/foreign-arrays';
import { distancesFrom, inertiaScale } from '../data/metric';
import { isPartitioned } from '../data/partitions';
import { checkRange } from '../data/range';
import { KMeansError } from '../errors';
import { totalExactly } from '../exact/cost';
import { type KMeansOptions, optionShape } from '../options';
import { parseOptions, wholeNumber } from '../parse-options';
import { isSparse } from '../sparse/sparse-matrix';
import type { Nearest } from '../tensor/backend';
import { nearestOfFew } from './few-rows';
import { checkCount, checkWidth, type KMeansModel, type ModelFields, openModel, readModel } from './model';
import type { NearestCentroids } from './predictor';
import { eachSlice, withModelRows } from './slices';

export type PredictOptions = Pick<KMeansOptions, 'backend' | 'signal'>;
export type ScoreOptions = Pick<KMeansOptions, 'backend' | 'signal' | 'weights'>;

export interface NearestOptions extends PredictOptions {
  /** How many centroids for each row, from 1 to k. Default 1. */
  count?: number;
}

const predictShape = { backend: optionShape.backend, signal: optionShape.signal };
export const predictSchema = z.strictObject(predictShape);
const nearestSchema = z.strictObject({ ...predictShape, count: z._default(wholeNumber(1), 1) });
const scoreSchema = z.strictObject({ ...predictShape, weights: optionShape.weights });

/** Up to this many rows are measured in less time than it takes to send the centroids to a backend. */
const FEW_ROWS = 3;
/** As many float64 values as a typed array holds on every runtime. */
const MOST_NEAREST = 2 ** 28;

export function checkAnswerSize(call: string, rows: number, count: number, limit: number): void {
  if (rows * count <= limit) return;
  const message = `${call} would give ${rows} × ${count} distances, and its limit is ${limit}. Pass the rows in batches.`;
  throw new KMeansError('too-large', message);
}

function isFewRows(data: Data): data is DenseData {
  if (isSparse(data) || isPartitioned(data)) return false;
  return (
    ((data as DenseMatrix | null)?.rows ?? (data as ArrayLike<unknown> | null)?.length ?? NaN) <= FEW_ROWS
  );
}

/** Each row's `count` nearest centroids. `squares` may be empty unless `measuring`. */
async function findNearest(
  model: ModelFields,
  data: Data,
  settings: PredictOptions,
  count: number,
  measuring: boolean,
): Promise<Nearest> {
  const given = isForeignArray(data) ? toMatrix(data) : data;
  let found = isFewRows(given) ? nearestOfFew(model, given, count) : undefined;
  if (found) return found;
  const opened = openModel(model);
  const { backend, signal } = settings;

  function checkSize(total: number): void {
    if (measuring) checkAnswerSize('nearest', total, count, MOST_NEAREST);
  }

  /** The part of the answers that is for these rows. */
  function partOf(total: number, start: number, rows: number): Nearest {
    found ??= {
      labels: new Int32Array(total * count),
      squares: new Float64Array(measuring ? total * count : 0),
    };
    const range = [start * count, (start + rows) * count];
    return { labels: found.labels.subarray(...range), squares: found.squares.subarray(...range) };
  }

  await eachSlice(
    opened,
    given,
    { ...settings, answers: measuring ? count : 0 },
    async (slice, start, total) => {
      if (backend.search && total !== undefined) {
        const matrix = measuredMatrix(slice as DenseData, opened.metric);
        checkWidth(matrix.cols, opened.cols);
        checkSize(total);
        const part = partOf(total, start, matrix.rows);
        if (!(await backend.search({ matrix, signal }, opened.centroids, part))) checkRange(matrix, NaN);
        return;
      }
      await withModelRows(opened, slice, settings, async ({ tensor, rows }, centroids) => {
        const all = total ?? rows;
        checkSize(all);
        const part = measuring
          ? await tensor.nearestN(centroids, count)
          : { labels: await tensor.classify(centroids), squares: new Float64Array(0) };
        // The answers for all the rows are kept as they come, since they can take gigabytes.
        if (rows === all) return void (found = part);
        const { labels, squares } = partOf(all, start, rows);
        labels.set(part.labels);
        squares.set(part.squares);
      });
    },
  );
  return found as unknown as Nearest;
}

/**
 * Each row's nearest centroid; of equally near ones, the first.
 *
 * @example
 * ```ts
 * const labels = await predict(model, [[8, 8], [0, 1]], { backend }); // Int32Array [1, 0]
 * ```
 */
export async function predict(model: KMeansModel, data: Data, options: PredictOptions): Promise<Int32Array> {
  const settings = parseOptions(predictSchema, options);
  settings.signal?.throwIfAborted();
  return (await findNearest(readModel(model), data, settings, 1, false)).labels;
}

/**
 * Each row's `count` nearest centroids and its distances to them, as flat arrays of rows × count.
 *
 * @example
 * ```ts
 * const { labels, distances } = await nearest(model, queries, { count: 8, backend });
 * const cellsOfSecondQuery = labels.subarray(8, 16);
 * ```
 */
export async function nearest(
  model: KMeansModel,
  data: Data,
  options: NearestOptions,
): Promise<NearestCentroids> {
  const { count, ...settings } = parseOptions(nearestSchema, options);
  settings.signal?.throwIfAborted();
  const fields = readModel(model);
  checkCount(count, fields.centroids.length);
  const { labels, squares } = await findNearest(fields, data, settings, count, true);
  return { labels, distances: distancesFrom(squares, fields.metric) };
}

/**
 * The inertia of the rows under the model: lower is better.
 *
 * @example
 * ```ts
 * const heldOutInertia = await score(model, heldOutRows, { backend });
 * ```
 */
export async function score(model: KMeansModel, data: Data, options: ScoreOptions): Promise<number> {
  const settings = parseOptions(scoreSchema, options);
  settings.signal?.throwIfAborted();
  const opened = openModel(model);
  return withModelRows(opened, data, settings, async ({ tensor, grid, rows, metric }, centroids) => {
    const run = tensor.startRun(grid, true);
    try {
      await run.assign(centroids, 1);
      const { total } = await totalExactly(rows, 0, (ceiling) => run.audit(ceiling, false));
      return total * inertiaScale(metric);
    } finally {
      await run.dispose();
    }
  });
}
