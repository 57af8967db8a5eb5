import {
  calinskiHarabasz,
  chooseK,
  kmeans,
  parseModel,
  predict,
  score,
  silhouette,
  transform,
} from 'kmeans-kit';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

/** Four large groups, and three rows far out. */
const withOutliers = noise(40_000, 2).map(([x, y], row) =>
  row % 15_000 === 7 ? [x + 1e4, y] : [x + 10 * (row % 4), y],
);

describe('cosine', () => {
  const directions = noise(90, 3).map((jitter, row) =>
    jitter.map((value, col) => 0.2 * value + Number(col === row % 3)),
  );
  // Powers of two change no digit.
  const stretched = directions.map((row, index) => row.map((value) => value * 2 ** ((index % 41) - 20)));
  const metric = 'cosine';

  it.each([
    {},
    { init: 'kmeans||' },
    { algorithm: 'mini-batch' },
    { algorithm: 'bisecting' },
    { maxSize: 23 },
  ] as const)('ignores the lengths of rows with %j', async (options) => {
    const result = await kmeans(stretched, { k: 4, metric, ...options });
    expect(result).toEqual(await kmeans(directions, { k: 4, metric, ...options }));
    for (const centroid of result.centroids) expect(Math.hypot(...centroid)).toBeCloseTo(1, 14);
  });

  it('ignores them in the metrics and in choosing K', async () => {
    const { k, clustering } = await chooseK(stretched, { kMax: 6, metric });
    expect(k).toBe(3);
    for (const measure of [silhouette, calinskiHarabasz]) {
      expect(await measure(stretched, clustering.labels, { metric })).toBe(
        await measure(directions, clustering.labels, { metric }),
      );
    }
  });

  it('takes the centroids of a hand-written model as directions', async () => {
    const model = parseModel({
      kind: 'kmeans',
      version: 1,
      metric,
      centroids: [
        [100, 0],
        [0, 1],
      ],
    });
    expect([...(await predict(model, [[4, 3]]))]).toEqual([0]);
    expect((await transform(model, [[4, 3]]))[0]).toEqual([expect.closeTo(0.2, 14), expect.closeTo(0.4, 14)]);
    expect(await score(model, [[4, 3]])).toBeCloseTo(0.2, 12);
    expect(() => parseModel({ ...model, centroids: [[0, 0]] })).toThrow(
      /Row 0 of the centroids is all zeros/,
    );
  });
});

describe.each(['mini-batch', 'bisecting'] as const)('%s', (algorithm) => {
  it('finds a few far rows that an even sample would miss', async () => {
    const result = await kmeans(withOutliers, { k: 5, algorithm });
    expect(result.sizes[4]).toBe(3);
    expect(result.distortion).toBeCloseTo(1 / 6, 2);
    expect(result.labels).toEqual(await predict(result.model, withOutliers));
    expect(result.inertia / (await score(result.model, withOutliers))).toBeCloseTo(1, 9);
  });

  it('follows the weights', async () => {
    const points = noise(20_000, 1).map(([x], row) => x + 100 * (row % 2));
    const { centroids } = await kmeans(points, {
      k: 2,
      algorithm,
      weights: points.map((x) => Number(x < 50)),
    });
    expect(centroids.flat().sort()).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.75, 1)]);
  });

  it('gives every distinct point a cluster, however rare it is', async () => {
    const points = Array.from({ length: 30_000 }, (_, row) => (row === 12_345 ? 1e-9 : 1000 * (row % 2)));
    expect(await kmeans(points, { k: 4, algorithm })).toMatchObject({
      k: 3,
      inertia: 0,
      warnings: [expect.stringContaining('is 3')],
    });
  });
});

describe('mini-batch', () => {
  const algorithm = 'mini-batch';
  const points = noise(30_000, 4);

  it('stops early, close to Lloyd', async () => {
    const result = await kmeans(points, { k: 20, algorithm });
    expect(result.converged).toBe(true);
    expect(result.iterations).toBeLessThan(300);
    expect(result.inertia).toBeLessThan(1.02 * (await kmeans(points, { k: 20, effort: 'fast' })).inertia);
  });

  it('runs every batch with no tolerance', async () => {
    expect(await kmeans(points, { k: 3, algorithm, tolerance: 0, maxIterations: 7 })).toMatchObject({
      iterations: 7,
      converged: false,
    });
  });

  it('refuses an effort that it would not use', async () => {
    await expect(kmeans([1, 3], { k: 1, algorithm, init: [[1]], effort: 'best' })).rejects.toMatchObject({
      option: 'effort',
    });
  });

  it('moves a starved centroid while the batches run', async () => {
    // The middle centroid starts with the 4s and 10s, and loses them all after one batch.
    const values = Array.from({ length: 4096 }, (_, row) => [3, 4, 10, 11][row >> 10]);
    const { history, inertia } = await kmeans(values, { k: 3, algorithm, init: [[0], [7], [14]] });
    expect(history[0]).toBe(9);
    expect(history.at(-2)).toBeLessThan(0.2);
    expect(inertia).toBe(512);
  });

  it.each([{}, { init: [[0], [1], [1e4]] }])(
    'keeps the centroid of a row that no batch draws, with %j',
    async (options) => {
      const values = Float64Array.from(noise(400_000, 1), ([x], row) => (row === 77 ? 1e4 : x));
      const { sizes } = await kmeans(values, {
        k: 3,
        algorithm,
        tolerance: 0,
        maxIterations: 60,
        ...options,
      });
      expect(sizes[2]).toBe(1);
    },
  );
});

describe('bisecting', () => {
  const algorithm = 'bisecting';

  it('splits the cluster of largest error, and returns the splits', async () => {
    const { tree, history, labels } = await kmeans([0, 1, 2, 100, 110], { k: 3, algorithm });
    const shape = (node: number): unknown => {
      const { centroid, size, cluster, children } = tree![node];
      const halves = children?.toSorted((a, b) => tree![a].centroid[0] - tree![b].centroid[0]);
      return [centroid[0], size, halves?.map(shape) ?? cluster];
    };
    expect(shape(0)).toEqual([
      42.6,
      5,
      [
        [1, 3, 0],
        [
          105,
          2,
          [
            [100, 1, 1],
            [110, 1, 2],
          ],
        ],
      ],
    ]);
    expect(history).toEqual([52 / 5, 2 / 5]);
    expect([...labels]).toEqual([0, 0, 0, 1, 2]);
  });

  it('has a tree of one leaf for one cluster', async () => {
    expect((await kmeans([1, 3], { k: 1, algorithm })).tree).toEqual([
      { centroid: [2], size: 2, cluster: 0 },
    ]);
  });

  it('refuses given centroids', async () => {
    await expect(kmeans([1, 3], { k: 2, algorithm, init: [[1], [3]] })).rejects.toMatchObject({
      option: 'init',
      message: expect.stringContaining('bisecting'),
    });
  });
});
