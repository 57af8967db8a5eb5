import { kmeans, predict } from '@kmeans-kit/core';
import {
  adjustedRand,
  calinskiHarabasz,
  chooseK,
  daviesBouldin,
  elbow,
  silhouette,
} from '@kmeans-kit/model-selection';
import { describe, expect, it } from 'vitest';
import { backend, backends, gaussian, gridOfBlobs, mixture, uniform } from './sets';

const FOUR_PAIRS = [0, 1, 100, 101, 200, 201, 300, 301];
const METHODS = ['auto', 'elbow', 'silhouette', 'calinski-harabasz', 'davies-bouldin', 'gap'] as const;
const five = mixture(gridOfBlobs(5, 60, 10));

describe.each(backends)('the elbow on $name', (backend) => {
  it.each([4, 6, 7, 8, 50, undefined])('stays at 4 for four pairs, with kMax %s', async (kMax) => {
    const { k, curve } = await elbow(FOUR_PAIRS, { kMax, backend });
    expect(k).toBe(4);
    expect(curve.slice(0, 4).map(({ inertia }) => inertia)).toEqual([100_002, 20_002, 10_002, 2]);
    for (const method of METHODS)
      expect([method, (await chooseK(FOUR_PAIRS, { kMax, method, backend })).k]).toEqual([method, 4]);
  });

  it('is missing from uniform noise, and K is 1', async () => {
    const points = uniform(500, 2);
    expect((await elbow(points, { backend })).k).toBeNull();
    const result = await chooseK(points, { backend });
    expect(result).toMatchObject({ k: 1, confidence: 'none', elbow: null, clustering: { sizes: [500] } });
    expect(result.summary).toContain('no distinct clusters');
  });
});

describe('chooseK', () => {
  it.each(METHODS)('finds five clear blobs by the method %s', async (method) => {
    const result = await chooseK(five.points, { method, backend });
    expect(result).toMatchObject({ k: 5, confidence: 'clear', method });
    expect(adjustedRand(result.clustering.labels, five.labels)).toBe(1);
  });

  it('gives a falling curve whose criteria are those of the clustering', async () => {
    const { curve, clustering } = await chooseK(five.points, { kMax: 30, backend });
    expect(curve.map(({ k }) => k)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
    curve.slice(1).forEach(({ inertia }, index) => expect(inertia).toBeLessThan(curve[index].inertia));
    const [points, { labels }] = [five.points, clustering];
    expect(curve[0]).toMatchObject({
      silhouette: null,
      calinskiHarabasz: null,
      daviesBouldin: null,
      groups: 1,
    });
    expect(curve[4]).toMatchObject({
      inertia: expect.closeTo(clustering.inertia, 6),
      silhouette: expect.closeTo(await silhouette(points, labels, { backend }), 6),
      calinskiHarabasz: expect.closeTo(await calinskiHarabasz(points, labels, { backend }), 6),
      daviesBouldin: expect.closeTo(await daviesBouldin(points, labels, { backend }), 6),
    });
    expect(labels).toEqual(await predict(clustering.model, points, { backend }));
  });

  it.each([1, 2, 3, 10, 40, 300])('finds no clusters in noise of %i dimensions', async (cols) => {
    for (const rows of [40, 300]) {
      const stretched = gaussian(rows, cols).map((row) => row.map((value, at) => value / (at + 1) + row[0]));
      for (const points of [uniform(rows, cols), gaussian(rows, cols), stretched]) {
        expect(await chooseK(points, { backend })).toMatchObject({ k: 1, confidence: 'none' });
      }
    }
  });

  it.each([2, 3, 5, 50])('finds no clusters among even directions in %i dimensions', async (cols) => {
    for (const points of [gaussian(800, cols), gaussian(100, cols)]) {
      expect((await chooseK(points, { metric: 'cosine', backend })).k).toBe(1);
    }
  });

  it('takes neither whole numbers nor a long tail for clusters', async () => {
    const ratings = uniform(600, 2).map((row) => row.map((value) => Math.floor(5 * value)));
    const incomes = gaussian(600, 2).map((row) => row.map(Math.exp));
    for (const points of [ratings, incomes]) expect((await chooseK(points, { backend })).k).toBe(1);
  });

  it.each([2, 8, 40])('finds clusters of uneven size and spread in %i dimensions', async (cols) => {
    const at = (x, y) => [x, y, ...Array(cols - 2).fill(0)];
    const { points } = mixture([
      { centre: at(0, 0), rows: 600, sigma: 2 },
      { centre: at(15, 0), rows: 40, sigma: 0.3 },
      { centre: at(15, 3.5), rows: 60, sigma: 0.4 },
      { centre: at(0, 16), rows: 150, sigma: 1 },
    ]);
    const { k, confidence, notices } = await chooseK(points, { backend });
    // The fit of lowest J cuts the wide cluster, so the real ones come as a start for `kmeans`.
    expect([k, confidence, notices[0].code]).toEqual([4, 'weak', 'missed-clusters']);
    const { sizes } = await kmeans(points, { k, init: notices[0].params.centroids, backend });
    expect(sizes.toSorted((a, b) => b - a)).toEqual([600, 150, 60, 40]);
  });

  it('widens the sweep to 49 clusters that look flat from afar', async () => {
    const { k, curve } = await chooseK(mixture(gridOfBlobs(49, 60, 6)).points, { backend });
    expect(k).toBe(49);
    expect(curve.length).toBeGreaterThan(52);
  });

  it('widens the sweep to 100 close clusters, of which a fit of 150 shows few', async () => {
    const { points } = mixture(gridOfBlobs(100, 80, 4.5));
    expect((await chooseK(points, { backend })).k).toBe(100);
  });

  it('takes the finer of two levels, and lists the other', async () => {
    const blobs = [0, 8, 600, 608, 1200, 1208].map((x) => ({ centre: [x, 0], rows: 60, sigma: 1 }));
    expect(await chooseK(mixture(blobs).points, { backend })).toMatchObject({
      k: 6,
      runnersUp: [3],
      confidence: 'weak',
    });
  });

  it('does not merge real clusters to make room for a far outlier', async () => {
    const { clustering } = await chooseK([...five.points, [5000, 5000]], { backend });
    expect(clustering.sizes).toEqual([60, 60, 60, 60, 60, 1]);
  });

  it('stays within kMin and kMax, and says so', async () => {
    expect(await chooseK(uniform(200, 2), { kMin: 2, backend })).toMatchObject({ k: 4, confidence: 'none' });
    expect(await chooseK(five.points, { kMin: 7, backend })).toMatchObject({
      confidence: 'weak',
      clustering: { k: 7 },
    });
    const cut = await chooseK(five.points, { kMax: 3, backend });
    expect(cut).toMatchObject({ k: 3, confidence: 'weak', summary: expect.stringContaining('may be more') });
  });

  it.each([
    [[7], 1],
    [[7, 7, 7], 1],
    [[0, 1], 1],
    [[1, 2, 4], 1],
    [[5, 5, 5, 9, 9], 2],
    [[0, 0, 0, 10, 10, 10, 20, 20, 20], 3],
  ])('copes with the few points %j', async (points, k) => {
    for (const method of METHODS) {
      const result = await chooseK(points, { method, backend });
      expect([method, result.k, result.clustering.k]).toEqual([method, k, k]);
      expect(JSON.parse(JSON.stringify(result.curve))).toEqual(result.curve);
    }
  });

  it.each([
    [[0, 1, 10, 11]],
    [
      [
        [1, 2],
        [1, 4],
        [1, 0],
        [10, 2],
        [10, 4],
        [10, 0],
      ],
    ],
  ])('finds two isolated clusters in the handful of rows %j', async (points) => {
    expect((await chooseK(points, { backend })).k).toBe(2);
  });

  it('finds the topics of wide sparse rows', async () => {
    const [rows, cols, length] = [400, 30_000, 20];
    const draws = uniform(rows, length);
    const columnsOf = (row) => draws[row].map((draw, at) => 7000 * (row % 4) + 4 * at + Math.floor(4 * draw));
    const indices = Int32Array.from(draws.flatMap((_, row) => columnsOf(row)));
    const indptr = Int32Array.from({ length: rows + 1 }, (_, row) => row * length);
    const data = { data: new Float32Array(rows * length).fill(1), indices, indptr, rows, cols };
    const { clustering } = await chooseK(data, { metric: 'cosine', kMax: 6, backend });
    expect(clustering.sizes).toEqual([100, 100, 100, 100]);
  });

  it('honours weights and the cosine metric', async () => {
    const weights = five.labels.map((label) => (label < 2 ? 0 : 2.5));
    expect((await chooseK(five.points, { weights, backend })).k).toBe(3);
    const lengths = uniform(180, 1).flat();
    const blobs = [
      [9, 0, 0],
      [0, 9, 0],
      [0, 0, 9],
    ].map((centre) => ({ centre, rows: 60, sigma: 1 }));
    const rays = mixture(blobs).points.map((row, at) => row.map((value) => value * 1000 ** lengths[at]));
    expect((await chooseK(rays, { metric: 'cosine', backend })).clustering.sizes).toEqual([60, 60, 60]);
  });

  it('sweeps large data on a sample that keeps a rare cluster, and labels every row', async () => {
    const { points } = mixture([...gridOfBlobs(3, 14_000, 12), { centre: [90, 90], rows: 12, sigma: 1 }]);
    const { k, sweptRows, curve, clustering } = await chooseK(points, { kMax: 6, backend });
    expect([k, clustering.sizes]).toEqual([4, [14_000, 14_000, 14_000, 12]]);
    expect(sweptRows).toBeLessThanOrEqual(20_000);
    expect(curve[3].inertia).toBeCloseTo(clustering.inertia, 6);
  });

  it('gives one choice and clustering on every backend', async () => {
    const { points } = mixture(gridOfBlobs(6, 50, 4.5));
    const [first, second] = await Promise.all(backends.map((backend) => chooseK(points, { backend })));
    const curve = first.curve.map((point) => ({
      ...point,
      silhouette: point.silhouette && expect.closeTo(point.silhouette, 6),
    }));
    expect(second).toEqual({ ...first, curve });
  });

  it('refuses at once a sweep that is too long', async () => {
    await expect(chooseK(uniform(2000, 1), { kMax: 1500, backend })).rejects.toThrow('its limit is 1000');
  });

  it('reports each K, and stops when aborted', async () => {
    const controller = new AbortController();
    const onProgress = ({ phase, iteration }) => phase === 'sweep' && iteration === 4 && controller.abort();
    await expect(
      chooseK(five.points, { onProgress, signal: controller.signal, backend }),
    ).rejects.toMatchObject({ name: 'AbortError' });
  });

  it.each([
    ['kMax', { kMax: 0 }],
    ['kMax', { kMin: 4, kMax: 3 }],
    ['kMin', { kMin: 9 }],
    ['method', { method: 'knee' }],
    ['k', { k: 3 }],
  ])('names a bad option %s', async (option, bad) => {
    await expect(chooseK(FOUR_PAIRS, { backend, ...bad })).rejects.toMatchObject({
      code: 'invalid-option',
      option,
    });
  });
});
