export { jsBackend } from '@kmeans-kit/backend-js';
export { wasmBackend, type WasmOptions } from '@kmeans-kit/backend-wasm';
export {
  type Algorithm,
  type Data,
  type DenseMatrix,
  type Device,
  type DeviceRows,
  type Effort,
  type ErrorCode,
  type Init,
  kernelBackend,
  KMeansError,
  type KMeansModel,
  type KMeansOptions,
  type KMeansResult,
  type Metric,
  parseModel,
  type Partition,
  type PartitionedData,
  type PredictOptions,
  type Progress,
  type ScoreOptions,
  type SparseData,
  sparseTensor,
  type Step,
  type StepOptions,
  type TensorBackend,
  type TreeNode,
} from '@kmeans-kit/core';
export * from './library';
export * from './model-selection';
export * from './streams';
export * from './tables';
