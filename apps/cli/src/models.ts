// Saved models: a table's, or a bare one from the library's `kmeans`.
import { KMeansError, type KMeansModel, parseModel } from '@kmeans-kit/core';
import {
  counted,
  judgeColumns,
  lookUp,
  parseTableModel,
  plainSteps,
  type Recipe,
  recipeFor,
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

/** The flags, with how the model's own files were read where they do not say. */
export function readingAs<Flags extends TableFlags>(saved: SavedModel, flags: Flags): Flags {
  return { ...(saved.kind === 'table' && saved.read), ...flags };
}

/** A bare model has no names and no medians, so it takes the numeric columns in order. */
export function recipeOf(saved: SavedModel, table: Table, { missing, na, weights }: TableFlags): Recipe {
  if (saved.kind === 'table') return { ...recipeFor(saved, { missing, na }), weighting: weights };
  if (missing === 'median')
    throw usageError('This model has no medians. Use --missing ignore or --missing drop.');
  if (weights !== undefined)
    throw usageError('--weights needs a model with named columns, from kmeans fit or kmeans stream.');
  const cols = saved.centroids[0].length;
  const columns =
    table.columns.length === cols
      ? table.columns
      : lookUp(
          table.columns,
          judgeColumns(table, { na }).flatMap(({ role, name }) => (role === 'feature' ? name : [])),
        ).found.map((col) => table.columns[col]);
  if (columns.length === cols)
    return recipeFor(
      { steps: plainSteps(columns.map(({ name }) => name)), missing: 'ignore', model: saved },
      { missing, na },
    );
  throw new KMeansError(
    'invalid-data',
    `${table.name} has ${counted(columns.length, 'numeric column')}, but the model has ${cols}.`,
  );
}

export function bareModel(saved: SavedModel): KMeansModel {
  if (saved.kind !== 'table') return saved;
  throw usageError('The model is of a table with named columns, so it cannot take a sparse file.');
}
