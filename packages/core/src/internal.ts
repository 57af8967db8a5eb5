// `@kmeans-kit/core/internal`: what sibling packages need. Any release may change it.

// For the backends of this repository.
export { builtin } from './builtin';
export { LARGEST_VALUE } from './data/range';
export { productError } from './exact/cluster-sums';
export { clearlyLess, totalExactly } from './exact/cost';
export { joinExtents } from './exact/extent';
export { powerOfTwoAbove } from './exact/power-of-two';
export { sumGrid } from './exact/sum-grid';
export { FLOAT32_FLOOR, FLOAT32_LARGEST, FLOAT32_SATURATION } from './kernels/float32-frame';
export type { SparseKernel } from './sparse/sparse-kernel';
export { inWholeMatrix } from './tensor/upload-shards';
export { Ranking } from './tensor/ranking';
export { type FullTensor, uploadInFull } from './tensor/resident';

// For backends and files that lie outside this process.
export { checkpointBackend, type Journal } from './checkpoint/checkpoint-backend';
export { checkMemory, memoryFor } from './data/memory';
export type { FileTask, PartitionFiles } from './data/partition-files';
export { isPartitioned, type Piece, planShards, type Shard } from './data/partitions';
export { SHARD_VALUES, type ShardForm, uploadPartitions, uploadShard } from './data/upload-partitions';
export { type Call, type Operation, type Relay, relayTensor, TensorHost } from './tensor/calls';
export { guardTensor, guardUpload, onAbort } from './tensor/guard';
export { Transcript } from './tensor/transcript';

// For packages that build on a fit.
export { type Dataset, type DatasetOptions, measuredMatrix, openDataset, withDataset } from './data/dataset';
export { concatenate, pickRows, toMatrix, toRows } from './data/matrix';
export { pickMatrix, pickWeights, withSubset } from './data/subset';
export { rowsByLabel } from './data/by-label';
export { afterRows, describe } from './errors';
export { fit } from './fit';
export { createJob, distortionOf, type Job } from './job';
export { Clustering } from './lloyd/clustering';
export { converge, type Descent } from './lloyd/converge';
export { createMonitor, createPause, LONGEST_BLOCK_MS, type Monitor } from './monitor';
export { nextTask } from './next-task';
export { effortOf, optionShape, type Settings } from './options';
export { badOption, oneOf, parseOptions, wholeNumber } from './parse-options';
export { type Random, randomIndex, seededRandom } from './random';
export { finish } from './result';
export { fitFrom } from './lloyd/fit-lloyd';
export { withCoreset } from './refine/coreset';
export { refine } from './refine/refine';
export { addTwins, dropCheapest } from './refine/reshape';
export { canSample, padCentroids, withSideJob } from './refine/side-job';
export { seedPlusPlus } from './seeding/plus-plus';
export { inertiaScale, normalize } from './data/metric';
export { sparseRange, sparseSize } from './sparse/row-ranges';
export {
  checkCentroidValues,
  checkSparse,
  isSparse,
  MOST_CENTROID_VALUES,
  pickSparseRows,
} from './sparse/sparse-matrix';
export { uploadSparse } from './sparse/upload';
export { narrowCentroids, narrowColumns, type UsedColumns, widenRows } from './sparse/used-columns';
export { widenResult } from './sparse/widen-result';
