// The saved form of a fit, and its checks.
import * as z from 'zod/mini';
import { type DenseMatrix, flattenRows, isRow, toRows } from '../data/matrix';
import { type Metric, METRICS, unitRows } from '../data/metric';
import { checkRange, LARGEST_VALUE } from '../data/range';
import { describe, KMeansError } from '../errors';
import { badOption, oneOf } from '../parse-options';

const MODEL_VERSION = 1;

/** Everything that `predict` needs. It survives JSON. */
export interface KMeansModel {
  kind: 'kmeans';
  /** The version of this format. */
  version: typeof MODEL_VERSION;
  metric: Metric;
  centroids: number[][];
  /**
   * How much stands behind each centroid, which only `updateModel` needs: the total weight of its rows or,
   * for cosine, the length of their weighted sum.
   */
  weights?: number[];
}

/** A checked model in the form that passes take. */
export interface OpenModel {
  metric: Metric;
  centroids: Float64Array;
  cols: number;
  weights?: number[];
}

export function createModel({ metric, centroids, cols, weights }: OpenModel): KMeansModel {
  const model: KMeansModel = {
    kind: 'kmeans',
    version: MODEL_VERSION,
    metric,
    centroids: toRows(centroids, cols),
  };
  if (weights) model.weights = weights;
  return model;
}

/** Above this, a weight times a squared distance could overflow. */
const HEAVIEST = 1e50;

function areWeights(weights: unknown): boolean {
  if (!isRow(weights)) return false;
  for (let at = 0; at < weights.length; at++) {
    const weight = weights[at];
    if (typeof weight !== 'number' || !(weight >= 0 && weight <= HEAVIEST)) return false;
  }
  return true;
}

const schema = z.object({
  kind: z.literal('kmeans', '"kmeans"'),
  version: z.literal(MODEL_VERSION, `${MODEL_VERSION}, the newest format that this release reads`),
  metric: oneOf(METRICS),
  centroids: z.custom<unknown[]>(
    (rows) => Array.isArray(rows) && isRow(rows[0]) && rows[0].length > 0,
    'a number[][] that is not empty',
  ),
  weights: z.optional(z.custom<number[]>(areWeights, `an array of numbers from 0 to ${HEAVIEST}`)),
});

function badModel(fault: string, cause?: unknown): KMeansError {
  return new KMeansError('invalid-model', `The model cannot be used: ${fault}`, { cause });
}

/** Text, or the bytes of a file, as JSON. Anything else is left as it is. */
function fromJson(model: unknown): unknown {
  const isBytes = ArrayBuffer.isView(model) || describe(model) === 'an ArrayBuffer';
  if (!isBytes && typeof model !== 'string') return model;
  try {
    return JSON.parse(isBytes ? new TextDecoder().decode(model as ArrayBuffer) : (model as string));
  } catch (error) {
    throw badModel(`it is not JSON (${(error as Error).message}).`, error);
  }
}

/** A model that is checked but for the values of its centroids. The arrays are the caller's. */
export type ModelFields = z.output<typeof schema>;

export function readModel(given: unknown): ModelFields {
  const model = fromJson(given);
  if (typeof model !== 'object' || model === null) throw badModel(`it is ${describe(model)}, not an object.`);
  const fields = model as Record<PropertyKey, unknown>;
  if (fields.kind === 'table') {
    throw badModel(
      'its kind is "table", so it prepares columns first. Use parseTableModel and predictTable.',
    );
  }
  if (!('kind' in fields) && 'model' in fields)
    throw badModel('it is a whole result. Pass its field `model`.');
  const parsed = z.safeParse(schema, model);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    if (path.length === 0) throw badModel(`it is ${describe(model)}, not an object.`);
    throw badModel(`its ${String(path[0])} must be ${message}, not ${describe(fields[path[0]])}.`);
  }
  const { centroids, weights } = parsed.data;
  if (weights && weights.length !== centroids.length) {
    throw badModel(`it has ${weights.length} weights for ${centroids.length} centroids.`);
  }
  return parsed.data;
}

/** Fitted centroids are of unit length to within float32 rounding, and must keep their last bits. */
export const LENGTH_TOLERANCE = 1e-6;

function unitCentroids(matrix: DenseMatrix & { data: Float64Array }): Float64Array {
  const unit = unitRows(matrix, 'centroids').data as Float64Array;
  for (let at = 0; at < unit.length; at++) {
    if (Math.abs(unit[at] - matrix.data[at]) > LENGTH_TOLERANCE * Math.abs(unit[at])) return unit;
  }
  return matrix.data;
}

export function openModel(model: unknown): OpenModel {
  const { metric, centroids, weights } = readModel(model);
  try {
    const matrix = flattenRows(centroids, 'centroids');
    const { data, cols } = matrix;
    for (let at = 0; at < data.length; at++)
      if (Math.abs(data[at]) > LARGEST_VALUE) checkRange(matrix, NaN, 'centroids');
    return {
      metric,
      centroids: metric === 'cosine' ? unitCentroids(matrix) : data,
      cols,
      weights: weights && Array.from(weights),
    };
  } catch (error) {
    throw badModel((error as Error).message, error);
  }
}

/**
 * Checks a saved model, given as JSON text, as the bytes of its file, or already parsed.
 *
 * @example
 * ```ts
 * const model = parseModel(await readFile('model.json'));
 * ```
 */
export function parseModel(json: unknown): KMeansModel {
  return createModel(openModel(json));
}

export function checkWidth(cols: number, expected: number): void {
  if (cols === expected) return;
  const fault = `The data has ${cols} column${cols === 1 ? '' : 's'}, but the model has ${expected}.`;
  const hint = cols === 1 ? ' A flat array is one column, so pass a single point as [point].' : '';
  throw new KMeansError('invalid-data', fault + hint, { reason: 'width', params: { cols, expected } });
}

/** For a number of nearest centroids. */
export function checkCount(count: number, k: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= k) return;
  throw badOption(
    'count',
    `must be a whole number from 1 to ${k}, the number of centroids, not ${describe(count)}`,
  );
}
