// Stands in for all the rows seen so far with a bounded number of weighted points, several for each cluster.
// Clustering those at the end gives nearly what the rows would (Guha and others, "Clustering data streams", 2003).
import { type Dataset, withRows } from '../../data/dataset';
import { concatenate, flattenRows } from '../../data/matrix';
import { KMeansError } from '../../errors';
import { SumLayout } from '../../exact/cluster-sums';
import { totalExactly } from '../../exact/cost';
import { distortionOf, type Job } from '../../job';
import { fitLloyd } from '../../lloyd/fit-lloyd';
import { blend } from '../../model/weights';
import { isSparse, MOST_CENTROID_VALUES } from '../../sparse/sparse-matrix';
import type { Chunk } from './chunks';

/** A chunk that lies this much further from the points than usual holds something new. */
const SURPRISE = 1.15;
/** However usual the chunks look, one in this many gets points of its own. */
const LONGEST_GAP = 64;
const ITERATIONS = 3;

export interface WeightedPoints {
  values: Float64Array;
  weights: Float64Array;
}

export function joinPoints(parts: WeightedPoints[]): WeightedPoints {
  return {
    values: concatenate(parts.map(({ values }) => values)),
    weights: concatenate(parts.map(({ weights }) => weights)),
  };
}

export class Summary {
  points = joinPoints([]);
  /** J of the last chunk, against the points. */
  distortion = 0;
  private usual = 0;
  private chunks = 0;
  private nextFresh = 0;

  /** A chunk is reduced to `size` points, and the whole is kept under three times that. */
  constructor(
    private readonly job: Omit<Job, 'dataset'>,
    private readonly size: number,
  ) {}

  async add({ matrix, weights }: Chunk): Promise<void> {
    if (weights?.every((weight) => weight === 0)) return;
    const { settings } = this.job;
    if (isSparse(matrix) && 3 * this.size * matrix.cols > MOST_CENTROID_VALUES) {
      const message = `A stream this long is kept as ${3 * this.size} dense points, which over ${matrix.cols} columns pass the limit of ${MOST_CENTROID_VALUES} values. Lower k, or drop the rarest columns.`;
      throw new KMeansError('too-large', message, { option: 'k' });
    }
    await withRows(settings, matrix, weights, async (dataset) => {
      if (this.chunks++ < this.nextFresh && (await this.absorb(dataset))) return;
      const fresh = await this.reduce(dataset, this.size);
      this.points = joinPoints([this.points, fresh]);
      this.usual = this.distortion = fresh.distortion;
      // The more chunks there have been, the less a small new cluster in one of them matters.
      this.nextFresh = this.chunks + Math.min(Math.floor(this.chunks / 4), LONGEST_GAP);
    });
    const rows = this.points.weights.length;
    if (rows <= 3 * this.size) return;
    const all = { data: this.points.values, rows, cols: matrix.cols };
    this.points = await withRows(settings, all, this.points.weights, (dataset) =>
      this.reduce(dataset, 2 * this.size),
    );
  }

  private async reduce(dataset: Dataset, k: number): Promise<WeightedPoints & { distortion: number }> {
    const { job } = this;
    const settings = {
      ...job.settings,
      k,
      init: 'kmeans++',
      effort: 'fast',
      maxIterations: ITERATIONS,
    } as const;
    const { model, distortion } = await fitLloyd({ ...job, dataset, settings });
    const points = {
      values: flattenRows(model.centroids).data,
      weights: new Float64Array(model.centroids.length),
    };
    // One more assignment makes each point the mean of exactly the rows that its weight counts.
    await this.absorb(dataset, points, Infinity);
    return { ...points, distortion };
  }

  /** Merges each row into its nearest point, unless their J would be above `most`. */
  private async absorb(
    dataset: Dataset,
    { values, weights } = this.points,
    most = SURPRISE * this.usual,
  ): Promise<boolean> {
    const { tensor, grid, rows, cols, metric } = dataset;
    const run = tensor.startRun(grid);
    try {
      const sums = (await run.assign(values.slice(), 1)).sums.slice();
      if (most < Infinity) {
        const guess = this.usual * dataset.totalWeight;
        this.distortion = distortionOf(
          dataset,
          (await totalExactly(rows, guess, (ceiling) => run.audit(ceiling, false))).total,
        );
        if (this.distortion > most) return false;
        this.usual = Math.min(this.usual, this.distortion * SURPRISE);
      }
      const layout = new SumLayout(grid, cols);
      for (let point = 0; point < weights.length; point++)
        weights[point] = blend(layout, sums, point, metric, values, weights[point]);
      return true;
    } finally {
      await run.dispose();
    }
  }
}
