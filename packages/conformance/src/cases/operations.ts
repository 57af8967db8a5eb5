// Each operation of the backend interface, on random problems.
import { type Group, property } from '../support/check';
import { checkRuns } from '../support/check-run';
import { checkSeeding } from '../support/check-seeding';
import { checkClassify, checkDistanceSums, checkTally, checkUpload } from '../support/check-tensor';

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
};
