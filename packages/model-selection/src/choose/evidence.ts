// The rows on the host that the valley test reads.
import { type Dataset, squaredDistance } from '@kmeans-kit/core';
import { type Grain, grainsOf } from './grains';

/** The most values held on the host; past it, fewer rows are read. */
const MOST_VALUES = 2 ** 23;

export class Evidence {
  private constructor(
    /** The rows of the dataset that are held, all with some weight. */
    readonly rows: Int32Array,
    private readonly values: Float64Array,
    readonly weights: Float64Array,
    readonly cols: number,
    readonly grains: Grain[],
  ) {}

  /** `order` is a shuffle of the dataset's rows. */
  static async gather({ tensor, cols, weights }: Dataset, order: Int32Array): Promise<Evidence> {
    const rows = order.filter((row) => weights?.[row] !== 0).slice(0, Math.ceil(MOST_VALUES / cols));
    const values = (await tensor.gather(rows)).slice();
    const rowWeights = new Float64Array(rows.length).map((_, index) => weights?.[rows[index]] ?? 1);
    return new Evidence(rows, values, rowWeights, cols, grainsOf(values, cols));
  }

  /** Each column's lowest value and range. */
  box(): { lows: Float64Array; widths: Float64Array } {
    const { values, cols } = this;
    const lows = values.slice(0, cols);
    const highs = values.slice(0, cols);
    for (let at = 0; at < values.length; at++) {
      lows[at % cols] = Math.min(lows[at % cols], values[at]);
      highs[at % cols] = Math.max(highs[at % cols], values[at]);
    }
    return { lows, widths: highs.map((high, column) => high - lows[column]) };
  }

  /** The squared distance from each of the given rows, by their place in `rows`, to one centroid. */
  squaresTo(members: number[], centroids: Float64Array, cluster: number): Float64Array {
    const { values, cols } = this;
    const squares = new Float64Array(members.length);
    for (let index = 0; index < members.length; index++)
      squares[index] = squaredDistance(values, members[index] * cols, centroids, cluster * cols, cols);
    return squares;
  }
}
