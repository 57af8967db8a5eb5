// What the author of a backend builds on. docs/backends.md is the guide.

// A backend from one kernel.
export {
  type Device,
  type DeviceRows,
  float32Copy,
  float32Error,
  type Float32Frame,
  float32Frame,
  kernelBackend,
  sparseTensor,
  type Tile,
  type TileError,
} from '@kmeans-kit/core';

// A backend with passes of its own.
export {
  type Assigner,
  BLOCK_ROWS,
  checkRange,
  type Extent,
  extentOf,
  type Nearest,
  type Passes,
  type Prober,
  residentTensor,
  snap,
  squaredDistance,
  type SumGrid,
  SumLayout,
  tilePasses,
  uploadInShards,
} from '@kmeans-kit/core';

// The interface that algorithms see.
export type {
  Assignment,
  Audit,
  CostTotal,
  PartitionedPoints,
  Points,
  RankedRow,
  Reservation,
  Run,
  Seeding,
  SparsePoints,
  Tally,
  Tensor,
  TensorBackend,
} from '@kmeans-kit/core';
