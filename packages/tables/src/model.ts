// The saved form of a clustered table: the steps that prepare its columns, beside core's model.
import { KMeansError, parseModel, type KMeansModel } from '@kmeans-kit/core';
import * as z from 'zod/mini';
import { addResiduals, type Baseline, baselineOf } from './answer/drift';
import type { Profile } from './answer/profiles';
import { counted } from './cells';
import { laidOut, type Recipe, recipeShape } from './plan/steps';

const VERSION = 2;

/** Everything that `predictTable` needs. It survives JSON. */
export interface TableModel extends Pick<Recipe, 'steps' | 'missing' | 'na' | 'read'> {
  kind: 'table';
  /** The version of this format. A model of version 1 has no logarithm, flag or place, and reads the same. */
  version: 1 | typeof VERSION;
  /** The model of the prepared matrix. */
  model: KMeansModel;
  /** What the rows of the fit were like, so that drift is noticed. */
  baseline?: Baseline;
}

const figures = (): z.ZodMiniArray<z.ZodMiniNumber> =>
  z.array(z.number('a number').check(z.gte(0, '0 or more')), 'an array');

const schema = /* @__PURE__ */ (() =>
  z.object(
    {
      kind: z.literal('table', '"table"'),
      version: z.literal([1, VERSION], `1 or ${VERSION}, the formats that this release reads`),
      ...recipeShape,
      model: z.unknown(),
      baseline: z.optional(z.object({ shares: figures(), distances: figures() }, 'an object')),
    },
    'an object',
  ))();

function badModel(fault: string): KMeansError {
  return new KMeansError('invalid-model', `The model cannot be used: ${fault}.`);
}

function baselineFrom({ sample, clusters }: Profile, model: KMeansModel): Baseline | undefined {
  if (!sample) return undefined;
  const { points: matrix, mask, labels } = sample;
  const sampled = clusters.map(() => 0);
  for (const label of labels) sampled[label]++;
  return baselineOf(
    addResiduals(
      undefined,
      { matrix, mask },
      { labels, model },
      clusters.map(({ size }, at) => size / sampled[at]),
    ),
  );
}

/**
 * The model of a fit of a prepared table. Given the result of `fitTable`, and not only its model, it notices drift.
 *
 * @example
 * ```ts
 * const json = JSON.stringify(tableModel(prepared, await fitTable(prepared, { k: 4 })));
 * ```
 */
export function tableModel(
  { steps, missing, na, read }: Recipe,
  fit: KMeansModel | { model: KMeansModel; profile?: Profile },
): TableModel {
  const { model, profile } = 'model' in fit ? fit : { model: fit, profile: undefined };
  const baseline = profile && baselineFrom(profile, model);
  return {
    kind: 'table',
    version: VERSION,
    steps,
    missing,
    ...(na && { na }),
    ...(read && { read }),
    model,
    ...(baseline && { baseline }),
  };
}

/** The recipe that prepares new rows for a model. `na` adds to the model's own spellings of a gap. */
export function recipeFor(
  { steps, model, ...saved }: Omit<TableModel, 'kind' | 'version'>,
  { missing = saved.missing, na = [] }: Partial<Recipe> = {},
): Recipe {
  return { steps, missing, na: [...(saved.na ?? []), ...na], metric: model.metric, donors: model.centroids };
}

/**
 * Checks a saved table model, given as JSON text or already parsed.
 *
 * @example
 * ```ts
 * const model = parseTableModel(await readFile('model.json', 'utf8'));
 * ```
 */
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
  const { steps, baseline } = parsed.data;
  const [, features] = laidOut(steps);
  const cols = model.centroids[0].length;
  if (features !== cols)
    throw badModel(`its steps give ${counted(features, 'feature')}, but its centroids have ${cols}`);
  if (baseline && (baseline.shares.length !== model.centroids.length || baseline.distances.length !== cols))
    throw badModel('its baseline does not match its centroids');
  return { ...parsed.data, model };
}
