// What callers and the authors of backends may rely on. What only sibling packages need is in `internal.ts`.

// For callers.
export type { Data } from './data/dataset';
export type {
  DataWithDims,
  DataWithShape,
  ForeignArray,
  MatrixLike,
  TensorLike,
  VectorLike,
} from './data/foreign-arrays';
export type { DenseData, DenseMatrix, NumericArray } from './data/matrix';
export type { Metric } from './data/metric';
export type { Partition, PartitionedData, PartitionFile } from './data/partitions';
export { type ErrorCode, type ErrorDetails, type Fault, KMeansError } from './errors';
export { kmeans } from './kmeans';
export { kmeansSteps, type Step, type StepOptions } from './lloyd/steps';
export {
  nearest,
  type NearestOptions,
  predict,
  type PredictOptions,
  score,
  type ScoreOptions,
} from './model/apply';
export { type KMeansModel, parseModel } from './model/model';
export {
  createPredictor,
  type NearestCentroids,
  type Point,
  type Predictor,
  type PredictorOptions,
} from './model/predictor';
export type { Scanner } from './model/scanner';
export { transform } from './model/transform';
export type { Progress } from './monitor';
export type { Algorithm, Effort, Init, KMeansOptions } from './options';
export { type Phrase, phrase, type Term, word } from './phrase';
export type { KMeansResult, TreeNode } from './result';
export type { SparseData, SparseMatrix } from './sparse/sparse-matrix';
export type { Batch, Batches } from './variants/streams/batches';
export {
  kmeansStream,
  type StreamOptions,
  type StreamResult,
  updateModel,
  type UpdateOptions,
} from './variants/streams/stream';

// A backend from one kernel.
export type { Device, DeviceRows, Tile, TileError } from './kernels/device';
export { float32Copy, float32Error, type Float32Frame, float32Frame } from './kernels/float32-frame';
export { kernelBackend } from './kernels/kernel-backend';
export { tilePasses } from './kernels/tile-passes';
export { sparseTensor } from './sparse/upload';

// A backend with passes of its own.
export { checkRange } from './data/range';
export { SumLayout } from './exact/cluster-sums';
export { type CostTotal, snap } from './exact/cost';
export { correctedSquare, squaredDistance } from './exact/distance';
export { type Extent, extentOf } from './exact/extent';
export type { SumGrid } from './exact/sum-grid';
export * from './tensor/backend';
export { joinTensors } from './tensor/join';
export * from './tensor/passes';
export { residentTensor } from './tensor/resident';
export { uploadInShards } from './tensor/upload-shards';
