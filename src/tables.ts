// The table functions, with the default backend filled in.
import * as tables from '@kmeans-kit/tables';
import { withBackend } from './default-backend';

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

/** Chooses the features of some records, fills their gaps, scales them if need be, and clusters them. */
export function clusterTable(
  data: tables.TableData,
  options: tables.ClusterTableOptions,
): Promise<tables.TableClustering> {
  return tables.clusterTable(data, withBackend(options));
}

/** Assigns new rows to a table model's clusters. Their columns may come in any order and letter case. */
export function predictTable(
  model: tables.TableModel,
  data: tables.TableData,
  options?: tables.PredictTableOptions,
): Promise<tables.TablePrediction> {
  return tables.predictTable(model, data, withBackend(options));
}

/** Reduces RGBA pixels to k colours, and gives the palette. */
export function quantizePixels(
  rgba: Uint8Array | Uint8ClampedArray,
  options: tables.QuantizeOptions,
): Promise<tables.QuantizedImage> {
  return tables.quantizePixels(rgba, withBackend(options));
}
