export { jsBackend } from '@kmeans-kit/backend-js';
export { wasmBackend, type WasmOptions } from '@kmeans-kit/backend-wasm';
export {
  type Algorithm,
  type Data,
  type DenseMatrix,
  type DenseData,
  type Effort,
  type ErrorCode,
  type ErrorDetails,
  type Fault,
  type Init,
  KMeansError,
  type KMeansModel,
  type KMeansResult,
  type Metric,
  type NumericArray,
  parseModel,
  type Partition,
  type PartitionedData,
  type Phrase,
  type Progress,
  type SparseData,
  type Step,
  type Term,
  type TreeNode,
  word,
} from '@kmeans-kit/core';
export * from './backend-parts';
export * from './compare';
export * from './library';
export * from './model-selection';
export * from './streams';
export * from './tables';
