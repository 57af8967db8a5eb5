// The passes over rows held in this process that a tuned backend may supply itself.
// `residentTensor` adds the bookkeeping that makes them a `Tensor`.
import type { Extent } from '../exact/extent';
import type { SumGrid } from '../exact/sum-grid';
import type { Assignment, Audit, Points, Tensor } from './backend';

export interface Passes {
  /** The caller's own values. Read afresh for each operation, so it may be a view of memory that grows. */
  readonly points: Points;
  readonly extent: Extent;
  /** The nearest centroid of the given rows, or of all. The array is the caller's to keep. */
  classify(centroids: Float64Array, rows?: Int32Array): Promise<Int32Array>;
  /** As `classify`, with the squared distances. */
  nearest(centroids: Float64Array, rows?: Int32Array): Promise<Nearest>;
  distanceSums(probes: Float64Array, labels: Int32Array, k: number): Promise<Float64Array>;
  startAssigner(grid: SumGrid): Assigner;
  startProber(): Prober;
  dispose(): void | Promise<void>;
}

/** For a backend that keeps a run's labels and costs away from the host, and so totals them itself. */
export type PassesWithRuns = Omit<Passes, 'startAssigner'> & Pick<Tensor, 'startRun'>;

export interface Nearest {
  labels: Int32Array;
  squares: Float64Array;
}

/** The heavy half of a `Run`. */
export interface Assigner {
  readonly labels: Int32Array;
  assign(centroids: Float64Array, ceiling: number): Promise<Assignment>;
  /** Each row's squared distance to its own centroid. Asked at most once per assignment. */
  ownSquares(): Promise<Float64Array>;
  /** For a backend that can total the snapped costs sooner than core can from `ownSquares`. */
  totalCosts?(ceiling: number): Promise<Pick<Audit, 'errors' | 'peak'>>;
  /** Each row's squared distance to the nearest other centroid. Asked at most once per assignment. */
  runnerUpSquares(): Promise<Float64Array>;
  dispose(): void;
}

/** Seeding keeps a total of cost for each block of this many rows, so that sampling need not read them all. */
export const BLOCK_ROWS = 256;

/** The heavy half of a `Seeding`. Core fills the three arrays before the first probe. */
export interface Prober {
  /** Each row's nearest centre. */
  readonly owners: Int32Array;
  /** Each row's squared distance to that centre. */
  readonly squares: Float64Array;
  /** The total of the snapped costs in each block. */
  readonly blockTotals: Float64Array;
  /** `centers` holds all centres so far; from call to call it only grows. */
  probe(candidates: Float64Array, centers: Float64Array, ceiling: number): Promise<Float64Array>;
  /** Gives `owner` to the rows that the candidate is strictly nearer to, and updates all three arrays. */
  adopt(candidate: number, owner: number, ceiling: number): Promise<void>;
  dispose(): void;
}
