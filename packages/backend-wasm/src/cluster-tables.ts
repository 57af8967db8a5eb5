// The parts of a run that grow with k.
import { FAR_BOUND, PANEL_BLOCK_BYTES } from '../assembly/constants';
import { CentroidSet } from './centroid-set';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';

/** A cluster's spread fades, so that it follows the cluster down as well as up. */
const SPREAD_KEPT = 0.97;
const LARGEST_SPARE_BYTES = 4e6;
const ALL_SPARES_BYTES = 48e6;

/** The size of a cluster's panel of neighbours; 0 where searching all k centroids is about as quick. */
export function panelBytes(cols: number, k: number): number {
  const blocks = Math.max(cols, 2);
  return cols <= 4 && k >= 16 * blocks ? blocks * PANEL_BLOCK_BYTES : 0;
}

export class ClusterTables {
  readonly centroids: CentroidSet;
  readonly sums: Float64Array;
  readonly changed: Uint8Array;
  readonly stale: Uint8Array;
  readonly spreads: Float32Array;
  readonly motions: Float32Array;
  /** For each thread, a whole number of cache lines with room for k + 1 totals. */
  readonly errors: Float64Array;
  readonly errorsStride: number;
  /** The address of the panels of neighbours, and the gap beyond each. */
  readonly panels: number;
  readonly panelGaps: Float32Array;
  private readonly arena: Arena;
  private spares?: Float64Array;

  constructor(
    rows: ResidentRows,
    readonly capacity: number,
    sumStride: number,
  ) {
    const arena = (this.arena = new Arena(rows.engine.heap, rows.arena));
    this.centroids = new CentroidSet(rows, capacity);
    this.sums = arena.array(Float64Array, capacity * sumStride);
    this.errorsStride = 8 * Math.ceil((capacity + 1) / 8);
    this.errors = arena.array(Float64Array, rows.engine.threads * this.errorsStride);
    this.panels = arena.address((capacity + 1) * panelBytes(rows.cols, Infinity));
    this.panelGaps = arena.array(Float32Array, capacity + 1);
    this.changed = arena.array(Uint8Array, capacity);
    this.stale = arena.array(Uint8Array, capacity).fill(0);
    this.spreads = arena.array(Float32Array, capacity).fill(0);
    // Rows with no label yet read the entry before the first.
    this.motions = arena
      .array(Float32Array, 4 * (capacity + 1))
      .fill(Infinity, 0, 4)
      .subarray(4);
  }

  async takeOver(old: ClusterTables): Promise<void> {
    this.sums.set(old.sums);
    this.stale.set(old.stale);
    this.spreads.set(old.spreads);
    await this.centroids.load(old.centroids.current);
    old.dispose();
  }

  /** The address of a zeroed table of sums for each thread but the first; 0 if they would be too large to pay. */
  spareSums(threads: number): number {
    const { byteLength, length } = this.sums;
    if (byteLength > LARGEST_SPARE_BYTES || (threads - 1) * byteLength > ALL_SPARES_BYTES) return 0;
    this.spares ??= this.arena.array(Float64Array, (threads - 1) * length).fill(0);
    return this.spares.byteOffset;
  }

  /**
   * Writes each cluster's motion for Hamerly's test, with every other centroid as its neighbour. Gives the largest drift.
   * If the lower bounds are `measured` against the new centroids already, no drift wears them down.
   */
  noteDrifts(previousK: number, measured: boolean): number {
    const { motions, stale, spreads } = this;
    const { drifts, k } = this.centroids;
    let fastest = 0;
    let next = 0;
    for (let cluster = 0; cluster < k && !measured; cluster++) {
      next = Math.max(next, Math.min(fastest, drifts[cluster]));
      fastest = Math.max(fastest, drifts[cluster]);
    }
    motions.fill(Infinity, 4 * k, 4 * previousK);
    for (let cluster = 0; cluster < k; cluster++) {
      const drift = drifts[cluster];
      motions[4 * cluster] = drift;
      motions[4 * cluster + 1] = drift === fastest ? next : fastest;
      motions[4 * cluster + 2] = FAR_BOUND;
      motions[4 * cluster + 3] = 0;
      if (drift === 0) continue;
      stale[cluster] = 1;
      spreads[cluster] = Math.min(spreads[cluster], FAR_BOUND) * SPREAD_KEPT;
    }
    return fastest;
  }

  dispose(): void {
    this.centroids.dispose();
    this.arena.free();
  }
}
