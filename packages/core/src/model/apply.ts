// Labels new rows by a model, and scores them.
import * as z from 'zod/mini';
import type { Data } from '../data/dataset';
import { type DenseData, type DenseMatrix, toMatrix } from '../data/matrix';
import { isForeignArray } from '../data/foreign-arrays';
import { distancesFrom, inertiaScale } from '../data/metric';
import { isPartitioned } from '../data/partitions';
import { KMeansError } from '../errors';
import { totalExactly } from '../exact/cost';
import { type KMeansOptions, optionShape } from '../options';
import { parseOptions, wholeNumber } from '../parse-options';
import { isSparse } from '../sparse/sparse-matrix';
import { nearestOfFew } from './few-rows';
import { checkCount, type KMeansModel, openModel, readModel } from './model';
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

/** Writes one slice's answers into those of all the rows, which are not copied if there is only one slice. */
function place<T extends Int32Array | Float64Array>(
  whole: T | undefined,
  part: T,
  at: number,
  length: number,
): T {
  if (part.length === length) return part;
  whole ??= new (part.constructor as new (length: number) => T)(length);
  whole.set(part, at);
  return whole;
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
  const fields = readModel(model);
  const given = isForeignArray(data) ? toMatrix(data) : data;
  const few = isFewRows(given) && nearestOfFew(fields, given, 1);
  if (few) return few.labels;
  let labels!: Int32Array;
  await eachSlice(
    openModel(fields),
    given,
    { ...settings, answers: 0 },
    async ({ tensor }, centroids, start, rows) => {
      labels = place(labels, await tensor.classify(centroids), start, rows);
    },
  );
  return labels;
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
  const { metric } = fields;
  checkCount(count, fields.centroids.length);
  const given = isForeignArray(data) ? toMatrix(data) : data;
  const few = isFewRows(given) && nearestOfFew(fields, given, count);
  if (few) return { labels: few.labels, distances: distancesFrom(few.squares, metric) };
  let labels!: Int32Array;
  let distances!: Float64Array;
  await eachSlice(
    openModel(fields),
    given,
    { ...settings, answers: count },
    async ({ tensor }, centroids, start, rows) => {
      checkAnswerSize('nearest', rows, count, MOST_NEAREST);
      const found = await tensor.nearestN(centroids, count);
      labels = place(labels, found.labels, start * count, rows * count);
      distances = place(distances, distancesFrom(found.squares, metric), start * count, rows * count);
    },
  );
  return { labels, distances };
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
