// The default algorithm: seed, run Lloyd, then search for a better optimum as far as the effort allows.
import type { Job } from '../job';
import { type Effort, effortOf, keepsNumbers } from '../options';
import { canSample, withCoreset } from '../refine/coreset';
import { refine } from '../refine/refine';
import { padCentroids } from '../refine/side-job';
import { withClustering } from '../refine/with-clustering';
import { finish, type KMeansResult } from '../result';
import { seed } from '../seeding/seed';
import { converge } from './converge';

/** On large data the search runs on a sample of this many rows, and only the last Lloyd run on them all. */
const LEAST_SAMPLE_ROWS = 8192;
const SAMPLE_ROWS_PER_CLUSTER = 256;

/** Runs Lloyd from the centroids, searches, and runs Lloyd again if the search found better ones. */
export function fitFrom(job: Job, centroids: Float64Array, effort: Effort): Promise<KMeansResult> {
  return withClustering(
    job.dataset,
    centroids,
    async (clustering) => {
      const descent = await converge(clustering, job);
      const improved = await refine(clustering, job, effort);
      return finish(clustering, improved ? await converge(clustering, job) : descent, job);
    },
    keepsNumbers(job.settings),
  );
}

/** How many rows the search needs, if that is few enough for a sample to pay. */
function sampleSize({ dataset, settings: { k, init } }: Job): number | undefined {
  const size = Math.max(LEAST_SAMPLE_ROWS, SAMPLE_ROWS_PER_CLUSTER * k);
  const pays = k > 1 && typeof init === 'string' && 3 * size <= dataset.rows && canSample(dataset, size);
  return pays ? size : undefined;
}

async function searchSample(job: Job, size: number): Promise<Float64Array> {
  const centroids = await withCoreset(job, size, async (side) =>
    withClustering(side.dataset, await seed(side), async (clustering) => {
      await converge(clustering, side);
      await refine(clustering, side, 'balanced');
      return clustering.centroids;
    }),
  );
  return padCentroids(centroids, job.settings.k, job.dataset.cols);
}

export async function fitLloyd(job: Job): Promise<KMeansResult> {
  const effort = effortOf(job.settings);
  const size = effort === 'fast' ? undefined : sampleSize(job);
  if (size === undefined) return fitFrom(job, await seed(job), effort);
  return fitFrom(job, await searchSample(job, size), effort === 'best' ? 'best' : 'fast');
}
