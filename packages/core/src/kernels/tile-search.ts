// Low precision filters, float64 decides: finds nearest centroids from a device's inexact tiles.
import type { DenseMatrix } from '../data/matrix';
import { BOUND_MARGIN, squaredDistance, UNDERFLOW_DISTANCE } from '../exact/distance';
import { powerOfTwoBelow } from '../exact/power-of-two';
import type { DeviceRows, Tile } from './device';

const DEFAULT_TILE_SIZE = 1 << 14;

export class TileSearch {
  readonly groupSize: number;
  private readonly scale: number;
  private readonly widen: number;
  private readonly saturation: number;
  private everyRow?: Int32Array;

  constructor(
    readonly matrix: DenseMatrix,
    private readonly device: DeviceRows,
  ) {
    this.groupSize = device.groupSize ?? Number.MAX_SAFE_INTEGER;
    this.scale = device.error.scale ?? 1;
    this.saturation = device.error.saturation ?? Infinity;
    this.widen = BOUND_MARGIN / (1 - device.error.relative);
  }

  get allRows(): Int32Array {
    return (this.everyRow ??= new Int32Array(this.matrix.rows).map((_, row) => row));
  }

  /** The deciding squared distance from a row to a centroid. */
  exact(row: number, centroids: Float64Array, cluster: number): number {
    const { data, cols } = this.matrix;
    return squaredDistance(data, row * cols, centroids, cluster * cols, cols);
  }

  /** The deciding squared distance from each row to the centroid that `labels` gives it. */
  squaresTo(centroids: Float64Array, labels: Int32Array, rows = this.allRows): Float64Array {
    const squares = new Float64Array(rows.length);
    for (let index = 0; index < rows.length; index++)
      squares[index] = this.exact(rows[index], centroids, labels[index]);
    return squares;
  }

  /** No less than the squared distance that a tile's value stands for. */
  atMost(value: number, row: number): number {
    return value < this.saturation ? (value * this.scale + this.slack(row)) * this.widen : Infinity;
  }

  /** No more than the squared distance that a tile's value stands for. An overflow says nothing. */
  atLeast(value: number, row: number): number {
    return value < Infinity ? Math.max(0, (value * this.scale - this.slack(row)) / this.widen) : 0;
  }

  private slack(row: number): number {
    return (this.device.error.absolute?.[row] ?? 0) + UNDERFLOW_DISTANCE * UNDERFLOW_DISTANCE;
  }

  /** How many rows make a tile, against k centroids. */
  tileRows(k: number): number {
    return Math.max(4, powerOfTwoBelow((this.device.tileSize ?? DEFAULT_TILE_SIZE) / k));
  }

  tile(rows: Int32Array, centroids: Float64Array): Tile | Promise<Tile> {
    return this.device.distances(rows, centroids);
  }

  /** Calls `visit` with each tile of distances, and the range of `rows` that it covers. */
  async eachTile(
    rows: Int32Array,
    centroids: Float64Array,
    visit: (tile: Tile, start: number, end: number) => void,
  ): Promise<void> {
    const step = this.tileRows(centroids.length / this.matrix.cols);
    // A new object for each pass lets a device convert the centroids once and know when they are stale.
    const fixed = centroids.subarray();
    for (let start = 0; start < rows.length; start += step) {
      const end = Math.min(start + step, rows.length);
      visit(await this.tile(rows.subarray(start, end), fixed), start, end);
    }
  }

  /** Finds each row's nearest centroid, passing over `excluded[row]` if that is given. */
  async find(rows: Int32Array, centroids: Float64Array, excluded?: Int32Array): Promise<Int32Array> {
    const k = centroids.length / this.matrix.cols;
    const labels = new Int32Array(rows.length);
    await this.eachTile(rows, centroids, (tile, start, end) => {
      for (let index = start; index < end; index++) {
        const row = rows[index];
        const base = (index - start) * k;
        const skipped = excluded ? excluded[row] : -1;
        let best = 0;
        let first = Infinity;
        let second = Infinity;
        let checksum = 0;
        for (let cluster = 0; cluster < k; cluster++) {
          const value = tile[base + cluster];
          checksum += value;
          if (value >= second || cluster === skipped) continue;
          second = value < first ? first : value;
          if (value < first) {
            first = value;
            best = cluster;
          }
        }
        const finite = Number.isFinite(checksum);
        const upper = finite ? this.atMost(first, row) : Infinity;
        const lower = second === Infinity ? Infinity : this.atLeast(second, row);
        labels[index] =
          upper < lower
            ? best
            : this.settle({ row, skipped, upper, values: tile.subarray(base, base + k) }, centroids);
      }
    });
    return labels;
  }

  /** Decides in float64 among the centroids that the tile could not rule out. */
  private settle({ row, skipped, upper, values }: Doubt, centroids: Float64Array): number {
    let best = 0;
    let first = Infinity;
    for (let cluster = 0; cluster < values.length; cluster++) {
      if (cluster === skipped || this.atLeast(values[cluster], row) > upper) continue;
      const square = this.exact(row, centroids, cluster);
      if (square < first) {
        first = square;
        best = cluster;
      }
    }
    return best;
  }
}

interface Doubt {
  row: number;
  skipped: number;
  upper: number;
  values: Tile;
}

/** A safe upper bound on a distance, from its square in float64. */
export function upperDistance(square: number): number {
  return Math.sqrt(square) * BOUND_MARGIN + UNDERFLOW_DISTANCE;
}
