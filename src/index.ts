export { jsBackend } from '@kmeans-kit/backend-js';
export { wasmBackend, type WasmOptions } from '@kmeans-kit/backend-wasm';
export {
  type Algorithm,
  type Data,
  type DataWithDims,
  type DataWithShape,
  type DenseMatrix,
  type DenseData,
  type Effort,
  type ErrorCode,
  type ErrorDetails,
  type Fault,
  type ForeignArray,
  type Init,
  KMeansError,
  type KMeansModel,
  type KMeansResult,
  type MatrixLike,
  type Metric,
  type NearestCentroids,
  type NumericArray,
  parseModel,
  type Partition,
  type PartitionedData,
  type Phrase,
  type Point,
  type Predictor,
  type Progress,
  type SparseData,
  type Step,
  type TensorLike,
  type Term,
  type TreeNode,
  type VectorLike,
  word,
} from '@kmeans-kit/core';
export * from './backend-parts';
export * from './compare';
export type { BackendOptional } from './default-backend';
export * from './library';
export * from './model-selection';
export * from './predictor';
export * from './streams';
export * from './tables';
