// Runs in browsers too. What needs a file system is in ./node.
export { type Labelling } from './answer/distances';
export { type CsvOptions, labelledCsv } from './answer/labelled-csv';
export { type ClusterProfile, inOwnUnits, profileClusters } from './answer/profiles';
export { type ExampleRow, reportData, type TableReport } from './answer/report-data';
export { counted } from './cells';
export * from './cluster-table';
export { limits } from './limits';
export {
  type ApplyOptions,
  applySteps,
  parseTableModel,
  plainSteps,
  type TableModel,
  tableModel,
} from './model';
export type { CategoryStep, ColumnStep, NumberStep } from './prepare/encode';
export { missingPolicies, type MissingPolicy, type PrepareOptions, scalings } from './prepare/options';
export { prepareTable } from './prepare/prepare-table';
export type { EncodedTable, PreparedTable } from './prepare/prepared';
export { type AsideReason, type ColumnVerdict, judgeColumns } from './prepare/roles';
export * from './quantize';
export { type Format, formats, type ReadOptions } from './read/options';
export { readTable, tableFromRecords } from './read/read-table';
export { type Source, type TableInput, toSource } from './read/source';
export {
  readSparse,
  type SparseFormat,
  sparseFormatOf,
  sparseFormats,
  type SparseReadOptions,
} from './sparse/read-sparse';
export { featureNames } from './prepare/encode';
export type { Table } from './table';
