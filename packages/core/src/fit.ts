// Runs the algorithm that the settings ask for, on data that is already uploaded.
import { KMeansError } from './errors';
import type { Job } from './job';
import { fitLloyd } from './lloyd/fit-lloyd';
import { effortOf } from './options';
import { badOption } from './parse-options';
import type { KMeansResult } from './result';
import { isSparse, MOST_CENTROID_VALUES } from './sparse/sparse-matrix';
import { fitBisecting } from './variants/bisecting';
import { fitLimited } from './variants/limits/fit-limited';
import { fitMiniBatch } from './variants/mini-batch';

const FITS = { lloyd: fitLloyd, 'mini-batch': fitMiniBatch, bisecting: fitBisecting };

export async function fit(job: Job): Promise<KMeansResult> {
  const { k, algorithm, init, minSize, maxSize } = job.settings;
  const { matrix, cols } = job.dataset;
  if (isSparse(matrix) && k * cols > MOST_CENTROID_VALUES) {
    const message = `Centroids are dense, so ${k} of them over ${cols} columns would hold ${k * cols} values, and the limit is ${MOST_CENTROID_VALUES}. Lower k, or drop the rarest columns.`;
    throw new KMeansError('too-large', message, { option: 'k' });
  }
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
  if (algorithm === 'lloyd') return fitLimited(job);
  throw badOption(
    minSize === undefined ? 'maxSize' : 'minSize',
    `cannot be combined with algorithm '${algorithm}', which gives each row to its nearest centroid. Use 'lloyd'`,
  );
}
