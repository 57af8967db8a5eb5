// Shapes at which the backend keeps a bound per row and centroid, which the shared suite seldom reaches.
import { jsBackend } from '@kmeans-kit/backend-js';
import { checkRuns, createProblem, KINDS, type Recipe } from '@kmeans-kit/conformance';
import { kmeans, type TensorBackend } from '@kmeans-kit/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { wasmBackend } from '../src';
import { ElkanBounds } from '../src/elkan-bounds';

const wasm = wasmBackend({ threads: 2 });
/** With no share of the fixed allowance, the bounds must fit in a fraction of the rows' own size. */
const shortOfMemory: TensorBackend = {
  name: 'wasm',
  upload: (points) => wasm.upload({ ...points, share: 0 }),
};

const LAYOUTS = [
  { title: 'a centroid to each group', backend: wasm, cols: 101, k: 70, shift: 0 },
  { title: 'two centroids to each group', backend: shortOfMemory, cols: 109, k: 90, shift: 1 },
  { title: 'four centroids to each group', backend: shortOfMemory, cols: 109, k: 131, shift: 2 },
  { title: 'sixteen centroids to each group', backend: shortOfMemory, cols: 55, k: 270, shift: 4 },
];

afterEach(() => vi.restoreAllMocks());

describe.each(LAYOUTS)('with $title', ({ backend, cols, k, shift }) => {
  const problem = (kind: Recipe['kind'], rows: number, seed: number) =>
    createProblem({ rows, cols, k, kind, array: 'float32', weighting: seed % 2 ? 'none' : 'counts', seed });

  it.each(KINDS)('a run on %s data stays exact as centroids drift, jump, come and go', async (kind) => {
    const created = vi.spyOn(ElkanBounds, 'create');
    await checkRuns(backend, problem(kind, 301, KINDS.indexOf(kind)), 16);
    expect(created.mock.results[0].value.shift).toBe(shift);
  });

  it('a long Lloyd run ends where the js backend does', async () => {
    const { matrix } = problem('blobs', 2500, 1);
    const options = { k, init: 'random', effort: 'fast', tolerance: 0 } as const;
    expect(await kmeans(matrix, { ...options, backend })).toEqual(
      await kmeans(matrix, { ...options, backend: jsBackend() }),
    );
  });
});
