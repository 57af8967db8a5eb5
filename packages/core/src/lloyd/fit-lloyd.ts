// The default algorithm: seed, run Lloyd, then search for a better optimum as far as the effort allows.
// A large fit finds its centroids by a cheaper route, on a sample or over shortlists, and Lloyd only closes it.
import type { Job } from '../job';
import { DEFAULT_TOLERANCE, type Effort, effortOf, keepsNumbers } from '../options';
import { largestSample, withCoreset } from '../refine/coreset';
import { refine } from '../refine/refine';
import { padCentroids } from '../refine/side-job';
import { withClustering } from '../refine/with-clustering';
import { finish, type KMeansResult } from '../result';
import { seed } from '../seeding/seed';
import { shortlistsPay } from '../shortlists/pays';
import { converge } from './converge';

/** On large data the search runs on a sample of this many rows, or of down to a quarter where those would not fit. */
const LEAST_SAMPLE_ROWS = 8192;
const SAMPLE_ROWS_PER_CLUSTER = 256;
/** After a sample, `'fast'` stops at this gain: the first iteration on all rows takes out most of the sample's noise. */
const FAST_CLOSING_TOLERANCE = 0.01;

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
    { keepsNumbers: keepsNumbers(job.settings) },
  );
}

/** How many rows the search needs, if that is few enough for a sample to pay. */
function sampleSize({ dataset, settings: { k } }: Job): number | undefined {
  const wanted = Math.max(LEAST_SAMPLE_ROWS, SAMPLE_ROWS_PER_CLUSTER * k);
  const size = Math.min(wanted, largestSample(dataset));
  return k > 1 && 3 * wanted <= dataset.rows && 4 * size >= wanted ? size : undefined;
}

async function search(job: Job, effort: Effort): Promise<Float64Array> {
  if (shortlistsPay(job)) return (await import('../shortlists/search')).searchShortlists(job, effort);
  return withClustering(job.dataset, await seed(job), async (clustering) => {
    await converge(clustering, job);
    await refine(clustering, job, effort);
    return clustering.centroids;
  });
}

export async function fitLloyd(job: Job): Promise<KMeansResult> {
  const { dataset, settings } = job;
  const { k, init, tolerance } = settings;
  const effort = effortOf(settings);
  const [size, shortlisted] = [sampleSize(job), shortlistsPay(job)];
  const textbook = typeof init !== 'string' || (init === 'random' && effort === 'fast');
  if (textbook || (size === undefined && !shortlisted)) return fitFrom(job, await seed(job), effort);

  // `'best'` begins as `'balanced'` does, so it is never worse.
  const first = effort === 'fast' ? 'fast' : 'balanced';
  const found = await (size ? withCoreset(job, size, (side) => search(side, first)) : search(job, first));
  const centroids = padCentroids(found, k, dataset.cols);
  if (effort === 'best') {
    if (!shortlisted) return fitFrom(job, centroids, 'best');
    return fitFrom(job, await (await import('../shortlists/search')).searchAgain(job, centroids), 'fast');
  }
  if (tolerance < DEFAULT_TOLERANCE || (effort === 'balanced' && !shortlisted))
    return fitFrom(job, centroids, 'fast');
  if (!shortlisted) {
    const loose = { ...settings, tolerance: Math.max(tolerance, FAST_CLOSING_TOLERANCE) };
    return fitFrom({ ...job, settings: loose }, centroids, 'fast');
  }
  // One pass gives every row its nearest centroid. Each further one would cost as much, and gain next to nothing.
  return withClustering(
    dataset,
    centroids,
    (placed) => finish(placed, { costs: [placed.cost], converged: true }, job),
    { brief: true },
  );
}
