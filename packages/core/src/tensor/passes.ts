// The passes over rows held in this process that a tuned backend may supply itself.
// `residentTensor` adds the bookkeeping that makes them a `Tensor`.
import type { Extent } from '../exact/extent';
import type { SumGrid } from '../exact/sum-grid';
import type { Assignment, Audit, Nearest, Points, ShortlistRun, Tensor } from './backend';

export interface Passes {
  /** The caller's own values. Read afresh for each operation, so it may be a view of memory that grows. */
  readonly points: Points;
  readonly extent: Extent;
  /** The nearest centroid of the given rows, or of all. The array is the caller's to keep. */
  classify(centroids: Float64Array, rows?: Int32Array): Promise<Int32Array>;
  /** As `classify`, with the squared distances. */
  nearest(centroids: Float64Array, rows?: Int32Array): Promise<Nearest>;
  distanceSums(probes: Float64Array, labels: Int32Array, k: number): Promise<Float64Array>;
  /** As `Tensor.startRun`. */
  startAssigner(grid: SumGrid, brief?: boolean): Assigner;
  /** As `Tensor.nearestN`. `tilePasses` has this and the next; without them, core measures in plain JavaScript. */
  nearestN?(centroids: Float64Array, count: number): Promise<Nearest>;
  startShortlister?(grid: SumGrid): Shortlister;
  startProber(): Prober;
  dispose(): void | Promise<void>;
}

/** For a backend that keeps a run's labels and costs away from the host, and so totals them itself. */
export type PassesWithRuns = Omit<Passes, 'startAssigner'> & Pick<Tensor, 'startRun' | 'startShortlistRun'>;

/** The heavy half of a `Run`. */
export interface Assigner extends Labeller {
  assign(centroids: Float64Array, ceiling: number): Promise<Assignment>;
}

/** The heavy half of a `ShortlistRun`. */
export interface Shortlister extends Labeller, Pick<ShortlistRun, 'shortlist' | 'reassign'> {}

/** What core needs to audit the last assignment. */
export interface Labeller {
  readonly labels: Int32Array;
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
