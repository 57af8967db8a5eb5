// Runs the algorithm that the settings ask for, on data that is already uploaded.
import type { Job } from './job';
import { fitLloyd } from './lloyd/fit-lloyd';
import { type Algorithm, effortOf } from './options';
import { badOption } from './parse-options';
import type { KMeansResult } from './result';
import { checkCentroidValues, isSparse } from './sparse/sparse-matrix';

// The variants load on first use, so a page that runs plain K-means never fetches them.
const FITS: Record<Algorithm, (job: Job) => Promise<KMeansResult>> = {
  lloyd: fitLloyd,
  'mini-batch': async (job) => (await import('./variants/mini-batch')).fitMiniBatch(job),
  bisecting: async (job) => (await import('./variants/bisecting')).fitBisecting(job),
};

export async function fit(job: Job): Promise<KMeansResult> {
  const { k, algorithm, init, minSize, maxSize } = job.settings;
  const { matrix, used } = job.dataset;
  const { cols } = used ?? job.dataset;
  if (isSparse(matrix)) checkCentroidValues(k, cols);
  if (algorithm === 'bisecting' && typeof init !== 'string') {
    throw badOption(
      'init',
      "cannot be centroids with algorithm 'bisecting', which finds its own by splitting",
    );
  }
  if (algorithm === 'mini-batch' && typeof init !== 'string' && effortOf(job.settings) !== 'fast') {
    throw badOption(
      'effort',
      "has no use with algorithm 'mini-batch' and centroids as init, since it sets the search for a start",
    );
  }
  if (minSize === undefined && maxSize === undefined) return FITS[algorithm](job);
  if (algorithm === 'lloyd') return (await import('./variants/limits/fit-limited')).fitLimited(job);
  throw badOption(
    minSize === undefined ? 'maxSize' : 'minSize',
    `cannot be combined with algorithm '${algorithm}', which gives each row to its nearest centroid. Use 'lloyd'`,
  );
}
