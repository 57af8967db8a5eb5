// Wide rows, for which the silhouette's kernel takes dot products wherever they do not cancel.
import { createProblem } from '@kmeans-kit/conformance';
import { checkDistanceSums } from '@kmeans-kit/conformance/support/check-tensor';
import { KINDS } from '@kmeans-kit/conformance/support/problems';
import { describe, it } from 'vitest';
import { wasmBackend } from '../src';

describe.each([
  { cols: 25, array: 'float64', weighting: 'fractions' },
  { cols: 102, array: 'float32', weighting: 'none' },
  { cols: 771, array: 'float64', weighting: 'none' },
] as const)('with $cols columns of $array', (shape) => {
  it.each(KINDS)('the sums over %s data are those of the brute force', (kind) =>
    checkDistanceSums(
      wasmBackend({ threads: 2 }),
      createProblem({ ...shape, rows: 151, k: 9, kind, seed: KINDS.indexOf(kind) }),
    ),
  );
});
