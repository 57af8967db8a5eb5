// The least that a new backend must supply: upload, a tile of distances, and dispose.
import type { DenseMatrix } from '../data/matrix';

export interface Device {
  readonly name: string;
  /** Every value of the matrix is finite, and no magnitude is above `largest`. */
  upload(matrix: DenseMatrix, largest: number): DeviceRows | Promise<DeviceRows>;
  /** The most rows of this width that one upload can hold. More than that go up in several. */
  mostRows?(cols: number): number;
}

export interface DeviceRows {
  readonly error: TileError;
  /** The most distances to ask for at once. The default keeps a tile in a processor's cache. */
  readonly tileSize?: number;
  /**
   * For a device whose calls are cheap: how few centroids are worth one. Pruning then works on groups of that
   * size, and skips far more.
   */
  readonly groupSize?: number;
  /**
   * The squared distance from each of the rows to each centroid, rows × k, as far off as `error` allows.
   * An overflow may be NaN or infinite. The array may be longer, and reused by the next call. A `centroids`
   * object that comes again is unchanged, so it need be converted only once.
   */
  distances(rows: Int32Array, centroids: Float64Array): Tile | Promise<Tile>;
  dispose(): void | Promise<void>;
}

export type Tile = Float32Array | Float64Array;

/**
 * A sound bound on a kernel's error. With t a tile's value and s the true squared distance,
 * |t × scale − s| ≤ relative × s + absolute[row].
 */
export interface TileError {
  relative: number;
  /** All zero if left out. */
  absolute?: Float64Array;
  /** For a device that holds a rescaled copy; 1 if left out. */
  scale?: number;
  /** For a device that clamps far centroids: a value above this may be too low by any amount. */
  saturation?: number;
}
