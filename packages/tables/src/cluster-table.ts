// Records in, a clustering out; and the same for new records under a saved model.
import {
  kmeans,
  predict,
  type DenseMatrix,
  type KMeansOptions,
  type KMeansResult,
  type PredictOptions,
} from '@kmeans-kit/core';
import { optionShape, parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { ownDistances, type Labelling } from './answer/distances';
import { inOwnUnits, profileClusters, type ClusterProfile } from './answer/profiles';
import { dataError } from './errors';
import { applySteps, parseTableModel, tableModel, type TableModel } from './model';
import { prepareShape, type MissingPolicy, type PrepareOptions } from './prepare/options';
import { prepareTable } from './prepare/prepare-table';
import type { EncodedTable, PreparedTable } from './prepare/prepared';
import { tableFromRecords } from './read/read-table';
import type { Table } from './table';

/** An array of objects, or a table from `readTable`. */
export type TableData = readonly unknown[] | Table;

export type ClusterTableOptions = Omit<KMeansOptions, 'weights'> & PrepareOptions;

export interface PredictTableOptions extends PredictOptions {
  /** By default, what the model was fitted with. */
  missing?: MissingPolicy;
}

/** One entry for each row of the input. */
export interface TablePrediction {
  /** Each row's cluster, or −1 if it was left out. */
  labels: Int32Array;
  /** Each row's distance from its centroid after any scaling, or NaN if it was left out. */
  distances: Float64Array;
  /** Sentences on what was done to the table. */
  notes: string[];
}

/** The result of `kmeans` in the table's own terms. `centroids` are in its own units. */
export interface TableClustering
  extends
    Omit<KMeansResult, 'model'>,
    TablePrediction,
    Pick<PreparedTable, 'features' | 'scaled' | 'setAside' | 'filled'> {
  clusters: ClusterProfile[];
  model: TableModel;
}

const fitSchema = /* @__PURE__ */ (() =>
  z.strictObject({ ...optionShape, k: z.optional(optionShape.k), ...prepareShape }))();
const predictSchema = /* @__PURE__ */ (() =>
  z.strictObject({ backend: optionShape.backend, missing: prepareShape.missing }))();

function toTable(data: TableData): Table {
  if (Array.isArray(data)) return tableFromRecords(data);
  if (typeof data === 'object' && data !== null && 'parts' in data) return data;
  throw dataError('The data must be an array of records, or a table from readTable.');
}

function predictionFor({ table, matrix, kept, notes }: EncodedTable, assignment: Labelling): TablePrediction {
  const own = ownDistances(matrix, assignment);
  const labels = kept ? new Int32Array(table.rows).fill(-1) : assignment.labels;
  const distances = kept ? new Float64Array(table.rows).fill(NaN) : own;
  kept?.forEach((row, index) => {
    labels[row] = assignment.labels[index];
    distances[row] = own[index];
  });
  return { labels, distances, notes: [...table.notes, ...notes] };
}

/** Prepares a table and clusters it. `fit` may stand in for `kmeans`, to choose K or to restart. */
export async function clusterTable(
  data: TableData,
  options: ClusterTableOptions,
  fit: (matrix: DenseMatrix, options: KMeansOptions) => Promise<KMeansResult> = kmeans,
): Promise<TableClustering> {
  parseOptions(fitSchema, options);
  const { columns, exclude, categorical, weights, missing, scale, ...fitOptions } = options;
  const table = toTable(data);
  const inPlace = table !== data;
  const prepared = prepareTable(table, {
    columns,
    exclude,
    categorical,
    weights,
    missing,
    scale,
    metric: options.metric,
    inPlace,
  });
  const result = await fit(prepared.matrix, { ...fitOptions, weights: prepared.weights });
  const { features, scaled, setAside, filled } = prepared;
  return {
    ...result,
    ...predictionFor(prepared, result),
    centroids: inOwnUnits(prepared, result.centroids),
    clusters: profileClusters(prepared, result),
    model: tableModel(prepared, result.model),
    features,
    scaled,
    setAside,
    filled,
  };
}

/** Assigns new rows to a table model's clusters. Their columns may come in any order and letter case. */
export async function predictTable(
  saved: TableModel,
  data: TableData,
  options: PredictTableOptions,
): Promise<TablePrediction> {
  const { backend } = parseOptions(predictSchema, options);
  const { model, ...steps } = parseTableModel(saved);
  const table = toTable(data);
  const encoded = applySteps(steps, table, { missing: options?.missing, inPlace: table !== data });
  return predictionFor(encoded, { model, labels: await predict(model, encoded.matrix, { backend }) });
}
