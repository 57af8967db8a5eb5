// The default algorithm: seed, run Lloyd, then search for a better optimum as far as the effort allows.
// A large fit finds its centroids by a cheaper route, on a sample or over shortlists, and Lloyd only closes it.
import type { Job } from '../job';
import { DEFAULT_TOLERANCE, type Effort, effortOf, keepsNumbers } from '../options';
import { refine } from '../refine/refine';
import { leastGain } from '../refine/search';
import { largestSample, padCentroids } from '../refine/side-job';
import { withClustering } from '../refine/with-clustering';
import { finish, type KMeansResult } from '../result';
import { seed } from '../seeding/seed';
import { endsInOnePass, shortlistsPay } from '../shortlists/pays';
import type { Clustering } from './clustering';
import { converge } from './converge';

/** On large data the search runs on a sample of this many rows, or of down to a quarter where those would not fit. */
const SAMPLE_ROWS_PER_CLUSTER = 256;
/** With few clusters it has more, up to `rows`: as many as are cheap, or as it takes to tell means apart in its columns. */
const LEAST_SAMPLE = { rows: 8192, values: 2 ** 21, rowsPerColumn: 3 };
/** The first descent on a sample stops at its least gain, or at this: with few clusters, that would stop on a plateau. */
const LOOSEST_SAMPLE_TOLERANCE = 5e-4;
/** On large data `'fast'` stops at this gain: the first iteration on all rows takes out most of a sample's noise. */
const FAST_CLOSING_TOLERANCE = 0.01;
/** The exact answer for one column takes some 80 bytes for each row. */
const MOST_SOLVED_ROWS = 2 ** 24;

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
  const needed = SAMPLE_ROWS_PER_CLUSTER * k;
  if (k === 1 || dataset.rows < 3 * Math.max(needed, LEAST_SAMPLE.rows)) return undefined;
  const { cols } = dataset;
  const filled = Math.max(Math.floor(LEAST_SAMPLE.values / cols), LEAST_SAMPLE.rowsPerColumn * cols);
  const wanted = Math.max(needed, Math.min(LEAST_SAMPLE.rows, filled));
  const size = Math.min(wanted, largestSample(dataset));
  return 4 * size >= wanted ? size : undefined;
}

/** One column has an exact answer, which any effort to search gets. */
function isSolvable({ dataset: { rows, cols, metric } }: Job, effort: Effort): boolean {
  return cols === 1 && metric === 'euclidean' && effort !== 'fast' && rows <= MOST_SOLVED_ROWS;
}

async function solve(job: Job): Promise<Float64Array> {
  return (await import('../one-column/optimum')).optimalCentroids(job);
}

async function search(job: Job, effort: Effort): Promise<Float64Array> {
  if (isSolvable(job, effort)) return solve(job);
  if (shortlistsPay(job)) return (await import('../shortlists/search')).searchShortlists(job, effort);
  const { settings } = job;
  const tolerance = Math.max(
    settings.tolerance,
    Math.min(leastGain(job, settings.k), LOOSEST_SAMPLE_TOLERANCE),
  );
  return withClustering(job.dataset, await seed(job), async (clustering) => {
    await converge(clustering, { ...job, settings: { ...settings, tolerance } });
    await refine(clustering, job, effort);
    return clustering.centroids;
  });
}

async function searchSample(job: Job, size: number, effort: Effort): Promise<Float64Array> {
  const { withCoreset } = await import('../refine/coreset');
  return withCoreset(job, size, (side) => search({ ...side, isSample: true }, effort));
}

/** Ends a fit whose centroids were found by a cheaper route. */
async function close(job: Job, centroids: Float64Array, effort: Effort): Promise<KMeansResult> {
  const { dataset, settings } = job;
  const isOnePass = endsInOnePass(job);
  if (effort === 'best') {
    if (!isOnePass) return fitFrom(job, centroids, 'best');
    return fitFrom(job, await (await import('../shortlists/search')).searchAgain(job, centroids), 'fast');
  }
  if (settings.tolerance < DEFAULT_TOLERANCE) return fitFrom(job, centroids, 'fast');
  if (!isOnePass) {
    const tolerance = Math.max(settings.tolerance, effort === 'fast' ? FAST_CLOSING_TOLERANCE : 0);
    return fitFrom({ ...job, settings: { ...settings, tolerance } }, centroids, 'fast');
  }
  // One pass gives every row its nearest centroid. Each further one would cost as much, and gain next to nothing.
  const label = (placed: Clustering): Promise<KMeansResult> =>
    finish(placed, { costs: [placed.cost], converged: true }, job);
  return withClustering(dataset, centroids, label, { brief: true });
}

export async function fitLloyd(job: Job): Promise<KMeansResult> {
  const { k, init } = job.settings;
  const effort = effortOf(job.settings);
  if (k > 1 && isSolvable(job, effort)) return fitFrom(job, await solve(job), 'fast');
  const size = sampleSize(job);
  const isTextbook = typeof init !== 'string' || (init === 'random' && effort === 'fast');
  if (isTextbook || (size === undefined && !shortlistsPay(job))) return fitFrom(job, await seed(job), effort);

  // `'best'` begins as `'balanced'` does, so it is never worse.
  const first = effort === 'fast' ? 'fast' : 'balanced';
  const find = async (): Promise<Float64Array> =>
    padCentroids(await (size ? searchSample(job, size, first) : search(job, first)), k, job.dataset.cols);
  if (effort !== 'best' || !size || shortlistsPay(job)) return close(job, await find(), effort);
  const { bestOfSamples } = await import('../refine/best-of-samples');
  return close(job, await bestOfSamples(job, find), effort);
}
