import { kmeans } from '@kmeans-kit/core';
import { chooseK, elbow, silhouette, stability } from '@kmeans-kit/model-selection';
import { describe, expect, it } from 'vitest';
import { backend, gaussian, gridOfBlobs, mixture, uniform } from './sets';

const five = mixture(gridOfBlobs(5, 60, 10)).points;
const cloud = gaussian(300, 3).map(([x, y, z]) => [3 * x, 1.5 * y, z]);

describe('the clustering', () => {
  it.each([
    ['distinct clusters', five, {}],
    ['segments', cloud, { kMin: 2, seed: 3 }],
    ['a criterion', cloud, { method: 'silhouette', seed: 5 }],
    ['a fast fit of weighted rows', five, { effort: 'fast', weights: five.map((_, row) => 1 + (row % 3)) }],
    ['a sample', mixture(gridOfBlobs(3, 11_000, 12)).points, { kMax: 4, seed: 2 }],
  ])('of %s is what kmeans gives, and is on the curve', async (_, points, options) => {
    const { k, clustering, curve } = await chooseK(points, { ...options, centroids: true, backend });
    const { seed, effort, weights } = options;
    expect(clustering).toEqual(await kmeans(points, { k, seed, effort, weights, backend }));
    expect(curve[k - 1]).toMatchObject({ inertia: clustering.inertia, centroids: clustering.centroids });
    expect(curve.map(({ centroids }) => centroids.length)).toEqual(curve.map((point) => point.k));
  });
});

describe('the verdict', () => {
  it('is data, and the summary is its messages', async () => {
    const result = await chooseK([...five, [5000, 5000]], { backend });
    expect(result).toMatchObject({
      verdict: { code: 'distinct', params: { k: 6, clusters: 5 } },
      notices: [{ code: 'stray-rows', params: { clusters: [5], rows: 1 } }],
      basis: { figure: 'groups' },
    });
    expect(result.summary).toBe(`${result.verdict.message} ${result.notices[0].message}`);
    expect(structuredClone(result)).toEqual(result);
  });

  it('calls isolated pairs distinct, though they are too few to show a valley', async () => {
    const { verdict } = await chooseK([0, 1, 100, 101, 200, 201, 300, 301], { backend });
    expect(verdict).toMatchObject({ code: 'distinct', params: { clusters: 4, isClear: true } });
  });

  it.each([100, 500])('sees no clusters in %i rows of noise and three far ones', async (rows) => {
    const far = gaussian(3, 2, 2).map(([x, y]) => [40 + x, y]);
    expect(await chooseK([...gaussian(rows, 2), ...far], { backend })).toMatchObject({
      k: 1,
      confidence: 'none',
    });
  });

  it.each([2, 32])('finds two Gaussians that overlap with hardly a dip, in %i dimensions', async (cols) => {
    const blobs = [0, 2.6 / Math.sqrt(cols)].map((at) => ({
      centre: Array(cols).fill(at),
      rows: 1024,
      sigma: 1,
    }));
    expect(await chooseK(mixture(blobs).points, { backend })).toMatchObject({
      k: 2,
      verdict: { code: 'overlapping' },
    });
  });

  it.each([1.5, 2])(
    'does not take a box or a blurred line, %d times as long as wide, for two',
    async (length) => {
      const along = uniform(1500, 1, 2).flat();
      const box = uniform(1500, 4).map(([first, ...rest]) => [length * first, ...rest]);
      const line = gaussian(1500, 4).map(([first, ...rest], row) => [
        first + 3 * length * along[row],
        ...rest,
      ]);
      for (const points of [box, line]) expect((await chooseK(points, { backend })).k).toBe(1);
    },
  );
});

describe('segments', () => {
  it('rest on the stability that is reported, and that `stability` gives', async () => {
    const result = await chooseK(cloud, { kMin: 2, backend });
    const { k, verdict, curve, summary } = result;
    expect(result).toMatchObject({ confidence: 'none', basis: { figure: 'stability', threshold: 0.75 } });
    expect(result.stability).toEqual(await stability(cloud, { k, backend }));
    const least = Math.min(...result.stability.clusters);
    expect(verdict).toMatchObject({ code: 'segments', params: { segments: k, isReliable: true } });
    expect(curve[k - 1].stability).toBeCloseTo(least, 2);
    expect(summary).toContain(least.toFixed(2));
    expect(curve.slice(k).filter((point) => point.stability >= 0.75)).toEqual([]);
  });

  it('are as many whatever the seed', async () => {
    const ks = new Set();
    for (const seed of [0, 1, 2]) ks.add((await chooseK(cloud, { kMin: 2, seed, backend })).k);
    expect(ks.size).toBe(1);
  });

  it.each([50, 120])('of %i rows of noise are a handful, none of a few rows', async (rows) => {
    for (const points of [
      gaussian(rows, 8),
      uniform(rows, 3),
      gaussian(rows, 2).map((row) => row.map(Math.exp)),
    ]) {
      const { k, clustering } = await chooseK(points, { kMin: 2, backend });
      expect(k).toBeLessThanOrEqual(6);
      expect(clustering.sizes[1]).toBeGreaterThanOrEqual(5);
    }
  });

  it('go past a far row, which no K keeps in a segment', async () => {
    const { verdict, notices } = await chooseK([...cloud, [900, 0, 0]], { kMin: 2, backend });
    expect(verdict.params.segments).toBeGreaterThan(1);
    expect(notices).toMatchObject([{ code: 'stray-rows', params: { rows: 1 } }]);
  });
});

describe('a named method', () => {
  const noise = uniform(300, 2);

  it('gives the highest silhouette, even in noise', async () => {
    const scores = [];
    for (let k = 2; k <= 6; k++)
      scores.push(await silhouette(noise, (await kmeans(noise, { k, backend })).labels, { backend }));
    expect(await chooseK(noise, { method: 'silhouette', kMax: 6, backend })).toMatchObject({
      k: 2 + scores.indexOf(Math.max(...scores)),
      confidence: 'none',
      verdict: { code: 'method' },
      notices: expect.arrayContaining([expect.objectContaining({ code: 'no-gaps' })]),
    });
  });

  it('gives the bend of a square at its quarters, where the gap statistic gives 1', async () => {
    expect((await chooseK(noise, { method: 'elbow', backend })).k).toBe(4);
    expect((await chooseK(gaussian(300, 2), { method: 'gap', backend })).k).toBe(1);
  });
});

it('finds the elbow with no silhouette and no final fit', async () => {
  const phases = new Set();
  const refuse = () => Promise.reject(new Error('a silhouette was measured'));
  const watched = {
    name: 'watched',
    upload: async (points) => Object.assign(await backend.upload(points), { distanceSums: refuse }),
  };
  const { k } = await elbow(five, { backend: watched, onProgress: ({ phase }) => phases.add(phase) });
  expect([k, [...phases]]).toEqual([5, ['sweep']]);
});
