// The saved form of a fit, and its checks.
import * as z from 'zod/mini';
import { type DenseMatrix, flattenRows, toRows } from '../data/matrix';
import { type Metric, METRICS, unitRows } from '../data/metric';
import { checkRange } from '../data/range';
import { describe, KMeansError } from '../errors';
import { extentOf } from '../exact/extent';
import { oneOf } from '../parse-options';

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
  return weights ? { ...model, weights } : model;
}

/** Above this, a weight times a squared distance could overflow. */
const HEAVIEST = 1e50;

const schema = z.object({
  kind: z.literal('kmeans', '"kmeans"'),
  version: z.literal(MODEL_VERSION, `${MODEL_VERSION}, the newest format that this release reads`),
  metric: oneOf(METRICS),
  centroids: z.custom<unknown[]>(
    (rows) => Array.isArray(rows) && Array.isArray(rows[0]) && rows[0].length > 0,
    'a number[][] that is not empty',
  ),
  weights: z.optional(
    z.custom<number[]>(
      (weights) =>
        Array.isArray(weights) &&
        [...weights].every((weight) => typeof weight === 'number' && weight >= 0 && weight <= HEAVIEST),
      `an array of numbers from 0 to ${HEAVIEST}`,
    ),
  ),
});

function badModel(fault: string, cause?: unknown): KMeansError {
  return new KMeansError('invalid-model', `The model cannot be used: ${fault}`, { cause });
}

/** Fitted centroids are of unit length to within float32 rounding, and must keep their last bits. */
const LENGTH_TOLERANCE = 1e-6;

function unitCentroids(matrix: DenseMatrix & { data: Float64Array }): Float64Array {
  const unit = unitRows(matrix, 'centroids').data as Float64Array;
  const fitted = unit.every(
    (value, at) => Math.abs(value - matrix.data[at]) <= LENGTH_TOLERANCE * Math.abs(value),
  );
  return fitted ? matrix.data : unit;
}

export function openModel(model: unknown): OpenModel {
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
  const { metric, centroids, weights } = parsed.data;
  if (weights && weights.length !== centroids.length) {
    throw badModel(`it has ${weights.length} weights for ${centroids.length} centroids.`);
  }
  try {
    const matrix = flattenRows(centroids, 'centroids');
    checkRange(matrix, extentOf(matrix.data).largest, 'centroids');
    return {
      metric,
      centroids: metric === 'cosine' ? unitCentroids(matrix) : matrix.data,
      cols: matrix.cols,
      weights: weights?.slice(),
    };
  } catch (error) {
    throw badModel((error as Error).message, error);
  }
}

/** Checks a saved model, given as JSON text or already parsed. */
export function parseModel(json: unknown): KMeansModel {
  let model = json;
  try {
    if (typeof json === 'string') model = JSON.parse(json);
  } catch (error) {
    throw badModel(`it is not JSON (${(error as Error).message}).`, error);
  }
  return createModel(openModel(model));
}
