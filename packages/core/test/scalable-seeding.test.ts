import { jsBackend, wasmBackend } from 'kmeans-kit';
import { kmeans } from '@kmeans-kit/core';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

const options = { init: 'kmeans||', effort: 'fast', backend: wasmBackend({ threads: 1 }) } as const;

describe('k-means||', () => {
  it('starts with one centroid in each of 20 far clusters', async () => {
    const points = noise(1000, 2).map(([x, y], row) => [x + 100 * (row % 20), y]);
    for (let seed = 0; seed < 5; seed++) {
      const { sizes } = await kmeans(points, { ...options, k: 20, seed, maxIterations: 1 });
      expect(sizes).toEqual(Array(20).fill(50));
    }
  });

  it('takes five rounds however large k is', async () => {
    const rounds = [];
    const onProgress = ({ phase, iteration }) => phase === 'seeding' && rounds.push(iteration);
    await kmeans(noise(3000, 2), { ...options, k: 200, onProgress });
    expect(rounds).toEqual([1, 2, 3, 4, 5]);
  });

  it('puts no centroid on a row of no weight', async () => {
    const { centroids } = await kmeans([0, 6, 900], { ...options, k: 2, weights: [1, 1, 0] });
    expect(centroids.flat().sort()).toEqual([0, 6]);
  });

  it('stops when the distinct points run out', async () => {
    const { k, inertia, warnings } = await kmeans([5, 5, 5, 9, 9], { ...options, k: 3 });
    expect([k, inertia, warnings.length]).toEqual([2, 0, 1]);
  });

  it('gives every row its own cluster when k is their number', async () => {
    const { k, inertia } = await kmeans([0, 1, 1e9, 1e9 + 1], { ...options, k: 4 });
    expect([k, inertia]).toEqual([4, 0]);
  });

  it.each(['euclidean', 'cosine'] as const)(
    'gives one result on every backend, for the %s metric',
    async (metric) => {
      const points = noise(800, 5);
      const shared = { ...options, k: 9, metric, weights: points.map((row) => row[0]) };
      expect(await kmeans(points, { ...shared, backend: jsBackend() })).toEqual(await kmeans(points, shared));
    },
  );
});
