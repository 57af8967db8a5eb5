// Records in, a clustering out; and the same for new records under a saved model.
import { predict, type KMeansOptions, type PredictOptions } from '@kmeans-kit/core';
import { optionShape, parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { ownDistances, type Labelling } from './answer/distances';
import { profileClusters, type ClusterProfile } from './answer/profiles';
import { gapNotices } from './encode/counts';
import { encode, type Encoded } from './encode/encode';
import { dataError } from './errors';
import { fitTable, type TableFit } from './fit-rows';
import { parseTableModel, tableModel, type TableModel } from './model';
import { type Notice, withNotes } from './notices';
import { prepareShape, type MissingPolicy, type PrepareOptions } from './plan/options';
import { inOwnUnits } from './plan/steps';
import { type PreparedTable, prepareTable } from './prepare-table';
import { byRow } from './prepared-rows';
import { tableFromRecords } from './table/read-table';
import type { Table } from './table/table';

/** An array of objects, or a table from `readTable`. */
export type TableData = readonly unknown[] | Table;

export type ClusterTableOptions = Omit<KMeansOptions, 'k' | 'weights'> & PrepareOptions & { k?: number };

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
  /** What was done to the table, as data and as text. */
  notices: Notice[];
  notes: string[];
}

/** The result of `kmeans` in the table's own terms. `centroids` are in its own units. */
export interface TableClustering
  extends
    Omit<TableFit, 'model'>,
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
  if (typeof data === 'object' && data !== null && 'blocks' in data) return data;
  throw dataError('The data must be an array of records, or a table from readTable.');
}

function predictionFor(
  { table, matrix, kept }: Encoded,
  labelling: Labelling,
  notices: Notice[],
): TablePrediction {
  return {
    labels: byRow({ ...table, kept }, labelling.labels, -1),
    distances: byRow({ ...table, kept }, ownDistances(matrix, labelling), NaN),
    ...withNotes([...table.notices, ...notices]),
  };
}

/** Prepares a table and clusters it. Without `k`, `chooseK` picks it. */
export async function clusterTable(data: TableData, options: ClusterTableOptions): Promise<TableClustering> {
  parseOptions(fitSchema, options);
  const { columns, exclude, categorical, weights, missing, scale, ...fitOptions } = options;
  const table = toTable(data);
  const preparing = { columns, exclude, categorical, weights, missing, scale, metric: options.metric };
  const prepared = prepareTable(table, { ...preparing, inPlace: table !== data });
  const result = await fitTable(prepared, { ...fitOptions, kMin: 1 });
  const { features, scaled, setAside, filled, notices } = prepared;
  return {
    ...result,
    ...predictionFor(prepared, result, notices),
    centroids: inOwnUnits(prepared, result.centroids),
    clusters: profileClusters(prepared, result),
    model: tableModel(prepared, result.model),
    ...{ features, scaled, setAside, filled },
  };
}

/** Assigns new rows to a table model's clusters. Their columns may come in any order and letter case. */
export async function predictTable(
  saved: TableModel,
  data: TableData,
  options: PredictTableOptions,
): Promise<TablePrediction> {
  const { backend } = parseOptions(predictSchema, options);
  const { model, steps, missing } = parseTableModel(saved);
  const recipe = { steps, missing: options.missing ?? missing };
  const table = toTable(data);
  const encoded = encode(table, recipe, table !== data);
  const labels =
    encoded.matrix.rows > 0 ? await predict(model, encoded.matrix, { backend }) : new Int32Array(0);
  return predictionFor(encoded, { model, labels }, [
    ...encoded.notices,
    ...gapNotices(recipe, encoded.counts).notices,
  ]);
}
