// The saved form of a clustered table: the steps that prepare its columns, beside core's model.
import { KMeansError, parseModel, type KMeansModel } from '@kmeans-kit/core';
import * as z from 'zod/mini';
import { counted } from './cells';
import { featureNames, type Recipe, recipeShape } from './plan/steps';

const VERSION = 1;

/** Everything that `predictTable` needs. It survives JSON. */
export interface TableModel extends Pick<Recipe, 'steps' | 'missing'> {
  kind: 'table';
  /** The version of this format. */
  version: typeof VERSION;
  /** The model of the prepared matrix. */
  model: KMeansModel;
}

const schema = /* @__PURE__ */ (() =>
  z.object(
    {
      kind: z.literal('table', '"table"'),
      version: z.literal(VERSION, `${VERSION}, the newest format that this release reads`),
      ...recipeShape,
      model: z.unknown(),
    },
    'an object',
  ))();

function badModel(fault: string): KMeansError {
  return new KMeansError('invalid-model', `The model cannot be used: ${fault}.`);
}

/** The model of a fit of a prepared table. */
export function tableModel({ steps, missing }: Recipe, model: KMeansModel): TableModel {
  return { kind: 'table', version: VERSION, steps, missing, model };
}

/** Checks a saved table model, given as JSON text or already parsed. */
export function parseTableModel(json: unknown): TableModel {
  let value = json;
  try {
    if (typeof json === 'string') value = JSON.parse(json);
  } catch (error) {
    throw badModel(`it is not JSON (${(error as Error).message})`);
  }
  const parsed = z.safeParse(schema, value);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw badModel(`${path.length > 0 ? `its ${path.join('.')}` : 'it'} must be ${message}`);
  }
  const model = parseModel(parsed.data.model);
  const features = parsed.data.steps.flatMap(featureNames).length;
  const cols = model.centroids[0].length;
  if (features !== cols)
    throw badModel(`its steps give ${counted(features, 'feature')}, but its centroids have ${cols}`);
  return { ...parsed.data, model };
}
