import { kmeans } from '@kmeans-kit/core';
import { bestOf } from '@kmeans-kit/model-selection';
import { describe, expect, it, vi } from 'vitest';
import { backend, backends, uniform } from './sets';

const points = uniform(200, 2);

describe('bestOf', () => {
  it('keeps the lowest J of 100 different runs, on one upload', async () => {
    const upload = vi.fn(backend.upload);
    const result = await bestOf(points, { k: 8, backend: { name: 'counted', upload } });
    expect(result.runs).toHaveLength(100);
    expect(new Set(result.runs).size).toBeGreaterThan(50);
    expect(result.distortion).toBe(Math.min(...result.runs));
    expect(upload).toHaveBeenCalledOnce();
  });

  it.each([undefined, 'balanced'] as const)(
    'starts with the run that kmeans makes, at effort %s',
    async (effort) => {
      const { runs, ...result } = await bestOf(points, { k: 8, restarts: 1, seed: 5, effort, backend });
      expect(result).toEqual(await kmeans(points, { k: 8, seed: 5, effort: effort ?? 'fast', backend }));
      expect(runs).toEqual([result.distortion]);
    },
  );

  it('gives one result on every backend', async () => {
    const [first, second] = await Promise.all(
      backends.map((backend) => bestOf(points, { k: 5, restarts: 10, backend })),
    );
    expect(first).toEqual(second);
  });

  it('reports each restart, and stops when aborted', async () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = ({ phase, iteration }) =>
      phase === 'restarts' && seen.push(iteration) === 3 && controller.abort();
    const run = bestOf(points, { k: 3, onProgress, signal: controller.signal, backend });
    await expect(run).rejects.toMatchObject({ name: 'AbortError' });
    expect(seen).toEqual([1, 2, 3]);
  });

  it.each([
    ['restarts', { restarts: 0 }],
    ['init', { init: [[0, 0]] }],
    ['k', { k: 201 }],
    ['runs', { runs: 5 }],
  ])('names a bad option %s', async (option, bad) => {
    await expect(bestOf(points, { k: 1, backend, ...bad })).rejects.toMatchObject({
      code: 'invalid-option',
      option,
    });
  });
});
