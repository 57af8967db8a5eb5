// What the host tells the kernels. The build makes a typed writer for each class, so a layout stands only here.
// A `usize` is an address, unless its name says that it is a count. Distances in f32 are in int16 units.

@unmanaged
export class Rows {
  count!: i32;
  cols!: usize;
  /** The caller's values, as f64 if `wide` and otherwise as f32. */
  values!: usize;
  wide!: i32;
  /** One f64 per row, or 0 when every weight is 1. */
  weights!: usize;
  /** The int16 copies, `copyBytes` apart, and their squared lengths. */
  copies!: usize;
  copyBytes!: usize;
  norms!: usize;
  /** A copy is round((value − origin) × scale), after pulling it in to `ballRadius`. */
  origin!: usize;
  /** The origin again, as f32. Unless the rows are `wide`, f32 holds it and the scale exactly. */
  narrowOrigin!: usize;
  scale!: f64;
  ballRadius!: f64;
  /** A copy with this squared length or more may have been pulled in. */
  rimNorm!: i32;
}

/** Entries k to k + 3 of `copies` and `norms` are padding that is further away than any centroid. */
@unmanaged
export class Centroids {
  rows!: Rows;
  k!: i32;
  values!: usize;
  /** A multiple of 16 bytes apart, and filled out with zeros. */
  copies!: usize;
  copyBytes!: usize;
  norms!: usize;
  /** Where each one's score starts: −⌊norm / 2⌋. */
  biases!: usize;
  /** The int8 copies, half as far apart, and four f32 about each; 0 if they are not in use. */
  coarseCopies!: usize;
  coarseTerms!: usize;
  /** The largest rounding error of these copies, and that plus the rows'. */
  ownError!: f32;
  error!: f32;
  anyAtRim!: i32;
  scratch!: usize;
  scratchBytes!: usize;
  listBytes!: usize;
}

@unmanaged
export class IngestJob {
  rows!: Rows;
  start!: i32;
  end!: i32;
  taskRows!: i32;
  results!: usize;
}

@unmanaged
export class PrepareJob {
  centroids!: Centroids;
  start!: i32;
  taskRows!: i32;
  previous!: usize;
  previousK!: i32;
  /** One f32 each: how far it has moved, and its copy's squared rounding error. */
  drifts!: usize;
  roundings!: usize;
}

@unmanaged
export class RunJob {
  centroids!: Centroids;
  taskRows!: i32;
  results!: usize;
  labels!: usize;
  /** One f32 per row: no less than the distance to its centroid, and no more than that to any other. */
  upper!: usize;
  lower!: usize;
  /** Four f32 per cluster, as `hamerly.ts` describes, and the largest upper bound lately seen in it. */
  motions!: usize;
  drifts!: usize;
  spreads!: usize;
  fastestDrift!: f32;
  /** For `lowerBounds`: the centroids that have moved. */
  movedClusters!: usize;
  movedClusterCount!: i32;
  /** `panelBytes` of neighbours per cluster, or 0, and for each the f32 gap to the nearest left out. */
  panels!: usize;
  panelBytes!: usize;
  panelGaps!: usize;
  /** Each task lists its moves in these, from the place of its first row. */
  movedRows!: usize;
  oldLabels!: usize;
  /** Whether every thread has a table of sums, so that a task can apply its own moves. */
  movingAtOnce!: i32;
  /** `groupBoundBytes` of u16 bounds per row, or 0. Each group covers 2^`groupShift` centroids. */
  groupBounds!: usize;
  groupBoundBytes!: usize;
  groupShift!: i32;
  groupDrifts!: usize;
  /** The table of exact sums, `sumsBytes` to a cluster; zeroed spares for other threads; the grid's splitters. */
  sums!: usize;
  spareSums!: usize;
  tableBytes!: usize;
  sumsBytes!: usize;
  splitters!: usize;
  valueSplitterCount!: usize;
  weightSplitterCount!: usize;
  /** How many tasks share out the moves, and each one's f64 gain. */
  shares!: i32;
  gains!: usize;
  /** At 0, the rows that move are not measured. */
  ceiling!: f64;
  /** One byte per cluster: whether it gained or lost a row, and whether its rows' `ownSquares` are stale. */
  changed!: usize;
  stale!: usize;
  ownSquares!: usize;
  runnerUpSquares!: usize;
  /** For each thread, k + 1 f64 for `measureOwn`. */
  errors!: usize;
  errorsBytes!: usize;
}

@unmanaged
export class ShortlistJob {
  run!: RunJob;
  /** `SHORTLIST_BYTES` of centroids per row, filled out with −1. */
  lists!: usize;
  /** How many each list is to keep, or 0 to leave the lists alone. */
  length!: i32;
  /** One f64 per cluster. */
  mobility!: usize;
  /** The rows by cluster, and the centroids offered to each cluster, or 0; each with where a cluster's part starts. */
  order!: usize;
  orderStarts!: usize;
  offered!: usize;
  offerStarts!: usize;
  scratch!: usize;
  scratchBytes!: usize;
}

@unmanaged
export class SearchJob {
  /** Set by a task whose rows have a value that is NaN or beyond `largest`. The host reads it here, at the start. */
  refused!: i32;
  centroids!: Centroids;
  /** The rows that `start` and `end` count along, or 0 for the rows themselves. */
  picked!: usize;
  start!: i32;
  end!: i32;
  taskRows!: i32;
  /** `count` of each for the rows from `start`. With a count of 1, `squares` may be 0. */
  count!: i32;
  labels!: usize;
  squares!: usize;
  scratch!: usize;
  scratchBytes!: usize;
  /** For rows that have no copies yet, room for each task's results; else 0. */
  results!: usize;
  largest!: f64;
}

@unmanaged
export class RebaseJob {
  count!: i32;
  taskRows!: i32;
  groupBounds!: usize;
  groupBoundBytes!: usize;
  groupDrifts!: usize;
  startBytes!: usize;
  endBytes!: usize;
}

@unmanaged
export class ProbeJob {
  candidates!: Centroids;
  taskRows!: i32;
  results!: usize;
  ceiling!: f64;
  owners!: usize;
  squares!: usize;
  blockTotals!: usize;
  blockRows!: i32;
  /** One u16 per row, with a bit for each candidate that is nearer than its owner. */
  winners!: usize;
  /** The centres so far, and for each the f64 square within which no candidate can take a row. */
  centers!: Centroids;
  safeSquares!: usize;
  /** The candidate that becomes a centre, and its number as one. */
  adopted!: i32;
  adoptedAs!: i32;
}

@unmanaged
export class AllSquaresJob {
  /** Both are f64 rows, `rowBytes` apart. */
  points!: usize;
  centroids!: usize;
  rowBytes!: usize;
  count!: i32;
  k!: i32;
  taskRows!: i32;
  squares!: usize;
}

@unmanaged
export class DistanceSumsJob {
  rows!: Rows;
  /** The `count` rows to measure. */
  listed!: usize;
  count!: i32;
  labels!: usize;
  k!: i32;
  panelCount!: i32;
  taskPanels!: i32;
  /** For each panel, `cols` groups of four vectors, with a probe in each lane; two such in f64 if `wideLanes`. */
  panels!: usize;
  wideLanes!: i32;
  /** The point, in f64, that rows are centred on for dot products. */
  origin!: usize;
  /** The same panels centred and at the copies' scale, as f32, each with one more group for the squared lengths; or 0. */
  centredPanels!: usize;
  /** A squared distance from a dot product must be at least this share of the two norms. */
  leastShare!: f32;
  /** For each thread, room for two rows' totals, and their values as f32. */
  scratch!: usize;
  scratchBytes!: usize;
  /** For each panel, k groups of one f64 per probe. */
  sums!: usize;
  /** For each panel, each listed row's weighted sum of distances to its probes; or 0. */
  mirrored!: usize;
  probeWeights!: usize;
}

@unmanaged
export class SparseJob {
  /** Compressed sparse rows, whose values are f64 if `wide` and otherwise f32. */
  values!: usize;
  wide!: i32;
  indices!: usize;
  indptr!: usize;
  /** The rows to multiply. */
  picked!: usize;
  count!: i32;
  taskRows!: i32;
  /** f64, with `widthBytes` to each column of the data; the products have as many to each row. */
  table!: usize;
  widthBytes!: usize;
  products!: usize;
}
