import { readFileSync } from 'node:fs';
import { jsBackend, wasmBackend } from 'kmeans-kit';
import { kmeans, parseModel, predict, score, transform } from '@kmeans-kit/core';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

const backend = jsBackend();
const SAVED = readFileSync(new URL('fixtures/model-v1.json', import.meta.url), 'utf8');
const model = parseModel(SAVED);

describe('a model', () => {
  it.each([backend, wasmBackend({ threads: 1 })])(
    'takes rows too near zero to be fitted, on $name',
    async (backend) => {
      const { model } = await kmeans([-4, -4, 3], { k: 2, backend });
      const rows = [1e-130, -1e-300];
      await expect(kmeans(rows, { k: 1, backend })).rejects.toThrow('below the supported range');
      expect([...(await predict(model, rows, { backend }))]).toEqual([1, 1]);
      expect(await score(model, rows, { backend })).toBe(18);
      expect(await transform(model, [1e-130], { backend })).toEqual([[4, 3]]);
    },
  );

  it('says what to pass instead of a whole result, or of a bare point', async () => {
    const result = await kmeans(noise(10, 3), { k: 2, backend });
    await expect(predict(result as never, [[1, 2, 3]], { backend })).rejects.toThrow(
      'Pass its field `model`',
    );
    await expect(predict(result.model, [1, 2, 3], { backend })).rejects.toThrow('a single point as [point]');
  });

  it.each(['euclidean', 'cosine'] as const)(
    'of the %s metric survives JSON, and its result structuredClone',
    async (metric) => {
      const points = noise(100, 3);
      const result = await kmeans(points, { k: 4, metric, backend });
      const loaded = parseModel(JSON.stringify(result.model));
      expect(loaded).toEqual(result.model);
      expect(structuredClone(result)).toEqual(result);
      expect(await predict(loaded, points, { backend })).toEqual(result.labels);
      expect(await score(loaded, points, { backend })).toBeCloseTo(result.inertia, 10);
    },
  );

  it('holds no −0, which JSON would not give back', async () => {
    expect((await kmeans([-0, -0, 4], { k: 2, backend })).model.centroids).toEqual([[0], [4]]);
  });

  it('shares no array with the result', async () => {
    const result = await kmeans([0, 4], { k: 1, backend });
    result.centroids[0][0] = 99;
    expect(result.model.centroids).toEqual([[2]]);
  });

  it('saved in the first format predicts, transforms and scores as worked out by hand', async () => {
    const points = [
      [0, 0],
      [3, 4],
      [6, 4],
    ];
    expect([...(await predict(model, points, { backend }))]).toEqual([0, 0, 1]);
    expect(await transform(model, points, { backend })).toEqual([
      [0, 10],
      [5, 5],
      [Math.sqrt(52), 4],
    ]);
    expect(await score(model, points, { backend })).toBe(41);
    expect(await score(model, points, { backend, weights: [1, 2, 0.5] })).toBe(58);
  });

  it('of the cosine metric measures 1 − cos', async () => {
    const cosine = parseModel({
      kind: 'kmeans',
      version: 1,
      metric: 'cosine',
      centroids: [
        [1, 0],
        [0, -1],
      ],
    });
    const [distances] = await transform(cosine, [[30, 40]], { backend });
    expect(distances).toEqual([expect.closeTo(0.4, 14), expect.closeTo(1.8, 14)]);
  });

  it('transforms rows past the first batch', async () => {
    const points = noise(40_000, 2);
    const distances = await transform(model, points, { backend });
    expect(distances).toHaveLength(40_000);
    expect(distances.at(-1)![0]).toBeCloseTo(Math.hypot(...points.at(-1)!), 14);
  });

  it('refuses at once a transform that would not fit in memory', async () => {
    const wide = parseModel({ kind: 'kmeans', version: 1, metric: 'euclidean', centroids: noise(1001, 1) });
    await expect(transform(wide, new Uint8Array(100_000), { backend })).rejects.toMatchObject({
      code: 'too-large',
    });
  });
});

describe('parseModel', () => {
  it.each([
    ['text that is cut short', SAVED.slice(0, 30), 'not JSON'],
    ['null', 'null', 'not an object'],
    ['bare centroids', [[1, 2]], 'an array, not an object'],
    ['a whole result', { k: 2, model }, 'it is a whole result'],
    ['a model of a table', { ...model, kind: 'table' }, 'parseTableModel'],
    ['a newer version', { ...model, version: 2 }, 'its version must be 1'],
    ['an unknown metric', { ...model, metric: 'l1' }, 'its metric'],
    ['no centroids', { ...model, centroids: [] }, 'its centroids'],
    ['ragged centroids', { ...model, centroids: [[1, 2], [3]] }, 'Row 1'],
    [
      'a null, as JSON writes NaN',
      {
        ...model,
        centroids: [
          [1, 2],
          [3, null],
        ],
      },
      'Row 1, column 1',
    ],
    [
      'a value out of range',
      {
        ...model,
        centroids: [
          [1, 2],
          [3, 1e300],
        ],
      },
      'range',
    ],
  ])('refuses %s, as predict does', async (_, json, wording) => {
    expect(() => parseModel(json)).toThrow(wording);
    await expect(predict(json as never, [[0, 0]], { backend })).rejects.toMatchObject({
      code: 'invalid-model',
    });
  });

  it('drops fields that it does not know', () => {
    expect(parseModel({ ...model, note: 'Trained on Monday.' })).toEqual(model);
  });
});
