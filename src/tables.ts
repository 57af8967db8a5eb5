// The table functions, with the default backend filled in.
import { type DenseMatrix, kmeans, type KMeansOptions, type KMeansResult } from '@kmeans-kit/core';
import { chooseK } from '@kmeans-kit/model-selection';
import * as tables from '@kmeans-kit/tables';
import { type BackendOptional, withBackend } from './default-backend';

export {
  type ClusterProfile,
  type ColumnVerdict,
  inOwnUnits,
  judgeColumns,
  labelledCsv,
  type PaletteColour,
  parseTableModel,
  type PreparedTable,
  type PrepareOptions,
  prepareTable,
  profileClusters,
  type ReadOptions,
  readSparse,
  readTable,
  reportData,
  type Table,
  type TableClustering,
  type TableData,
  tableFromRecords,
  type TableModel,
  tableModel,
  type TablePrediction,
} from '@kmeans-kit/tables';

export type PredictTableOptions = BackendOptional<tables.PredictTableOptions>;
export type QuantizeOptions = BackendOptional<tables.QuantizeOptions>;
export type ClusterTableOptions = Partial<tables.ClusterTableOptions>;

async function fitAnyK(
  matrix: DenseMatrix,
  options: Omit<KMeansOptions, 'k'> & { k?: number },
): Promise<KMeansResult> {
  if (options.k !== undefined) return kmeans(matrix, { ...options, k: options.k });
  const { k: _, init, algorithm, minSize, maxSize, ...shared } = options;
  const { k, clustering } = await chooseK(matrix, shared);
  return (init ?? algorithm ?? minSize ?? maxSize) === undefined
    ? clustering
    : kmeans(matrix, { ...options, k });
}

/** Chooses the features of some records, fills their gaps, scales them if need be, and clusters them. Without `k`, `chooseK` picks it. */
export function clusterTable(
  data: tables.TableData,
  options?: ClusterTableOptions,
): Promise<tables.TableClustering> {
  return tables.clusterTable(data, withBackend(options) as tables.ClusterTableOptions, fitAnyK);
}

/** Assigns new rows to a table model's clusters. Their columns may come in any order and letter case. */
export function predictTable(
  model: tables.TableModel,
  data: tables.TableData,
  options?: PredictTableOptions,
): Promise<tables.TablePrediction> {
  return tables.predictTable(model, data, withBackend(options));
}

/** Reduces RGBA pixels to k colours, and gives the palette. */
export function quantizePixels(
  rgba: Uint8Array | Uint8ClampedArray,
  options: QuantizeOptions,
): Promise<tables.QuantizedImage> {
  return tables.quantizePixels(rgba, withBackend(options));
}
