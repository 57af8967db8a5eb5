// Fits or updates a model from rows that are seen once.
import * as z from 'zod/mini';
import { withRows } from '../../data/dataset';
import { isForeignArray } from '../../data/foreign-arrays';
import { concatenate, isNumericArray, pickRows, toRows } from '../../data/matrix';
import { checkScale } from '../../data/range';
import { KMeansError } from '../../errors';
import { fit } from '../../fit';
import { createModel, type KMeansModel, openModel } from '../../model/model';
import { createMonitor, type Monitor } from '../../monitor';
import { type KMeansOptions, kmeansOptionsSchema, optionShape, type Settings } from '../../options';
import { badOption, parseOptions } from '../../parse-options';
import { seededRandom } from '../../random';
import { compressRows, stackSparse } from '../../sparse/row-ranges';
import { isSparse, pickSparseRows } from '../../sparse/sparse-matrix';
import { narrowColumns } from '../../sparse/used-columns';
import { widenResult } from '../../sparse/widen-result';
import { type Batch, type Batches, checkBatch, checkBatches, type CheckedBatch, isIterable } from './batches';
import { type Chunk, readChunks } from './chunks';
import { joinPoints, Summary, type WeightedPoints } from './summary';

export interface UpdateOptions extends Pick<KMeansOptions, 'seed' | 'backend' | 'signal' | 'onProgress'> {
  /** A row's weight halves each time that this many more rows have come. Default: nothing is forgotten. */
  halfLife?: number;
}

export type StreamOptions = UpdateOptions & Pick<KMeansOptions, 'k' | 'metric' | 'effort'>;

/** There are no labels, since the rows are not kept: `predict` gives them. */
export interface StreamResult {
  k: number;
  centroids: number[][];
  /** How many rows this call has read. */
  rows: number;
  warnings: string[];
  model: KMeansModel;
}

const ROWS = 'a number of rows, 1 or more';
const updateShape = {
  halfLife: z.optional(z.number(ROWS).check(z.gte(1, ROWS))),
  seed: optionShape.seed,
  backend: optionShape.backend,
  signal: optionShape.signal,
  onProgress: optionShape.onProgress,
};

const POINTS_PER_CLUSTER = 4;
const LEAST_POINTS = 64;

/** What weighs less than this fraction of a new row is forgotten, which frees a dead cluster's centroid. */
const FORGOTTEN = 2 ** -20;

/** Fades a chunk's rows by their age at its end, and all that came before by its length. */
function fade({ matrix, weights }: Chunk, earlier: WeightedPoints[], halfLife?: number): Chunk {
  if (halfLife === undefined) return { matrix, weights };
  const { rows } = matrix;
  const least = FORGOTTEN * (weights ? weights.reduce((total, weight) => total + weight) / rows : 1);
  const after = (weight: number, age: number): number => {
    const faded = weight * 2 ** (-age / halfLife);
    return faded < least ? 0 : faded;
  };
  for (const points of earlier) points.weights = points.weights.map((weight) => after(weight, rows));
  return {
    matrix,
    weights: new Float64Array(rows).map((_, row) => after(weights?.[row] ?? 1, rows - 1 - row)),
  };
}

/** The points above the chunk's rows, in the chunk's form. */
function stacked(points: WeightedPoints, chunk: Chunk, least: number): Required<Chunk> {
  const { matrix, weights: own = new Float64Array(matrix.rows).fill(1) } = chunk;
  const { cols } = matrix;
  // A summary of very few distinct rows may have too few points, so copies of no weight make up the number.
  const copies = new Int32Array(Math.max(0, least - points.weights.length - matrix.rows));
  const weights = concatenate([points.weights, own, copies]);
  if (isSparse(matrix)) {
    const parts = [compressRows(points.values, cols), matrix, pickSparseRows(matrix, copies)];
    return { matrix: stackSparse(parts), weights };
  }
  const data = concatenate([points.values, matrix.data, pickRows(matrix.data, cols, copies)]);
  return { matrix: { data, rows: weights.length, cols }, weights };
}

/**
 * Clusters the model's old centroids, if any, a summary of the earlier chunks, and the last chunk's own rows.
 * Gives nothing if there are no rows.
 */
async function fitBatches(
  batches: AsyncIterable<CheckedBatch> | Iterable<CheckedBatch>,
  settings: Settings,
  halfLife: number | undefined,
  old = joinPoints([]),
): Promise<StreamResult | undefined> {
  const { k } = settings;
  const size = Math.max(POINTS_PER_CLUSTER * k, LEAST_POINTS);
  const random = seededRandom(settings.seed);
  const monitor = createMonitor(settings);
  let rows = 0;
  const report: Monitor = () => monitor({ phase: 'streaming', iteration: rows, cost: summary.distortion });
  const summary: Summary = new Summary({ settings, random, monitor: report }, size);
  const age = (chunk: Chunk): Chunk => {
    rows += chunk.matrix.rows;
    return fade(chunk, [old, summary.points], halfLife);
  };
  const read = await readChunks(batches, size, async (chunk) => {
    await summary.add(age(chunk));
    await monitor({ phase: 'streaming', iteration: rows, cost: summary.distortion });
  });
  if (!read) return undefined;
  const last = age(read);
  if (old.weights.length + rows < k) throw badOption('k', `is ${k}, but the stream had only ${rows} rows`);

  const { matrix, weights } = stacked(joinPoints([old, summary.points]), last, k);
  if (weights.every((weight) => weight === 0))
    throw badOption('weights', 'needs at least one weight above 0');
  const plain = weights.every((weight) => weight === 1);
  const given = plain ? undefined : weights;
  const narrowed = isSparse(matrix) && typeof settings.init === 'string' ? narrowColumns(matrix) : undefined;
  const used = narrowed?.used;
  const result = await withRows(settings, narrowed?.matrix ?? matrix, given, (dataset) => {
    checkScale(dataset.largest);
    return fit({ dataset: { ...dataset, used }, settings, random, monitor });
  });
  const { centroids, warnings, model } = widenResult(result, used);
  return { k: centroids.length, centroids, rows, warnings, model };
}

/**
 * Fits a model in one pass over the batches, in constant memory, whatever their order and sizes.
 *
 * @example
 * ```ts
 * const { model } = await kmeansStream(batchesFromDatabase(), { k: 20, backend });
 * ```
 */
export async function kmeansStream(batches: Batches, options: StreamOptions): Promise<StreamResult> {
  const { k, metric, effort } = optionShape;
  const { halfLife, ...rest } = parseOptions(z.strictObject({ k, metric, effort, ...updateShape }), options);
  const settings = parseOptions(kmeansOptionsSchema, rest);
  const result = await fitBatches(checkBatches(batches, settings), settings, halfLife);
  if (!result) throw new KMeansError('invalid-data', 'The stream has no rows.');
  return result;
}

/**
 * Gives a new model that also takes in more rows, or batches of them; an array is always read as rows.
 * Each old centroid stands in for the rows that it was fitted on, and clusters keep their numbers.
 *
 * @example
 * ```ts
 * const { model: updated } = await updateModel(model, todaysRows, { backend });
 * ```
 */
export async function updateModel(
  model: KMeansModel,
  data: Batch | Batches,
  options: UpdateOptions,
): Promise<StreamResult> {
  const { halfLife, ...rest } = parseOptions(z.strictObject(updateShape), options);
  const opened = openModel(model);
  const { centroids, cols, metric, weights } = opened;
  if (!weights) {
    const message =
      'The model cannot be updated: it has no weights, which say how many rows each centroid stands for.';
    throw new KMeansError('invalid-model', message);
  }
  const init = toRows(centroids, cols);
  const settings = parseOptions(kmeansOptionsSchema, { ...rest, k: init.length, init, metric });
  const batches =
    isIterable(data) && !Array.isArray(data) && !isNumericArray(data) && !isForeignArray(data)
      ? checkBatches(data as Batches, { ...settings, cols })
      : [checkBatch(data as Batch, metric, cols)].filter((batch) => batch !== undefined);
  const result = await fitBatches(batches, settings, halfLife, {
    values: centroids,
    weights: Float64Array.from(weights),
  });
  return result ?? { k: init.length, centroids: init, rows: 0, warnings: [], model: createModel(opened) };
}
