// Few columns, many centroids and enough rows for the backend to search panels of neighbours.
import { jsBackend } from '@kmeans-kit/backend-js';
import { checkRuns, createProblem, KINDS } from '@kmeans-kit/conformance';
import { kmeans } from '@kmeans-kit/core';
import { describe, expect, it } from 'vitest';
import { wasmBackend } from '../src';
import { panelBytes } from '../src/cluster-tables';

const k = 75;

describe.each([1, 2, 3, 4])('with %i columns', (cols) => {
  it.each(KINDS)('a run on %s data stays exact as centroids drift, jump, come and go', async (kind) => {
    expect(panelBytes(cols, k)).toBeGreaterThan(0);
    const problem = createProblem({
      rows: 1501,
      cols,
      k,
      kind,
      array: 'float64',
      weighting: 'none',
      seed: cols,
    });
    await checkRuns(wasmBackend({ threads: 1 }), problem, 14);
  });

  it('a fit on two threads ends where the js backend does', async () => {
    const { matrix } = createProblem({
      rows: 40_003,
      cols,
      k,
      kind: 'blobs',
      array: 'float32',
      weighting: 'none',
      seed: 1,
    });
    const options = { k, init: 'random', effort: 'fast', maxIterations: 25 } as const;
    expect(await kmeans(matrix, { ...options, backend: wasmBackend({ threads: 2 }) })).toEqual(
      await kmeans(matrix, { ...options, backend: jsBackend() }),
    );
  });
});
