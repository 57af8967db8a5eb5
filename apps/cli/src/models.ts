// Saved models: a table's, or a bare one from the library's `kmeans`.
import { KMeansError, type KMeansModel, parseModel } from '@kmeans-kit/core';
import {
  counted,
  judgeColumns,
  parseTableModel,
  plainSteps,
  type Recipe,
  sized,
  type Table,
  type TableModel,
} from '@kmeans-kit/tables';
import type { TableFlags } from './flags';
import { openSource } from './input';
import { usageError } from './notices';

export type SavedModel = TableModel | KMeansModel;

const LARGEST_MODEL = 500 * 2 ** 20;

export const innerModel = (saved: SavedModel): KMeansModel => (saved.kind === 'table' ? saved.model : saved);

export const modelText = (saved: SavedModel): string =>
  `${JSON.stringify(saved, null, saved.kind === 'table' ? 2 : 0)}\n`;

export async function readModel(path: string): Promise<SavedModel> {
  const source = await sized(await openSource(path));
  if (source.size > LARGEST_MODEL) throw new KMeansError('too-large', `${path} is too large to be a model.`);
  const text = new TextDecoder().decode(await source.read(0, source.size));
  try {
    return /"kind"\s*:\s*"table"/.test(text) ? parseTableModel(text) : parseModel(text);
  } catch (error) {
    throw error instanceof KMeansError ? new KMeansError(error.code, [`${path}: `, ...error.phrase]) : error;
  }
}

/** A bare model has no names and no medians, so it takes the numeric columns in order, and fills no gap. */
export function recipeOf(saved: SavedModel, table: Table, { missing, weights }: TableFlags): Recipe {
  if (saved.kind === 'table') return { ...saved, missing: missing ?? saved.missing, weighting: weights };
  if (missing === 'median') throw usageError('This model has no medians. Use --missing drop.');
  if (weights !== undefined)
    throw usageError('--weights needs a model with named columns, from kmeans fit or kmeans stream.');
  const cols = saved.centroids[0].length;
  const columns =
    table.columns.length === cols
      ? table.columns
      : judgeColumns(table).filter(({ role }) => role === 'feature');
  if (columns.length === cols)
    return { steps: plainSteps(columns.map(({ name }) => name)), missing: missing ?? 'error' };
  throw new KMeansError(
    'invalid-data',
    `${table.name} has ${counted(columns.length, 'numeric column')}, but the model has ${cols}.`,
  );
}
