// The saved form of a fit, and its checks.
import * as z from 'zod/mini';
import { flattenRows, toRows } from '../data/matrix';
import { type Metric, METRICS } from '../data/metric';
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
}

export function createModel(centroids: Float64Array, cols: number, metric: Metric): KMeansModel {
  return { kind: 'kmeans', version: MODEL_VERSION, metric, centroids: toRows(centroids, cols) };
}

const schema = z.object({
  kind: z.literal('kmeans', '"kmeans"'),
  version: z.literal(MODEL_VERSION, `${MODEL_VERSION}, the newest format that this release reads`),
  metric: oneOf(METRICS),
  centroids: z.custom<unknown[]>(
    (rows) => Array.isArray(rows) && Array.isArray(rows[0]) && rows[0].length > 0,
    'a number[][] that is not empty',
  ),
});

function badModel(fault: string, cause?: unknown): KMeansError {
  return new KMeansError('invalid-model', `The model cannot be used: ${fault}`, { cause });
}

/** A checked model in the form that passes take. */
export interface OpenModel {
  metric: Metric;
  centroids: Float64Array;
  cols: number;
}

export function openModel(model: unknown): OpenModel {
  if (typeof model !== 'object' || model === null) throw badModel(`it is ${describe(model)}, not an object.`);
  const fields = model as Record<PropertyKey, unknown>;
  if (fields.kind === 'table') {
    throw badModel(
      'its kind is "table", so it prepares columns first. Use parseTableModel and predictTable.',
    );
  }
  const parsed = z.safeParse(schema, model);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    if (path.length === 0) throw badModel(`it is ${describe(model)}, not an object.`);
    throw badModel(`its ${String(path[0])} must be ${message}, not ${describe(fields[path[0]])}.`);
  }
  try {
    const matrix = flattenRows(parsed.data.centroids, 'centroids');
    checkRange(matrix, extentOf(matrix.data).largest, 'centroids');
    return { metric: parsed.data.metric, centroids: matrix.data, cols: matrix.cols };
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
  const { centroids, cols, metric } = openModel(model);
  return createModel(centroids, cols, metric);
}
