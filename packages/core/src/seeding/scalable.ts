// k-means|| (Bahmani et al., "Scalable k-means++", 2012): a few passes each draw many candidates by cost,
// and the candidates, weighted by the rows that they stand for, are then clustered on their own.
import { concatenate } from '../data/matrix';
import { totalExactly } from '../exact/cost';
import { powerOfTwoAbove } from '../exact/power-of-two';
import { distortionOf, type Job } from '../job';
import { converge } from '../lloyd/converge';
import { padCentroids, withSideJob } from '../refine/side-job';
import { withClustering } from '../refine/with-clustering';
import type { Points } from '../tensor/backend';
import { seedPlusPlus, spreadPositions } from './plus-plus';
import { drawRows } from './random-rows';

const ROUNDS = 5;
/** With very wide rows, a round draws fewer candidates to stay within this many values. */
const VALUES_PER_ROUND = 2 ** 21;

async function drawCandidates({ dataset, settings: { k }, random, monitor }: Job): Promise<Points> {
  const { tensor, rows, cols, totalWeight } = dataset;
  const perRound = Math.ceil(Math.max(k / 2, Math.min(2 * k, VALUES_PER_ROUND / cols)));
  const batches = [(await tensor.gather(drawRows(dataset, 1, random))).slice()];
  const seeding = tensor.startSeeding();
  try {
    await seeding.extend(batches[0]);
    // Each round draws a new point unless there is none left, so this ends.
    for (let round = 0, total = 0, count = 1; round < ROUNDS || count < k; round++) {
      ({ total } = await totalExactly(rows, total, (ceiling) => seeding.weigh(ceiling)));
      if (total === 0) break;
      await monitor({ phase: 'seeding', iteration: round + 1, cost: distortionOf(dataset, total) });
      const drawn = [...new Set(await seeding.sample(spreadPositions(total, perRound, random)))];
      const batch = (await tensor.gather(drawn)).slice();
      await seeding.extend(batch);
      batches.push(batch);
      count += drawn.length;
    }
    const data = concatenate(batches);
    return {
      matrix: { data, rows: data.length / cols, cols },
      weights: await seeding.shares(powerOfTwoAbove(2 * totalWeight)),
    };
  } finally {
    await seeding.dispose();
  }
}

export async function seedScalably(job: Job): Promise<Float64Array> {
  // The candidates' own J says nothing about the data's, so it is not reported.
  const quiet = { ...job, monitor: () => void job.settings.signal?.throwIfAborted() };
  const { matrix, weights } = await drawCandidates(job);
  const centers = await withSideJob(quiet, matrix, weights, async (side) =>
    withClustering(side.dataset, await seedPlusPlus(side, side.settings.k), async (clustering) => {
      await converge(clustering, side);
      return clustering.centroids;
    }),
  );
  return padCentroids(centers, job.settings.k, job.dataset.cols);
}
