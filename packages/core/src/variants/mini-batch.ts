// Mini-batch K-means (Sculley, 2010): centroids follow the means of small random batches.
import { flattenRows } from '../data/matrix';
import { distortionOf, type Job } from '../job';
import { type Descent, isFinished } from '../lloyd/converge';
import { fitLloyd } from '../lloyd/fit-lloyd';
import { effortOf, keepsNumbers } from '../options';
import type { Random } from '../random';
import { withCoreset } from '../refine/coreset';
import { canSample, padCentroids } from '../refine/side-job';
import { withClustering } from '../refine/with-clustering';
import { finish, type KMeansResult } from '../result';
import { seed } from '../seeding/seed';
import { passIsDear } from '../shortlists/pays';
import { RunningMeans } from './running-means';

const LEAST_BATCH_ROWS = 1024;
const BATCH_ROWS_PER_CLUSTER = 8;
const SAMPLE_ROWS_PER_CLUSTER = 32;
/** Narrow rows are cheap, so a sample has as many as make this many values, up to an eighth of them. */
const SAMPLE_VALUES = 2 ** 17;
/** Under the sample of the default fit, so that this one is the quicker. */
const MOST_SAMPLE_ROWS = 6144;

/** In centroid values, k × cols. */
const CHEAP_SEARCH = 1024;

/** A sample's centroids fit its own noise too, so they count for this share of its rows. */
const SAMPLE_TRUST = 0.3;

/** One row from each of `count` equal stretches, so that sorted data is covered evenly and read in order. */
function drawBatch(rows: number, count: number, random: Random): Int32Array {
  const batch = new Int32Array(count);
  for (let stretch = 0, start = 0; stretch < count; stretch++) {
    const end = Math.floor(((stretch + 1) * rows) / count);
    batch[stretch] = start + Math.floor(random() * (end - start));
    start = end;
  }
  return batch;
}

/** Given centroids, or those of a fit on a sample. A sample with too few distinct points leaves some starved. */
async function start(job: Job): Promise<RunningMeans> {
  const { dataset, settings } = job;
  const { rows, cols, totalWeight } = dataset;
  const weights = new Float64Array(settings.k);
  if (typeof settings.init !== 'string') {
    // Only all the rows can tell an idle centroid from one that serves a rare cluster.
    return withClustering(
      dataset,
      await seed(job),
      async (placed) => {
        for (let cluster = 0; cluster < placed.k; cluster++) weights[cluster] = placed.weight(cluster) / rows;
        return new RunningMeans(dataset, padCentroids(placed.centroids, settings.k, cols), weights);
      },
      { keepsNumbers: true },
    );
  }
  const fitOn = async (side: Job): Promise<Float64Array> => {
    const { centroids, model } = await fitLloyd(side);
    const scale = SAMPLE_TRUST * (side.dataset.rows / rows) * (totalWeight / side.dataset.totalWeight);
    model.weights?.forEach((weight, cluster) => (weights[cluster] = weight * scale));
    return padCentroids(flattenRows(centroids).data, settings.k, cols);
  };
  const size = Math.max(
    LEAST_BATCH_ROWS,
    SAMPLE_ROWS_PER_CLUSTER * settings.k,
    Math.floor(Math.min(SAMPLE_VALUES / cols, rows / 8, MOST_SAMPLE_ROWS)),
  );
  const sampled = 2 * size <= rows && canSample(dataset, size);
  // No batch can get the centroids out of a poor optimum, so the sample is searched wherever that is cheap.
  const effort =
    sampled && effortOf(settings) === 'fast' && settings.k * cols <= CHEAP_SEARCH
      ? 'balanced'
      : settings.effort;
  const seeding: Job = {
    ...job,
    settings: { ...settings, effort },
    monitor: (progress) => job.monitor({ ...progress, phase: 'seeding' }),
  };
  return new RunningMeans(
    dataset,
    await (sampled ? withCoreset({ ...seeding, isSample: true }, size, fitOn) : fitOn(seeding)),
    weights,
  );
}

/** The dearer a row is to assign, the more of the work is better left to the closing pass over all of them. */
function loosened({ settings: { k, tolerance }, dataset: { cols } }: Job): number {
  return tolerance * Math.min(Math.max((k * cols) / 512, 8), 100);
}

export async function fitMiniBatch(job: Job): Promise<KMeansResult> {
  const { dataset, settings, random, monitor } = job;
  const { tensor, rows, grid } = dataset;
  // There a batch costs more than a round over all the rows' shortlists, and does less.
  if (typeof settings.init === 'string' && passIsDear(job))
    return fitLloyd({ ...job, settings: { ...settings, init: 'kmeans++' } });
  const batchRows = Math.min(rows, Math.max(LEAST_BATCH_ROWS, BATCH_ROWS_PER_CLUSTER * settings.k));
  const tolerance = loosened(job);
  const means = await start({ ...job, settings: { ...settings, tolerance } });
  const descent: Descent = { costs: [], converged: false };
  while (!isFinished(descent, settings.maxIterations)) {
    const batch = drawBatch(rows, batchRows, random);
    const { sums, costs } = await tensor.tally(batch, means.centroids, grid);
    const cost = costs.reduce((total, rowCost) => total + rowCost);
    const step = descent.costs.push((cost * rows) / batchRows);
    // Early batches were assigned to worse centroids, so batch t counts in proportion to t.
    const fall = means.absorb(sums, step / (step + 1));
    descent.converged = (await means.reseed(batch, costs)) === 0 && fall <= tolerance * cost;
    await monitor({
      phase: 'mini-batch',
      iteration: step,
      cost: distortionOf(dataset, descent.costs[step - 1]),
    });
  }
  const result = await withClustering(
    dataset,
    means.centroids,
    async (clustering) => {
      // The pass that labels every row also sums them, so the exact means cost little more.
      await clustering.step();
      return finish(clustering, descent, job);
    },
    { keepsNumbers: keepsNumbers(settings) },
  );
  // Unlike Lloyd's, these costs are estimates and may rise.
  return {
    ...result,
    history: [...descent.costs.slice(0, -1).map((cost) => distortionOf(dataset, cost)), result.distortion],
  };
}
