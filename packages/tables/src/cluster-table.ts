// Records in, a clustering out; and the same for new records under a saved model.
import { predict, type KMeansOptions, type PredictOptions } from '@kmeans-kit/core';
import { optionShape, parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { ownDistances, type Labelling } from './answer/distances';
import { addResiduals, driftNotices } from './answer/drift';
import type { ClusterProfile, Measure } from './answer/profiles';
import { gapNotices } from './encode/counts';
import { encode, type Encoded } from './encode/encode';
import { dataError } from './errors';
import { fitTable, type FitTableOptions, type TableFit } from './fit-rows';
import { parseTableModel, recipeFor, tableModel, type TableModel } from './model';
import { type Notice, withNotes } from './notices';
import { prepareShape, type MissingPolicy, type PrepareOptions } from './plan/options';
import { inOwnUnits } from './plan/steps';
import { type PreparedTable, prepareTable } from './prepare-table';
import { byRow } from './prepared-rows';
import { tableFromRecords } from './table/read-table';
import type { Table } from './table/table';

/** An array of objects, or a table from `readTable`. */
export type TableData = readonly unknown[] | Table;

export type ClusterTableOptions = Omit<KMeansOptions, 'k' | 'weights'> &
  PrepareOptions &
  Pick<FitTableOptions, 'k' | 'kMin' | 'kMax'>;

export interface PredictTableOptions extends PredictOptions {
  /** By default, what the model was fitted with. */
  missing?: MissingPolicy;
  /** More spellings of a gap than the model's own. */
  na?: readonly string[];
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
  /** Those that cast doubt on the result, such as of rows unlike the fit's. */
  warnings: string[];
}

/** The result of `kmeans` in the table's own terms. `centroids` are in its own units. */
export interface TableClustering
  extends
    Omit<TableFit, 'model' | 'profile'>,
    TablePrediction,
    Pick<PreparedTable, 'features' | 'scaled' | 'setAside' | 'gaps' | 'filled'> {
  /** What each cluster's `figures` are of, with their values over all rows. */
  measures: Measure[];
  clusters: ClusterProfile[];
  model: TableModel;
}

const fitSchema = /* @__PURE__ */ (() =>
  z.strictObject({
    ...optionShape,
    k: z.optional(optionShape.k),
    kMin: z.optional(optionShape.k),
    kMax: z.optional(optionShape.k),
    ...prepareShape,
  }))();
const predictSchema = /* @__PURE__ */ (() =>
  z.strictObject({
    backend: optionShape.backend,
    signal: optionShape.signal,
    missing: prepareShape.missing,
    na: prepareShape.na,
  }))();

function toTable(data: TableData, { decimal }: TableModel['read'] = {}): Table {
  if (Array.isArray(data)) return tableFromRecords(data, { decimal });
  if (typeof data === 'object' && data !== null && 'blocks' in data) return data;
  throw dataError('The data must be an array of records, or a table from readTable.');
}

function predictionFor(
  encoded: Encoded,
  labelling: Labelling,
  notices: Notice[],
): Omit<TablePrediction, 'warnings'> {
  const { table, kept } = encoded;
  return {
    labels: byRow({ ...table, kept }, labelling.labels, -1),
    distances: byRow({ ...table, kept }, ownDistances(encoded, labelling), NaN),
    ...withNotes([...table.notices, ...notices]),
  };
}

/** Prepares a table and clusters it. Without `k`, `chooseK` picks it. */
export async function clusterTable(data: TableData, options: ClusterTableOptions): Promise<TableClustering> {
  parseOptions(fitSchema, options);
  const { columns, exclude, categorical, kinds, describe, na, weights, missing, scale, ...fitOptions } =
    options;
  const table = toTable(data);
  const preparing = { columns, exclude, categorical, kinds, describe, na, weights, missing, scale };
  const prepared = prepareTable(table, { ...preparing, metric: options.metric, inPlace: table !== data });
  const fit = await fitTable(prepared, fitOptions);
  const { profile, ...result } = fit;
  const { features, scaled, setAside, gaps, filled, notices } = prepared;
  return {
    ...result,
    ...predictionFor(prepared, result, notices),
    centroids: inOwnUnits(prepared, result.centroids),
    measures: profile.measures,
    clusters: profile.clusters,
    model: tableModel(prepared, fit),
    ...{ features, scaled, setAside, gaps, filled },
  };
}

/** Assigns new rows to a table model's clusters. Their columns may come in any order and letter case. */
export async function predictTable(
  given: TableModel,
  data: TableData,
  options: PredictTableOptions,
): Promise<TablePrediction> {
  const { backend, signal } = parseOptions(predictSchema, options);
  const saved = parseTableModel(given);
  const [{ model }, recipe, table] = [saved, recipeFor(saved, options), toTable(data, saved.read)];
  const encoded = encode(table, recipe, table !== data);
  const labels =
    encoded.matrix.rows > 0 ? await predict(model, encoded.matrix, { backend, signal }) : new Int32Array(0);
  const drift = driftNotices(saved, addResiduals(undefined, encoded, { model, labels }));
  const notices = [...encoded.notices, ...gapNotices(recipe.missing, encoded.counts).notices, ...drift];
  return { ...predictionFor(encoded, { model, labels }, notices), warnings: withNotes(drift).notes };
}
