// Runs in browsers too. What needs a file system is in ./node.
export type { Labelling } from './answer/distances';
export { addResiduals, baselineOf, blend, driftNotices, type Residuals } from './answer/drift';
export type { ExampleRow } from './answer/examples';
export { type CsvOptions, labelledCsv } from './answer/labelled-csv';
export type { ClusterProfile, LabelledSample, Measure, Profile } from './answer/profiles';
export { reportData, type TableReport } from './answer/report-data';
export { counted } from './cells';
export * from './cluster-table';
export { addCounts, type Counts, gapNotices } from './encode/counts';
export { encode, type Encoded } from './encode/encode';
export * from './fit-rows';
export { limits } from './limits';
export * from './model';
export { type Notice, wordNotice } from './notices';
export {
  type ColumnKind,
  missingPolicies,
  type MissingPolicy,
  type PrepareOptions,
  scalings,
} from './plan/options';
export type { Plan } from './plan/plan';
export type { AsideReason, ColumnVerdict } from './plan/roles';
export {
  type ColumnStep,
  featureNames,
  fromOwnUnits,
  inOwnUnits,
  onlyPlace,
  plainSteps,
  type Recipe,
} from './plan/steps';
export * from './prepare-table';
export * from './prepared-rows';
export * from './quantize';
export { type Format, formats, type ReadOptions } from './source/options';
export { sized, type Source, type TableInput, toSource } from './source/source';
export * from './sparse/read-sparse';
export { sparseRows } from './sparse/sparse-rows';
export { addToSample, type Sample } from './stats/sample';
export { columnFinder, lookUp } from './table/columns';
export { readTable, tableFromRecords } from './table/read-table';
export type { Table } from './table/table';
