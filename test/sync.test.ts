// `kmeans-kit/sync` exists only once built, so this tests the build against the source that it was derived from.
import { jsBackend, kernelBackend, kmeans, KMeansError, type KMeansOptions, wasmBackend } from 'kmeans-kit';
import { createProblem, KINDS } from 'kmeans-kit/conformance';
import { kmeansSync } from 'kmeans-kit/sync';
import { describe, expect, it } from 'vitest';

const problem = (rows: number, cols: number, kind = KINDS[0]) =>
  createProblem({ rows, cols, k: 6, kind, array: 'float32', weighting: 'none', seed: 3 }).matrix;
const small = problem(400, 5);

const OPTIONS: Partial<KMeansOptions>[] = [
  {},
  { effort: 'fast', init: 'random' },
  { effort: 'best', seed: 7 },
  { init: 'kmeans||' },
  { init: [[0, 0, 0, 0, 1]] },
  { metric: 'cosine', weights: Array.from({ length: 400 }, (_, row) => row % 3) },
  { algorithm: 'mini-batch' },
  { algorithm: 'bisecting' },
  { minSize: 50, maxSize: 80 },
];

describe.each(
  [undefined, jsBackend(), wasmBackend({ threads: 1 })].map((backend) => [backend?.name, backend] as const),
)('kmeansSync on the backend %s', (_, backend) => {
  it.each(OPTIONS)('gives the result of kmeans: case %#', async (options) => {
    expect(kmeansSync(small, { k: 6, backend, ...options })).toEqual(
      await kmeans(small, { k: 6, ...options }),
    );
  });

  it('takes sparse rows', async () => {
    const data = { data: [1, 2, 9, 8], indices: [0, 0, 2, 2], indptr: [0, 1, 2, 3, 4], rows: 4, cols: 3 };
    expect(kmeansSync(data, { k: 2, backend })).toEqual(await kmeans(data, { k: 2 }));
  });

  it('throws what kmeans rejects with', () => {
    const fit = () => kmeansSync(Float32Array.of(1, NaN), { k: 1, backend });
    expect(fit).toThrow(KMeansError);
    expect(fit).toThrow('Row 1, column 0');
  });

  it('reports progress, and stops at an abort', () => {
    const controller = new AbortController();
    const options = {
      k: 6,
      backend,
      signal: controller.signal,
      onProgress: () => controller.abort(new Error('Enough.')),
    };
    expect(() => kmeansSync(small, options)).toThrow('Enough.');
  });
});

describe('kmeansSync', () => {
  it.each(KINDS)('gives the result of kmeans on %s data', async (kind) => {
    const data = problem(300, 9, kind);
    expect(kmeansSync(data, { k: 6 })).toEqual(await kmeans(data, { k: 6 }));
  });

  it.each([
    [60_000, 24, 12, wasmBackend({ threads: 2 })],
    [2500, 200, 200, wasmBackend({ threads: 2 })],
    [12_000, 48, 600, wasmBackend({ threads: 2 })],
    [6000, 24, 40, jsBackend()],
  ])('never waits in a long fit: %d × %d, k = %d', async (rows, cols, k, backend) => {
    const data = problem(rows, cols);
    expect(kmeansSync(data, { k, backend })).toEqual(await kmeans(data, { k }));
  });

  it('refuses what it would have to wait for', () => {
    const backend = kernelBackend({ name: 'remote', upload: () => expect.unreachable() });
    expect(() => kmeansSync(small, { k: 2, backend })).toThrow(
      'Option backend must be jsBackend() or wasmBackend()',
    );
    expect(() => kmeansSync({ partitions: [], cols: 1, float32: true } as never, { k: 2 })).toThrow(
      'give them to kmeans',
    );
  });
});
