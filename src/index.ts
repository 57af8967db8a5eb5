export { jsBackend } from '@kmeans-kit/backend-js';
export { wasmBackend, type WasmOptions } from '@kmeans-kit/backend-wasm';
export {
  type Algorithm,
  type Data,
  type DenseMatrix,
  type DenseData,
  type Effort,
  type ErrorCode,
  type Init,
  KMeansError,
  type KMeansModel,
  type KMeansOptions,
  type KMeansResult,
  type Metric,
  type NumericArray,
  parseModel,
  type Partition,
  type PartitionedData,
  type PredictOptions,
  type Progress,
  type ScoreOptions,
  type SparseData,
  type Step,
  type StepOptions,
  type TreeNode,
} from '@kmeans-kit/core';
export * from './backend-parts';
export * from './library';
export * from './model-selection';
export * from './streams';
export * from './tables';
