// Mini-batch K-means (Sculley, 2010): centroids follow the means of small random batches.
import type { Dataset } from '../data/dataset';
import { flattenRows } from '../data/matrix';
import { withSubset } from '../data/subset';
import { SumLayout } from '../exact/cluster-sums';
import { squaredDistance } from '../exact/distance';
import { distortionOf, type Job } from '../job';
import { type Descent, isFinished } from '../lloyd/converge';
import { fitLloyd } from '../lloyd/fit-lloyd';
import { blend } from '../model/weights';
import { effortOf } from '../options';
import type { Random } from '../random';
import { withClustering } from '../refine/with-clustering';
import { finish, type KMeansResult } from '../result';
import { seed } from '../seeding/seed';
import { Ranking } from '../tensor/ranking';

const T = (globalThis as any).T ?? {};

/** A centroid that has had no row in this many batches is moved. */
const STARVED_BATCHES = 32;

/** One row from each of `count` equal stretches, so that sorted data is covered evenly and read in order. */
function drawBatch(rows: number, count: number, random: Random): Int32Array {
  return new Int32Array(count).map((_, stretch) => {
    const start = Math.floor((stretch * rows) / count);
    return start + Math.floor(random() * (Math.floor(((stretch + 1) * rows) / count) - start));
  });
}

/** As `drawBatch`, along the running total of weight. A row's new weight is the number of times that it came up. */
function drawWeighted(
  { totalWeight }: Dataset,
  weights: Float64Array,
  count: number,
  random: Random,
): [Int32Array, Float64Array] {
  const drawn = new Map<number, number>();
  for (let stretch = 0, row = -1, reached = 0; stretch < count; stretch++) {
    const position = ((stretch + random()) / count) * totalWeight;
    while (reached <= position && row + 1 < weights.length) reached += weights[++row];
    drawn.set(row, (drawn.get(row) ?? 0) + 1);
  }
  return [Int32Array.from(drawn.keys()), Float64Array.from(drawn.values())];
}

/** The running mean of each cluster's rows. */
class RunningMeans {
  readonly centroids: Float64Array;
  private readonly layout: SumLayout;
  /** For each cluster, the number of batches since it last had a row. */
  private readonly hunger: Int32Array;

  constructor(
    private readonly dataset: Dataset,
    start: Float64Array,
    private readonly weights: Float64Array,
  ) {
    this.centroids = start.slice();
    this.layout = new SumLayout(dataset.grid, dataset.cols);
    this.hunger = new Int32Array(weights.length);
  }

  /** Adds a batch, after fading the earlier ones to `kept`. Gives how far that lowers the batch's cost, roughly. */
  absorb(sums: Float64Array, kept: number): number {
    const { centroids, weights, hunger, layout } = this;
    const { cols, metric } = this.dataset;
    const before = centroids.slice();
    let fall = 0;
    for (let cluster = 0, at = 0; cluster < weights.length; cluster++, at += cols) {
      const added = layout.weight(sums, cluster);
      weights[cluster] = blend(layout, sums, cluster, metric, centroids, weights[cluster] * kept);
      hunger[cluster] = added > 0 ? 0 : hunger[cluster] + 1;
      fall += added * squaredDistance(before, at, centroids, at, cols);
    }
    return fall;
  }

  /** Moves starved centroids onto the batch's costliest rows, and gives how many. */
  async reseed(batch: Int32Array, costs: Float64Array): Promise<number> {
    const { weights, hunger } = this;
    const { tensor, cols } = this.dataset;
    const starved = [...weights.keys()].filter(
      (cluster) => weights[cluster] === 0 || hunger[cluster] >= STARVED_BATCHES,
    );
    if (starved.length === 0) return 0;
    const ranking = new Ranking(starved.length);
    costs.forEach((cost, index) => ranking.offer(batch[index], 0, cost));
    const rows = ranking.best().map(({ row }) => row);
    const values = await tensor.gather(rows);
    rows.forEach((_, index) => {
      this.centroids.set(values.subarray(index * cols, (index + 1) * cols), starved[index] * cols);
      weights[starved[index]] = hunger[starved[index]] = 0;
    });
    return rows.length;
  }
}

/** Given centroids, or those of a short fit on a sample. A sample with too few distinct points leaves some starved. */
async function start(job: Job, batchRows: number): Promise<RunningMeans> {
  const { dataset, settings, random } = job;
  const { k } = settings;
  const weights = new Float64Array(k);
  if (typeof settings.init !== 'string') return new RunningMeans(dataset, await seed(job), weights);
  const count = Math.min(dataset.rows, (T.sample ?? 3) * batchRows);
  const [rows, counts] = dataset.weights
    ? drawWeighted(dataset, dataset.weights, count, random)
    : [drawBatch(dataset.rows, count, random)];
  const fitted = await withSubset(dataset, rows, counts, (sample) =>
    fitLloyd({
      ...job,
      dataset: sample,
      settings: {
        ...settings,
        k: Math.min(k, sample.rows),
        effort: effortOf(settings),
        algorithm: 'lloyd',
        tolerance: Math.max(settings.tolerance, T.tol ?? 1e-3),
      },
      monitor: (progress) => job.monitor({ ...progress, phase: 'seeding' }),
    }),
  );
  fitted.model.weights?.forEach(
    (weight, cluster) =>
      (weights[cluster] = ((weight / count) * batchRows * dataset.totalWeight) / dataset.rows),
  );
  const centroids = Array.from(weights, (_, cluster) => fitted.centroids[cluster] ?? fitted.centroids[0]);
  return new RunningMeans(dataset, flattenRows(centroids).data, weights);
}

export async function fitMiniBatch(job: Job): Promise<KMeansResult> {
  const { dataset, settings, random, monitor } = job;
  const { tensor, rows, grid } = dataset;
  const batchRows = Math.min(rows, Math.max(T.batch ?? 1024, (T.per ?? 8) * settings.k));
  const means = await start(job, batchRows);
  const descent: Descent = { costs: [], converged: false };
  while (!isFinished(descent, settings.maxIterations)) {
    const batch = drawBatch(rows, batchRows, random);
    const { sums, costs } = await tensor.tally(batch, means.centroids, grid);
    const cost = costs.reduce((total, rowCost) => total + rowCost);
    const step = descent.costs.push((cost * rows) / batchRows);
    // Early batches were assigned to worse centroids, so batch t counts in proportion to t.
    const fall = means.absorb(sums, step / (step + (T.fade ?? 1)));
    descent.converged =
      (await means.reseed(batch, costs)) === 0 && fall <= settings.tolerance * cost * (T.stop ?? 1);
    await monitor({
      phase: 'mini-batch',
      iteration: step,
      cost: distortionOf(dataset, descent.costs[step - 1]),
    });
  }
  const result = await withClustering(dataset, means.centroids, async (clustering) => {
    // The pass that labels every row also sums them, so the exact means cost little more.
    for (let i = 0; i < (T.steps ?? 1); i++) await clustering.step();
    return finish(clustering, descent, job);
  });
  // Unlike Lloyd's, these costs are estimates and may rise.
  return {
    ...result,
    history: [...descent.costs.slice(0, -1).map((cost) => distortionOf(dataset, cost)), result.distortion],
  };
}
