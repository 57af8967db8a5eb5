// For callers.
export type { Data } from './data/dataset';
export type { DenseData, DenseMatrix, NumericArray } from './data/matrix';
export type { Metric } from './data/metric';
export type { Partition, PartitionedData, PartitionFile } from './data/partitions';
export { describe, type ErrorCode, KMeansError } from './errors';
export { kmeans } from './kmeans';
export { kmeansSteps, type Step, type StepOptions } from './lloyd/steps';
export { predict, type PredictOptions, score, type ScoreOptions, transform } from './model/apply';
export { type KMeansModel, parseModel } from './model/model';
export type { Progress } from './monitor';
export type { Algorithm, Effort, Init, KMeansOptions } from './options';
export type { KMeansResult, TreeNode } from './result';
export { isSparse, type SparseData, type SparseMatrix } from './sparse/sparse-matrix';
export type { Batch, Batches } from './variants/streams/chunks';
export {
  kmeansStream,
  type StreamOptions,
  type StreamResult,
  updateModel,
  type UpdateOptions,
} from './variants/streams/stream';

// For authors of backends.
export { SumLayout } from './exact/cluster-sums';
export { clearlyLess, type CostTotal, snap, totalExactly } from './exact/cost';
export { squaredDistance } from './exact/distance';
export { type Extent, extentOf, joinExtents } from './exact/extent';
export { powerOfTwoAbove } from './exact/power-of-two';
export { type SumGrid, sumGrid } from './exact/sum-grid';
export type { Device, DeviceRows, Tile, TileError } from './kernels/device';
export * from './kernels/float32-frame';
export { kernelBackend, tilePasses } from './kernels/kernel-backend';
export type { SparsePoints } from './sparse/measured-rows';
export type { SparseKernel } from './sparse/sparse-kernel';
export { sparseTensor } from './sparse/sparse-tensor';
export * from './tensor/backend';
export { inWholeMatrix, joinTensors, uploadInShards } from './tensor/join';
export * from './tensor/passes';
export { Ranking } from './tensor/ranking';
export { residentTensor } from './tensor/resident';

// For backends and files that lie outside this process.
export { checkpointBackend, type Journal } from './checkpoint/checkpoint-backend';
export { checkMemory, memoryFor } from './data/memory';
export type { FileTask, PartitionFiles } from './data/partition-files';
export { isPartitioned, type Piece, planShards, type Shard } from './data/partitions';
export { SHARD_VALUES, type ShardForm, uploadPartitions, uploadShard } from './data/upload-partitions';
export { type Call, type Operation, type Relay, relayTensor, TensorHost } from './tensor/calls';
export { Transcript } from './tensor/transcript';

// For packages that build on a fit.
export { type Dataset, type DatasetOptions, measuredMatrix, openDataset, withDataset } from './data/dataset';
export { concatenate, pickRows, toMatrix, toRows } from './data/matrix';
export { checkRange } from './data/range';
export { pickMatrix, pickWeights, withSubset } from './data/subset';
export { fit } from './fit';
export { createJob, distortionOf, type Job } from './job';
export { Clustering } from './lloyd/clustering';
export { converge, type Descent } from './lloyd/converge';
export { createMonitor, type Monitor } from './monitor';
export { effortOf, optionShape, type Settings } from './options';
export { badOption, oneOf, parseOptions, wholeNumber } from './parse-options';
export { type Random, randomIndex, seededRandom } from './random';
export { finish } from './result';
export { fitFrom } from './lloyd/fit-lloyd';
export { canSample, withCoreset } from './refine/coreset';
export { refine } from './refine/refine';
export { addTwins, dropCheapest } from './refine/reshape';
export { padCentroids, withSideJob } from './refine/side-job';
export { seedPlusPlus } from './seeding/plus-plus';
export { inertiaScale, normalize } from './data/metric';
