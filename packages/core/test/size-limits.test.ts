import fc from 'fast-check';
import { kmeans, predict } from 'kmeans-kit';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

const square = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + (value - b[at]) ** 2, 0);

/** Tries every labelling. */
function leastCost(points: number[][], weights: number[], centroids: number[][], min: number, max: number) {
  const sizes = centroids.map(() => 0);
  const from = (row: number): number => {
    if (row === points.length) return sizes.every((size) => size >= min) ? 0 : Infinity;
    return Math.min(
      ...centroids.map((centroid, cluster) => {
        const cost =
          ++sizes[cluster] > max ? Infinity : weights[row] * square(points[row], centroid) + from(row + 1);
        sizes[cluster]--;
        return cost;
      }),
    );
  };
  return from(0);
}

describe('size limits', () => {
  it('give the cheapest of all the labellings that keep them', async () => {
    const row = fc.record({ x: fc.nat(9), y: fc.nat(30), weight: fc.constantFrom(1, 1, 1, 0.5, 7) });
    const rows = fc.array(row, { minLength: 4, maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(
        rows,
        fc.integer({ min: 2, max: 4 }),
        fc.nat(1),
        fc.nat(2),
        async (drawn, k, under, over) => {
          const points = drawn.map(({ x, y }) => [x, y]);
          const weights = drawn.map(({ weight }) => weight);
          const minSize = Math.max(1, Math.floor(points.length / k) - under);
          const maxSize = Math.ceil(points.length / k) + over;
          const { inertia, centroids, sizes } = await kmeans(points, { k, weights, minSize, maxSize });
          expect(Math.min(...sizes)).toBeGreaterThanOrEqual(minSize);
          expect(Math.max(...sizes)).toBeLessThanOrEqual(maxSize);
          expect(inertia).toBeCloseTo(leastCost(points, weights, centroids, minSize, maxSize), 8);
        },
      ),
      { numRuns: 120, seed: 6 },
    );
  });

  it('cut a line into runs of equal length, on enough rows to start from a sample', async () => {
    const points = noise(48_000, 1).map(([value]) => value ** 4);
    const { labels, sizes, history, centroids } = await kmeans(points, { k: 6, maxSize: 8000, tolerance: 0 });
    expect(sizes).toEqual(Array(6).fill(8000));
    const sorted = [...points.keys()].sort((a, b) => points[a] - points[b]);
    for (let start = 0; start < sorted.length; start += 8000) {
      const run = sorted.slice(start, start + 8000);
      expect(new Set(run.map((row) => labels[row])).size).toBe(1);
      expect(centroids[labels[run[0]]][0]).toBeCloseTo(
        run.reduce((sum, row) => sum + points[row], 0) / 8000,
        12,
      );
    }
    expect(history).toEqual([...history].sort((a, b) => b - a));
  });

  it.each([1, 2, 3])(
    'end on the means at tolerance 0, beside a value 1e12 times the rest (seed %i)',
    async (seed) => {
      const points = [...noise(599, 2), [1e12, 0]];
      const { labels, centroids, converged } = await kmeans(points, {
        k: 6,
        maxSize: 100,
        tolerance: 0,
        seed,
      });
      expect(converged).toBe(true);
      centroids.forEach((centroid, cluster) => {
        const own = points.filter((_, row) => labels[row] === cluster);
        expect(centroid[1]).toBeCloseTo(own.reduce((sum, point) => sum + point[1], 0) / own.length, 12);
      });
    },
  );

  it('give equal groups of skewed points that no exchange along a cycle improves', async () => {
    const points = noise(2400, 2).map((point) => point.map((value) => Math.exp(6 * value)));
    const k = 100;
    const { labels, sizes, centroids } = await kmeans(points, { k, maxSize: 24, effort: 'fast' });
    expect(sizes).toEqual(Array(k).fill(24));
    // Floyd and Warshall, over the cheapest move between each pair of clusters.
    const rises = centroids.map(() => Array(k).fill(Infinity));
    points.forEach((point, row) =>
      centroids.forEach((centroid, to) => {
        const rise = square(point, centroid) - square(point, centroids[labels[row]]);
        rises[labels[row]][to] = Math.min(rises[labels[row]][to], rise);
      }),
    );
    for (let via = 0; via < k; via++)
      for (const from of rises)
        for (let to = 0; to < k; to++) from[to] = Math.min(from[to], from[via] + rises[via][to]);
    expect(Math.min(...rises.map((from, at) => from[at]))).toBeGreaterThan(-1e-6);
  });

  it('refuse work that would take too long', async () => {
    const points = Array.from({ length: 5000 }, (_, row) => Math.max(0, row - 4000));
    const init = Array.from({ length: 1000 }, (_, cluster) => [cluster]);
    await expect(kmeans(points, { k: 1000, init, maxSize: 5 })).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('would move 80% of 5000 rows'),
    });
  });

  it('fill a small cluster up to the minimum', async () => {
    const result = await kmeans([0, 1, 2, 3, 100], { k: 2, minSize: 2 });
    expect(result).toMatchObject({ centroids: [[1], [51.5]], sizes: [3, 2], inertia: 4706.5 });
    expect([...(await predict(result.model, [3]))]).toEqual([0]);
  });

  it('share equal rows out between clusters', async () => {
    const result = await kmeans(Array(3000).fill(5), { k: 3, maxSize: 1000 });
    expect(result).toMatchObject({
      sizes: [1000, 1000, 1000],
      centroids: [[5], [5], [5]],
      inertia: 0,
      warnings: [],
    });
  });

  it('change nothing if the free fit keeps them', async () => {
    const points = noise(300, 2);
    expect(await kmeans(points, { k: 3, minSize: 10, maxSize: 200 })).toEqual(await kmeans(points, { k: 3 }));
  });

  it('keep the order of given centroids', async () => {
    const { centroids } = await kmeans([0, 1, 2, 10], { k: 2, maxSize: 2, init: [[9], [0]] });
    expect(centroids).toEqual([[6], [0.5]]);
  });

  it('go by angle under the cosine metric', async () => {
    const points = [0, 10, 20, 90].map((degrees, row) =>
      [Math.cos, Math.sin].map((part) => (row + 1) * part((degrees * Math.PI) / 180)),
    );
    const { labels, inertia } = await kmeans(points, { k: 2, maxSize: 2, metric: 'cosine' });
    expect([...labels]).toEqual([0, 0, 1, 1]);
    expect(inertia).toBeCloseTo(4 - 2 * Math.cos(Math.PI / 36) - 2 * Math.cos((7 * Math.PI) / 36), 12);
  });

  it('stop when aborted', async () => {
    const controller = new AbortController();
    const onProgress = ({ phase }: { phase: string }) => void (phase === 'limiting' && controller.abort());
    const fit = kmeans(noise(2000, 2), { k: 8, maxSize: 250, signal: controller.signal, onProgress });
    await expect(fit).rejects.toMatchObject({ name: 'AbortError' });
  });

  it.each([
    [{ maxSize: 3 }, 'maxSize', '3 clusters × 3 hold 9 rows, and the data has 10. It must be at least 4'],
    [{ minSize: 4 }, 'minSize', '3 clusters × 4 need 12 rows, and the data has 10. It can be at most 3'],
    [{ minSize: 5, maxSize: 4 }, 'minSize', 'is 5, which is above maxSize, 4'],
    [{ maxSize: 5, algorithm: 'mini-batch' }, 'maxSize', "algorithm 'mini-batch'"],
    [{ minSize: 2, algorithm: 'bisecting' }, 'minSize', "algorithm 'bisecting'"],
  ] as const)('refuse %j', async (options, option, text) => {
    await expect(kmeans(noise(10, 2), { k: 3, ...options })).rejects.toMatchObject({
      option,
      message: expect.stringContaining(text),
    });
  });
});
