// Each operation of the backend interface, on random problems.
import type { TensorBackend } from '@kmeans-kit/core';
import { type Group, property, tryRecipe } from '../support/check';
import { checkRuns } from '../support/check-run';
import { checkSeeding } from '../support/check-seeding';
import { checkShortlists } from '../support/check-shortlists';
import {
  checkClassify,
  checkDistanceSums,
  checkNearestN,
  checkTally,
  checkUpload,
} from '../support/check-tensor';
import { KINDS, type Problem } from '../support/problems';

export async function checkEveryOperation(
  backend: TensorBackend,
  problem: Problem,
  steps: number,
): Promise<void> {
  for (const check of [
    checkUpload,
    checkClassify,
    checkNearestN,
    checkTally,
    checkDistanceSums,
    checkSeeding,
  ])
    await check(backend, problem);
  await checkRuns(backend, problem, steps);
  await checkShortlists(backend, problem, Math.min(steps, 6));
}

export const operations: Group = {
  'an upload reports its shape and extent, and gathers the exact values': property(1, checkUpload),
  'classify finds the nearest centroid, and the first of equals': property(2, checkClassify),
  'tally sums a batch with repeats': property(3, checkTally),
  'distanceSums totals the distances by cluster': property(4, checkDistanceSums),
  'seeding weighs, samples, probes and adopts exactly': property(5, checkSeeding),
  'a run stays exact as centroids drift, jump, coincide, come and go': property(6, (backend, problem) =>
    checkRuns(backend, problem, 24),
  ),
  'two runs on one tensor keep their own state': property(7, (backend, problem) =>
    checkRuns(backend, problem, 3, 2),
  ),
  'nearestN ranks the nearest centroids, and equals by their order': property(8, checkNearestN),
  'shortlists take up offers, and rows move among them': property(9, (backend, problem) =>
    checkShortlists(backend, problem, 12),
  ),

  // A few random problems can miss a kind altogether.
  async 'every operation is exact on every kind of data'({ backend, seed }) {
    for (const [index, kind] of KINDS.entries()) {
      for (const array of ['float64', 'float32'] as const) {
        const cols = (index + seed + Number(array === 'float64')) % 2 ? 3 : 37;
        const recipe = { rows: 131, cols, k: 7, kind, array, weighting: 'none', seed: seed + index } as const;
        await tryRecipe(recipe, (problem) => checkEveryOperation(backend, problem, 4));
      }
    }
  },
};
