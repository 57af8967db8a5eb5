// Wide rows, for which the silhouette's kernel takes dot products wherever they do not cancel.
import { checkDistanceSums, createProblem, KINDS } from '@kmeans-kit/conformance';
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

it('one heavy row, near a probe and far from the origin, is still measured closely', () =>
  checkDistanceSums(
    wasmBackend({ threads: 1 }),
    createProblem({
      rows: 113,
      cols: 232,
      k: 17,
      kind: 'mostly zeros',
      array: 'float32',
      weighting: 'uneven',
      seed: 214864476,
    }),
  ));

it('rounding does not build up over thousands of columns of like values', () =>
  checkDistanceSums(
    wasmBackend({ threads: 1 }),
    createProblem({
      rows: 40,
      cols: 3000,
      k: 17,
      kind: 'ties',
      array: 'float32',
      weighting: 'uneven',
      seed: 1,
    }),
  ));
