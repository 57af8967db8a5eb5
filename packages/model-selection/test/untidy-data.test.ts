import { chooseK } from '@kmeans-kit/model-selection';
import { describe, expect, it } from 'vitest';
import { backend, gaussian, gridOfBlobs, mixture, uniform } from './sets';

const kOf = async (points: number[][], weights?: number[]) => (await chooseK(points, { weights, backend })).k;
const repeat = (points: number[][], times: (row: number) => number) =>
  points.flatMap((point, row) => Array<number[]>(times(row)).fill(point));
const { points: twelve } = mixture(gridOfBlobs(12, 100, 10));

describe('chooseK with uneven weights', () => {
  const spread = (rows: number) => gaussian(rows, 1, 7).map(([value]) => Math.exp(3 * value));

  it('finds the clusters under weights that span many orders of magnitude', async () => {
    expect(await kOf(twelve, spread(1200))).toBe(12);
  });

  it('finds the cluster of a row that outweighs all the others, and the rest', async () => {
    const weights = twelve.map((_, row) => (row === 0 ? 1e6 : 1));
    expect(await kOf(twelve, weights)).toBe(12);
  });

  it('finds none in noise', async () => {
    expect(await kOf(gaussian(500, 3), spread(500))).toBe(1);
  });

  it('finds the peaks in a table of counts, whose rows lie evenly', async () => {
    const cells = Array.from({ length: 3200 }, (_, cell) => [(cell % 80) / 4, Math.floor(cell / 80) / 4]);
    const bump = (x: number, y: number) => Math.exp(-(x * x + y * y) / 2);
    const counts = cells.map(([x, y]) => bump(x - 5, y - 5) + bump(x - 15, y - 5));
    expect(await kOf(cells, counts)).toBe(2);
  });
});

describe('chooseK on rows that were copied', () => {
  it.each([1, 2, 5])('finds the same clusters as without the copies, in %i columns', async (cols) => {
    const blobs = [0, 12, 24].map((at) => ({ centre: Array(cols).fill(at), rows: 70, sigma: 1 }));
    const { points } = mixture(blobs);
    expect(await kOf(repeat(points, () => 5))).toBe(3);
    expect(await kOf(repeat(points, (row) => 1 + (row % 7)))).toBe(3);
    expect(await kOf(repeat(gaussian(200, cols), () => 3))).toBe(1);
  });

  it('still counts one very common point as a cluster', async () => {
    const points = [...Array(100).fill([8, 8]), ...gaussian(300, 2)];
    expect(await kOf(points)).toBe(2);
    expect(await kOf(repeat(points, () => 2))).toBe(2);
  });

  it.each([12, 100])('takes %i points that each come often for no more than those points', async (points) => {
    expect(await kOf(repeat(uniform(points, 2), () => 30))).toBe(1);
  });

  it('finds none where only some rows were copied, many times', async () => {
    expect(await kOf(repeat(gaussian(300, 2), (row) => (row % 20 === 0 ? 25 : 1)))).toBe(1);
  });
});

describe('chooseK on discrete columns', () => {
  const draw = (rows: number, cols: number, level: (draw: number) => number | number[]) =>
    uniform(rows, cols).map((row) => row.flatMap(level));

  it.each([
    ['coin flips', draw(400, 3, (value) => Math.round(value))],
    ['rare flags', draw(600, 4, (value) => Number(value < 0.1))],
    ['four-point answers', draw(400, 2, (value) => Math.floor(4 * value))],
    ['polarised answers', draw(600, 3, (value) => [1, 1, 1, 2, 3, 4, 5, 5, 5][Math.floor(9 * value)])],
    ['uneven levels', draw(400, 2, (value) => [12, 24, 36, 60][Math.floor(4 * value)])],
    ['categories', draw(400, 2, (value) => [0, 1, 2, 3].map((at) => Number(Math.floor(4 * value) === at)))],
    ['logarithms of counts', draw(1500, 2, (value) => Math.log(1 + Math.floor(-3 * Math.log(1 - value))))],
  ])('finds no clusters in independent %s', async (_, points) => {
    expect(await chooseK(points, { backend })).toMatchObject({ k: 1, confidence: 'none' });
  });

  it('finds the groups beside two coin flips, and not their twelve combinations', async () => {
    const flips = draw(300, 2, (value) => Math.round(value));
    const { points } = mixture(gridOfBlobs(3, 100, 2).map((blob) => ({ ...blob, sigma: 0.2 })));
    const { clustering } = await chooseK(
      points.map((point, row) => [...point, ...flips[row]]),
      { backend },
    );
    expect(clustering.sizes).toEqual([100, 100, 100]);
  });

  it('finds groups whose answers go together', async () => {
    const votes = uniform(300, 12).map((row, voter) =>
      row.map((value, at) => Number(value < ((voter + at) % 2 ? 0.85 : 0.15))),
    );
    const ratings = gaussian(300, 6).map((row, rater) =>
      row.map((value, at) =>
        Math.max(1, Math.min(5, Math.round((at >> 1 === rater % 3 ? 4.5 : 1.7) + 0.7 * value))),
      ),
    );
    expect([await kOf(votes), await kOf(ratings)]).toEqual([2, 3]);
  });

  it('finds a real gap among whole numbers', async () => {
    expect(
      await kOf(gaussian(400, 1).map(([value], row) => [Math.round(10 * (row % 2) + 1.2 * value)])),
    ).toBe(2);
  });
});

describe('chooseK', () => {
  it.each([30, 100])('takes no level of a measure rounded to σ / %i for a cluster', async (steps) => {
    expect(await kOf(gaussian(20_000, 1).map(([value]) => [Math.round(steps * value)]))).toBe(1);
  });

  it.each([1, 2, 3])('makes no cluster of stray rows between the real ones, with seed %i', async (seed) => {
    const strays = uniform(160, 2, seed).map((row) => row.map((value) => 44 * value - 10));
    expect(await kOf([...mixture(gridOfBlobs(8, 200, 12), seed).points, ...strays])).toBe(8);
  });
});

describe('chooseK on hashed columns', () => {
  it('finds the topics among a million columns, and gives centroids of that width', async () => {
    const { points, labels } = mixture(gridOfBlobs(3, 50, 12));
    const [cols, used] = [2 ** 20, [77, 900_001]];
    const indptr = Array.from({ length: 151 }, (_, row) => 2 * row);
    const data = { data: points.flat(), indices: points.flatMap(() => used), indptr, rows: 150, cols };
    const { k, clustering } = await chooseK(data, { backend });
    const dense = (await chooseK(points, { backend })).clustering;
    expect([k, clustering.centroids[0].length]).toEqual([3, cols]);
    expect([...clustering.labels]).toEqual(labels);
    expect(clustering.centroids.map((centroid) => used.map((at) => centroid[at]))).toEqual(dense.centroids);
  });
});

describe('a kMax below any structure', () => {
  it('is named in the summary', async () => {
    const { summary } = await chooseK(twelve, { kMax: 1, backend });
    expect(summary).toBe('The data shows no distinct clusters up to K = 1.');
  });
});
