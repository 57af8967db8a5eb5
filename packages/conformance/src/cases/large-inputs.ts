// Inputs large enough to be split among threads, chunks and shards.
import { type Check, type Group, tryRecipe } from '../support/check';
import { checkResult } from '../support/check-result';
import type { Recipe } from '../support/problems';
import { fitLikeReference, type FitOptions } from '../support/reference';
import { checkEveryOperation } from './operations';

function largeFit(shape: Omit<Recipe, 'rows' | 'seed'>, options: Partial<FitOptions> = {}): Check {
  return ({ backend, largeRows, seed }) =>
    tryRecipe({ rows: largeRows, ...shape, seed }, async (problem) => {
      const { matrix, k, weights } = problem;
      checkResult(
        await fitLikeReference(backend, matrix, {
          k,
          weights,
          seed,
          effort: 'fast',
          maxIterations: 8,
          ...options,
        }),
        problem,
      );
    });
}

export const largeInputs: Group = {
  'pixels, with many duplicates and ties': largeFit({
    cols: 3,
    k: 33,
    kind: 'tenths',
    array: 'integer',
    weighting: 'none',
  }),
  'weighted float64 rows at a large offset': largeFit({
    cols: 7,
    k: 12,
    kind: 'offset',
    array: 'float64',
    weighting: 'fractions',
  }),
  'wide float32 rows': largeFit({ cols: 67, k: 9, kind: 'blobs', array: 'float32', weighting: 'none' }),
  'k-means|| and the default search': largeFit(
    { cols: 2, k: 6, kind: 'blobs', array: 'float32', weighting: 'none' },
    { init: 'kmeans||', effort: 'balanced' },
  ),
  // The smallest shape that is fitted over shortlists. Fewer rows take the exact route.
  'many clusters, with weights': (context) =>
    largeFit({ cols: 200, k: 200, kind: 'blobs', array: 'float32', weighting: 'fractions' })({
      ...context,
      largeRows: Math.min(context.largeRows, 2500),
    }),
  'every operation': ({ backend, largeRows, seed }) =>
    tryRecipe(
      { rows: largeRows, cols: 5, k: 11, kind: 'blobs', array: 'float32', weighting: 'counts', seed },
      (problem) => checkEveryOperation(backend, problem, 14),
    ),
};
