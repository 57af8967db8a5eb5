// Centroids given as `init` in any form, as the rows that seeding takes.
import { toMatrix, toRows } from './data/matrix';
import { KMeansError } from './errors';
import { openModel } from './model/model';
import type { KMeansOptions } from './options';
import { phrase } from './phrase';

/** A fault in the centroids, as one in the option. Its rows are not the data's, so they stay plain text. */
export function inInit(error: unknown): unknown {
  if (!(error instanceof KMeansError) || error.code === 'invalid-option') return error;
  return new KMeansError('invalid-option', phrase`${{ option: 'init' }}: ${error.message}`, {
    ...error,
    option: 'init',
  });
}

/** A model brings its metric along, unless the options name one. */
export function withInitRows<Options extends Pick<KMeansOptions, 'init' | 'metric'>>(
  options: Options,
): Options {
  const init = options?.init;
  if (typeof init !== 'object' || init === null || Array.isArray(init)) return options;
  try {
    if ('kind' in init || 'model' in init) {
      const { centroids, cols, metric } = openModel(init);
      return { ...options, init: toRows(centroids, cols), metric: options.metric ?? metric };
    }
    const { data, cols } = toMatrix(init);
    return { ...options, init: toRows(data, cols) };
  } catch (error) {
    throw inInit(error);
  }
}
