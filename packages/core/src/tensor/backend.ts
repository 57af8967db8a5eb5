// What algorithms see of a backend. Centroids are always k × cols float64 values, row-major.
// One operation runs on a tensor at a time, and what it returns may be reused by the next.
import type { DenseMatrix } from '../data/matrix';
import type { Metric } from '../data/metric';
import type { PartitionedData } from '../data/partitions';
import type { CostTotal } from '../exact/cost';
import type { Extent } from '../exact/extent';
import type { SumGrid } from '../exact/sum-grid';
import type { SparseMatrix } from '../sparse/sparse-matrix';

export interface Points {
  /** Not yet checked: a backend reports a value that is not finite through `Tensor.extent`. */
  matrix: DenseMatrix;
  weights?: Float64Array;
  /** For a shard, its fraction of all the rows, and so of any fixed allowance of memory. */
  share?: number;
  /** Core stops waiting soon after an abort. This is for a backend that has work of its own to call off. */
  signal?: AbortSignal;
}

export interface SparsePoints {
  /** Every value is finite and in range. */
  matrix: SparseMatrix;
  weights?: Float64Array;
  signal?: AbortSignal;
}

/** Partitions that have yet to be read, and measured by the metric. */
export interface PartitionedPoints extends PartitionedData {
  rows: number;
  metric: Metric;
  weights?: Float64Array;
  signal?: AbortSignal;
}

/** Rows written here are uploaded with no copy. */
export interface Reservation {
  values: Float64Array;
  /** Call it once. A tensor made from the values keeps them for as long as it needs. */
  release(): void;
}

/** A place to compute. `kernelBackend` builds one from a single kernel. */
export interface TensorBackend {
  readonly name: string;
  /** For a backend that can run on several things: the one in use, for `compare` to name. */
  readonly runtime?: string;
  upload(points: Points): Promise<Tensor>;
  /** For a backend with memory of its own: room in it for `length` values, if it has that much to spare. */
  reserve?(length: number): Promise<Reservation | undefined>;
  /** For a backend that copies rows and starts up cheaply: `predict` uploads about this many values at a time. */
  readonly sliceValues?: number;
  /**
   * For `predict` and `nearest`, if it can be quicker than an upload: fills `found` as `Tensor.nearestN` would, or only its
   * labels if `squares` is empty. Gives false, having given up, if a value is NaN or beyond ±1e120.
   */
  search?(points: Points, centroids: Float64Array, found: Nearest): Promise<boolean>;
  /** For `transform`, if it can be quicker than plain JavaScript: each point's `squaredDistance` to each centroid. */
  readonly allSquares?: (
    points: Float64Array,
    centroids: Float64Array,
    cols: number,
  ) => Promise<Float64Array>;
  /** For a backend that takes sparse rows. One that runs in this process can give `sparseTensor`. */
  uploadSparse?(points: SparsePoints): Promise<Tensor>;
  /** For a backend that reads partitions elsewhere, with `uploadShard`. Any other is given them through `upload`. */
  uploadPartitions?(points: PartitionedPoints): Promise<Tensor>;
  /** For a backend with slow round trips: the one in this process that takes samples and other small side jobs. */
  readonly local?: TensorBackend;
}

/**
 * Points that stay on a backend. "Nearest" always means by `squaredDistance`, with ties going to the lowest
 * index, and a row's cost is its weight times that squared distance.
 */
export interface Tensor {
  readonly rows: number;
  readonly cols: number;
  readonly extent: Extent;
  /** For a backend that has copied the rows within this process: that copy, which core then reads in place of the caller's. */
  readonly matrix?: DenseMatrix;
  /** The values of the given rows, in the given order. */
  gather(rows: ArrayLike<number>): Promise<Float64Array>;
  /** Every row's nearest centroid, with no state kept. The array is the caller's to keep. */
  classify(centroids: Float64Array): Promise<Int32Array>;
  /**
   * Every row's `count` nearest centroids, nearest first, for a count from 1 to k. The arrays are rows × count,
   * and the caller's to keep. Without it, core works them out in this process.
   */
  nearestN?(centroids: Float64Array, count: number): Promise<Nearest>;
  /** Assigns a batch of rows, which may repeat, and sums it by cluster. The grid must allow for that many. */
  tally(rows: Int32Array, centroids: Float64Array, grid: SumGrid): Promise<Tally>;
  /** For each probe, the sum of weight × plain distance over the rows of each cluster: probes × k, to within 1e-6. */
  distanceSums(probes: Float64Array, labels: Int32Array, k: number): Promise<Float64Array>;
  /** `distanceSums` with every row as a probe, for a tensor that can measure each pair once. It awaits `pause` as it goes. */
  allDistanceSums?(
    labels: Int32Array,
    k: number,
    pause: () => Promise<void> | undefined,
  ): Promise<Float64Array>;
  startSeeding(): Seeding;
  /** A `brief` run makes one assignment or very few, so bounds that are dear to set up would not pay. */
  startRun(grid: SumGrid, brief?: boolean): Run;
  /** Without it, core keeps the shortlists in this process. */
  startShortlistRun?(grid: SumGrid): ShortlistRun;
  dispose(): Promise<void>;
}

export interface Nearest {
  labels: Int32Array;
  squares: Float64Array;
}

export interface Tally {
  /** A table in `SumLayout`. */
  sums: Float64Array;
  /** The cost of each row of the batch. */
  costs: Float64Array;
}

/** Each row's distance to the nearest of a growing set of centres. */
export interface Seeding {
  extend(centers: Float64Array): Promise<void>;
  /** Totals the rows' costs, and sets the ceiling for the calls below. Call it after `extend`. */
  weigh(ceiling: number): Promise<CostTotal>;
  /** The rows at these ascending positions, each below the total, along the running total of cost. */
  sample(positions: Float64Array): Promise<Int32Array>;
  /** How far the total would fall with each of up to `MOST_CANDIDATES` candidates. */
  probe(candidates: Float64Array): Promise<Float64Array>;
  /** Makes one candidate of the last probe a centre. */
  adopt(candidate: number): Promise<void>;
  /** The weight of the rows nearest to each centre, snapped to a ceiling of its own. */
  shares(ceiling: number): Promise<Float64Array>;
  dispose(): Promise<void>;
}

export const MOST_CANDIDATES = 16;

/** The rows' labels, and whatever bounds make the next assignment cheap. */
export interface Run {
  /**
   * Labels every row. Any centroids will do, and k may change between calls. It is cheapest when most
   * centroids keep their index and move little.
   */
  assign(centroids: Float64Array, ceiling: number): Promise<Assignment>;
  /** Totals the costs under the last assignment. `removal`, for k above 1, also finds each row's runner-up. */
  audit(ceiling: number, removal: boolean): Promise<Audit>;
  /** Up to `count` rows of the highest cost above zero; the score is that cost. */
  farthest(count: number): Promise<RankedRow[]>;
  /** A copy of the labels. */
  labels(): Promise<Int32Array>;
  dispose(): Promise<void>;
}

/**
 * The rows' labels, and for each row a shortlist: up to `SHORTLIST_LENGTH` centroids that it may move to.
 * Centroids are listed by index, and an index past the last is passed over. In `audit`, a row's runner-up is the
 * nearest other centroid on its list, and a row that is nearer to that, or has none, adds no removal cost.
 */
export interface ShortlistRun extends Omit<Run, 'assign'> {
  /** Starts the lists afresh with each row's `length` nearest centroids, and labels it with the nearest. */
  shortlist(centroids: Float64Array, length: number): Promise<Moves>;
  /**
   * Labels each row with the centroid on its list of the least `correctedSquare`, which has one `mobility` for
   * each; of equals, the first. With `offers`, the list first becomes the nearest among itself and the offers to
   * the row's cluster. Without, k must be as it was.
   */
  reassign(centroids: Float64Array, mobility: Float64Array, offers?: Offers): Promise<Moves>;
}

export const SHORTLIST_LENGTH = 8;

/** Cluster c of the last assignment is offered `clusters[starts[c]..starts[c + 1]]`: at least one, and none twice. */
export interface Offers {
  starts: Int32Array;
  clusters: Int32Array;
}

export interface Moves {
  /** The exact sums of all rows by cluster, in `SumLayout`. */
  sums: Float64Array;
  /** Not zero for each cluster that gained or lost a row. */
  changed: Uint8Array;
  /** How many rows have a new label. */
  moved: number;
}

export interface Assignment extends Moves {
  /** Over the moved rows whose old label is below k: snapped cost under it, less that under the new one. */
  gain: number;
  /** Whether some row is exactly as near to another centroid as to its own. */
  tied: boolean;
}

export interface Audit extends CostTotal {
  /** Each cluster's share of the total. */
  errors: Float64Array;
  /**
   * How far the total would rise if a cluster's rows went to their runners-up, up to the ceiling.
   * Empty unless asked for.
   */
  removalCosts: Float64Array;
}

/** Lists of these run from the highest score down, and among equal scores from the first row. */
export interface RankedRow {
  row: number;
  label: number;
  score: number;
}
