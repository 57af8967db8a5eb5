import { jsBackend } from '@kmeans-kit/backend-js';
import { createProblem } from '@kmeans-kit/conformance';
import { kmeans } from '@kmeans-kit/core';
import { expect, it, vi } from 'vitest';
import { wasmBackend } from '../src';
import { ClusterTables } from '../src/cluster-tables';

it.each([2, 3])('%i threads that must share one table of sums give the same result', async (threads) => {
  const spy = vi.spyOn(ClusterTables.prototype, 'spareSums').mockReturnValue(0);
  const { matrix, weights } = createProblem({
    rows: 90_000,
    cols: 9,
    k: 30,
    kind: 'blobs',
    array: 'float64',
    weighting: 'fractions',
    seed: 2,
  });
  const options = { k: 30, weights, effort: 'fast', maxIterations: 8 } as const;
  const result = await kmeans(matrix, { ...options, backend: wasmBackend({ threads }) });
  expect(spy).toHaveBeenCalled();
  spy.mockRestore();
  expect(result).toEqual(await kmeans(matrix, { ...options, backend: jsBackend() }));
});
