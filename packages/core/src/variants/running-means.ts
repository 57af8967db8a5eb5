// Mini-batch's centroids: the running mean of each cluster's rows, and new places for those that get none.
import type { Dataset } from '../data/dataset';
import { SumLayout } from '../exact/cluster-sums';
import { squaredDistance } from '../exact/distance';
import { blend } from '../model/weights';
import { Ranking } from '../tensor/ranking';

/**
 * A centroid is moved once it has missed this many rows that it could expect from its past. Missing a number of
 * batches would not do: a small cluster far out is in few of them, and may matter most.
 */
const STARVING = 16;

export class RunningMeans {
  readonly centroids: Float64Array;
  private readonly layout: SumLayout;
  /** For each cluster, the number of batches since it last had a row. */
  private readonly hunger: Int32Array;
  /** How many rows each has had, out of `batches`. */
  private readonly fed: Float64Array;
  private batches = 0;

  constructor(
    private readonly dataset: Dataset,
    start: Float64Array,
    private readonly weights: Float64Array,
  ) {
    this.centroids = start.slice();
    this.layout = new SumLayout(dataset.grid, dataset.cols);
    this.hunger = new Int32Array(weights.length);
    this.fed = new Float64Array(weights.length);
  }

  /** Adds a batch, after fading the earlier ones to `kept`. Gives how far that lowers the batch's cost, roughly. */
  absorb(sums: Float64Array, kept: number): number {
    const { centroids, weights, hunger, layout } = this;
    const { cols, metric } = this.dataset;
    const before = centroids.slice();
    let fall = 0;
    this.batches++;
    for (let cluster = 0, at = 0; cluster < weights.length; cluster++, at += cols) {
      const added = layout.weight(sums, cluster);
      weights[cluster] = blend(layout, sums, cluster, metric, centroids, weights[cluster] * kept);
      this.fed[cluster] += layout.size(sums, cluster);
      hunger[cluster] = layout.size(sums, cluster) > 0 ? 0 : hunger[cluster] + 1;
      fall += added * squaredDistance(before, at, centroids, at, cols);
    }
    return fall;
  }

  /** Moves starved centroids onto the batch's costliest rows, and gives how many. */
  async reseed(batch: Int32Array, costs: Float64Array): Promise<number> {
    const { weights, hunger, fed, batches } = this;
    const { tensor, cols } = this.dataset;
    const starved = [...weights.keys()].filter(
      (cluster) => weights[cluster] === 0 || (hunger[cluster] * fed[cluster]) / batches >= STARVING,
    );
    if (starved.length === 0) return 0;
    const ranking = new Ranking(starved.length);
    costs.forEach((cost, index) => ranking.offer(batch[index], 0, cost));
    const rows = ranking.best().map(({ row }) => row);
    const values = await tensor.gather(rows);
    rows.forEach((_, index) => {
      this.centroids.set(values.subarray(index * cols, (index + 1) * cols), starved[index] * cols);
      weights[starved[index]] = hunger[starved[index]] = fed[starved[index]] = 0;
    });
    return rows.length;
  }
}
