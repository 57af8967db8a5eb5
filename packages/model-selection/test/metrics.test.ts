import {
  adjustedRand,
  calinskiHarabasz,
  daviesBouldin,
  normalizedMutualInfo,
  silhouette,
  silhouetteDetails,
} from '@kmeans-kit/model-selection';
import { describe, expect, it } from 'vitest';
import { backend, backends, gridOfBlobs, mixture, uniform } from './sets';

const euclidean = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));
const cosine = (a, b) =>
  1 - a.reduce((sum, value, at) => sum + value * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function plainSilhouettes(points, labels, distance) {
  return points.map((point, row) => {
    const meanTo = (label) =>
      mean(
        points
          .filter((_, other) => other !== row && labels[other] === label)
          .map((other) => distance(point, other)),
      );
    const own = meanTo(labels[row]);
    const next = Math.min(...[...new Set(labels)].filter((label) => label !== labels[row]).map(meanTo));
    return Number.isNaN(own) ? 0 : (next - own) / Math.max(next, own);
  });
}

const PAIRS = [
  [0, 1, 10, 11],
  [0, 0, 1, 1],
] as const;

describe('the exact silhouette of many rows', () => {
  it.each([
    [3, Float32Array],
    [3, Float64Array],
    [41, Float32Array],
    [41, Float64Array],
  ])('is the same from each pair measured once as from both ways, in %i columns', async (cols, Values) => {
    // Over one batch of rows, in clusters that fill no whole panel, with far and repeated rows.
    const points = uniform(701, cols).map((row, at) => (at % 50 ? row : row.map(() => (at % 100 ? 7 : 1e4))));
    const data = { data: Values.from(points.flat()), rows: 701, cols };
    const labels = points.map((row, at) => (at === 9 ? 9 : Math.floor(3 * (row[0] % 1))));
    const weights = points.map((_, at) => (at % 7) / 2);
    const [plain, once] = await Promise.all(
      backends.map((backend) => silhouetteDetails(data, labels, { weights, backend })),
    );
    plain.values.forEach((value, row) => expect(once.values[row]).toBeCloseTo(value, 5));
  });
});

describe.each(backends)('the silhouette on $name', (backend) => {
  it('is 0.899749 for two pairs, at any offset', async () => {
    for (const offset of [0, 1.7e12]) {
      expect(
        await silhouette(
          PAIRS[0].map((value) => value + offset),
          PAIRS[1],
          { backend },
        ),
      ).toBeCloseTo(0.899749, 6);
    }
  });

  it.each([
    ['euclidean', euclidean],
    ['cosine', cosine],
  ] as const)(
    'matches the definition for each row and cluster, by the %s metric',
    async (metric, distance) => {
      const points = uniform(131, 7);
      const labels = points.map((row, at) => (at === 0 ? 99 : Math.floor(3 * row[0]) - 1));
      const expected = plainSilhouettes(points, labels, distance);
      const { overall, clusters, values } = await silhouetteDetails(points, labels, { metric, backend });
      expected.forEach((value, row) => expect(values[row]).toBeCloseTo(value, 6));
      expect(overall).toBeCloseTo(mean(expected), 6);
      expect(clusters.map(({ label }) => label)).toEqual([-1, 0, 1, 99]);
      for (const { label, size, silhouette } of clusters) {
        const inside = expected.filter((_, row) => labels[row] === label);
        expect([size, silhouette]).toEqual([inside.length, expect.closeTo(mean(inside), 6)]);
      }
    },
  );

  it('misses no cluster in a sample', async () => {
    const points = [...uniform(998, 1).flat(), 50, 51];
    const labels = points.map((value) => Number(value > 1));
    const { overall, rows } = await silhouetteDetails(points, labels, { sampleSize: 50, backend });
    expect(overall).toBeGreaterThan(0.99);
    expect(rows.length).toBeLessThan(55);
    expect([...rows.slice(-2)]).toEqual([998, 999]);
  });

  it('is 0 where every row is the same', async () => {
    expect(await silhouette([3, 3, 3, 3], PAIRS[1], { backend })).toBe(0);
  });
});

describe('the measures of one labelling', () => {
  const measures = [silhouette, calinskiHarabasz, daviesBouldin];

  it('match hand-computed values', async () => {
    // Between the pairs the squares add up to 100 and within them to 1; their radii are 0.5, 10 apart.
    expect(await calinskiHarabasz(...PAIRS, { backend })).toBe(200);
    expect(await daviesBouldin(PAIRS[0], ['b', 'b', 'a', 'a'], { backend })).toBe(0.1);
  });

  it('estimate the silhouette closely from a sample', async () => {
    const { points, labels } = mixture(gridOfBlobs(4, 500, 4));
    const exact = await silhouette(points, labels, { backend });
    expect(await silhouette(points, labels, { sampleSize: 400, backend })).toBeCloseTo(exact, 1);
  });

  it.each(measures)('count a whole weight as that many rows: %o', async (measure) => {
    const points = uniform(40, 3);
    const labels = points.map((row, at) => (at === 0 ? 7 : Math.floor(3 * row[1])));
    const weights = points.map((_, row) => row % 4);
    const repeat = (values) => values.flatMap((value, row) => Array(weights[row]).fill(value));
    for (const metric of ['euclidean', 'cosine'] as const) {
      const expected = await measure(repeat(points), repeat(labels), { metric, backend });
      expect(await measure(points, labels, { weights, metric, backend })).toBeCloseTo(expected, 6);
    }
  });

  it.each(measures)('take sparse rows: %o', async (measure) => {
    const sparse = {
      data: Float64Array.of(1, 2, 5, 7),
      indices: Int32Array.of(0, 0, 2, 2),
      indptr: Int32Array.of(0, 1, 2, 3, 4),
      rows: 4,
      cols: 3,
    };
    const dense = [
      [1, 0, 0],
      [2, 0, 0],
      [0, 0, 5],
      [0, 0, 7],
    ];
    expect(await measure(sparse, PAIRS[1], { backend })).toBeCloseTo(
      await measure(dense, PAIRS[1], { backend }),
      6,
    );
  });

  it.each(measures)('say what is wrong with the labels: %o', async (measure) => {
    await expect(measure(PAIRS[0], [0, 1], { backend })).rejects.toThrow('2 labels for 4 rows');
    await expect(measure(PAIRS[0], [0, 0, 0, 0], { backend })).rejects.toThrow('needs two clusters');
    await expect(measure(PAIRS[0], [0, 1, NaN, 1], { backend })).rejects.toMatchObject({ row: 2 });
    await expect(measure(PAIRS[0], undefined, { backend })).rejects.toMatchObject({ code: 'invalid-data' });
  });
});

describe('the agreement of two labellings', () => {
  it('matches hand-computed values', () => {
    // One pair is together in both, of two and one: (1 − 1/3) / (3/2 − 1/3). The entropies are 1 and 1.5 bits.
    expect(adjustedRand([0, 0, 1, 1], [0, 0, 1, 2])).toBeCloseTo(4 / 7, 12);
    expect(normalizedMutualInfo([0, 0, 1, 1], [0, 0, 1, 2])).toBeCloseTo(0.8, 12);
    expect(adjustedRand([0, 0, 1, 1], [0, 1, 0, 1])).toBeCloseTo(-0.5, 12);
    expect(normalizedMutualInfo([0, 0, 1, 1], [0, 1, 0, 1])).toBeCloseTo(0, 12);
  });

  it.each([adjustedRand, normalizedMutualInfo])('is 1 for one split under other names: %o', (measure) => {
    expect(measure(Int32Array.of(0, 0, 1, 2), ['x', 'x', 'z', 'y'])).toBe(1);
    expect(measure([0, 0, 0], [5, 5, 5])).toBe(1);
    expect(measure([0, 1, 2], [2, 1, 0])).toBe(1);
    expect(measure([0, 0, 0], [0, 1, 2])).toBeCloseTo(0, 12);
    expect(() => measure([0, 1], [0])).toThrow('2 rows, but the second have 1');
  });
});

describe('rows that all point the same way', () => {
  it('have a cosine silhouette of 0, and not one of rounding errors', async () => {
    const points = Array.from({ length: 13 }, (_, row) => [3, 1, 7].map((value) => value * (row + 0.1)));
    const labels = points.map((_, row) => row % 3);
    const sparse = {
      data: points.flat(),
      indices: points.flatMap(() => [0, 1, 2]),
      indptr: Array.from({ length: 14 }, (_, row) => 3 * row),
      rows: 13,
      cols: 3,
    };
    for (const data of [points, sparse])
      expect(await silhouette(data, labels, { metric: 'cosine', backend })).toBe(0);
  });
});

describe('the metrics', () => {
  it.each([silhouette, calinskiHarabasz, daviesBouldin])('heed an aborted signal: %o', async (metric) => {
    const measuring = metric([0, 1, 10, 11], [0, 0, 1, 1], { backend, signal: AbortSignal.abort() });
    await expect(measuring).rejects.toMatchObject({ name: 'AbortError' });
  });
});
