// The table functions, with the default backend filled in.
import * as tables from '@kmeans-kit/tables';
import { type BackendOptional, withBackend } from './default-backend';

export {
  type ClusterProfile,
  type ColumnKind,
  type ColumnVerdict,
  inOwnUnits,
  judgeColumns,
  labelledCsv,
  type Measure,
  type Notice,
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
  type TableFit,
  tableFromRecords,
  type TableModel,
  tableModel,
  type TablePrediction,
  wordNotice,
} from '@kmeans-kit/tables';

export type PredictTableOptions = BackendOptional<tables.PredictTableOptions>;
export type QuantizeOptions = BackendOptional<tables.QuantizeOptions>;
export type ClusterTableOptions = BackendOptional<tables.ClusterTableOptions>;
export type FitTableOptions = BackendOptional<tables.FitTableOptions>;

/**
 * Chooses the features of some records, prepares each by what it holds, and clusters them. Without `k`, `chooseK`
 * picks it.
 *
 * @example
 * ```ts
 * const { labels, clusters, notes, model } = await clusterTable(customers, { k: 4 });
 * ```
 */
export function clusterTable(
  data: tables.TableData,
  options?: ClusterTableOptions,
): Promise<tables.TableClustering> {
  return tables.clusterTable(data, withBackend(options));
}

/**
 * Clusters a prepared table, with its weights. Without `k`, `chooseK` picks it.
 *
 * @example
 * ```ts
 * const result = await fitTable(prepareTable(await readTable(file)), { k: 4 });
 * ```
 */
export function fitTable(
  prepared: tables.PreparedTable,
  options?: FitTableOptions,
): Promise<tables.TableFit> {
  return tables.fitTable(prepared, withBackend(options));
}

/**
 * Assigns new rows to a table model's clusters. Their columns may come in any order and letter case.
 *
 * @example
 * ```ts
 * const { labels, distances } = await predictTable(parseTableModel(json), [{ age: 60, income: 90000 }]);
 * ```
 */
export function predictTable(
  model: tables.TableModel,
  data: tables.TableData,
  options?: PredictTableOptions,
): Promise<tables.TablePrediction> {
  return tables.predictTable(model, data, withBackend(options));
}

/**
 * Reduces RGBA pixels to k colours, and gives the palette.
 *
 * @example
 * ```ts
 * const { pixels, palette } = await quantizePixels(context.getImageData(0, 0, 640, 480).data, { k: 16 });
 * ```
 */
export function quantizePixels(
  rgba: Uint8Array | Uint8ClampedArray,
  options: QuantizeOptions,
): Promise<tables.QuantizedImage> {
  return tables.quantizePixels(rgba, withBackend(options));
}
