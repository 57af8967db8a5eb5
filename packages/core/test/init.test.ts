import fc from 'fast-check';
import { jsBackend, kmeans, kmeansSteps, parseModel, silhouette, updateModel, wasmBackend } from 'kmeans-kit';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

const column = (values: number[]) => values.map((value) => [value]);

describe.each([jsBackend(), wasmBackend()])('centroids given as init, on $name', (backend) => {
  it.each(['lloyd', 'mini-batch'] as const)(
    'keep their numbers when fewer than k, under %s',
    async (algorithm) => {
      const points = [0, 1, 2, 3, 50, 52, 100, 101, 102, 200, 202];
      const { centroids } = await kmeans(points, { k: 4, init: [[199], [2]], algorithm, backend });
      expect(centroids.slice(0, 2)).toEqual([[201], [1.5]]);
      expect(
        centroids
          .slice(2)
          .flat()
          .sort((a, b) => a - b),
      ).toEqual([51, 101]);
    },
  );

  it.each([{}, { effort: 'best' }, { algorithm: 'mini-batch' }] as const)(
    'keep their numbers when others have no rows, with %o',
    async (options) => {
      const result = await kmeans([0, 0, 30, 30, 30], {
        k: 4,
        init: column([0, 10, 20, 30]),
        backend,
        ...options,
      });
      expect([...result.labels]).toEqual([0, 0, 3, 3, 3]);
      expect(result).toMatchObject({
        k: 4,
        sizes: [2, 0, 0, 3],
        inertia: 0,
        model: { weights: [2, 0, 0, 3] },
      });
      expect(result.warnings).toEqual([expect.stringContaining('distinct points is 2')]);
    },
  );

  it('keep their rows when an idle centroid is moved onto them', async () => {
    const same = await kmeans([1, 1, 29, 29], { k: 4, init: column([0, 10, 20, 30]), backend });
    expect(same.centroids).toEqual(column([1, 10, 20, 29]));
    const lone = await kmeans([0, 2, 90], { k: 3, init: column([1, -500, 100]), backend });
    expect(lone.labels[2]).toBe(2);
    expect(lone.sizes).toEqual([1, 1, 1]);
  });

  it('each keep a row that began nearest to them, and leave no distinct point without a cluster', async () => {
    const values = (most: number) =>
      fc.array(fc.integer({ min: 0, max: most }), { minLength: 6, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(values(4), values(40), async (tens, init) => {
        const points = tens.map((value) => 10 * value);
        const { value } = await kmeansSteps(points, { k: 6, init: column(init), backend }).next();
        const gaps = points.map((point) => init.map((start) => Math.abs(start - point)));
        const began = gaps.map((row) => row.indexOf(Math.min(...row)));
        for (const cluster of began)
          expect(began.some((own, row) => own === cluster && value.labels[row] === cluster)).toBe(true);
        expect(new Set(value.labels).size).toBe(new Set(points).size);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

it('a fit from few, equal or idle centroids ends, with a cluster for each distinct point', async () => {
  const values = (most: number, minLength: number) => fc.array(fc.nat(most), { minLength, maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(values(3, 7), values(8, 1), async (evens, init) => {
      const points = evens.map((value) => 2 * value);
      const { labels, inertia, k } = await kmeans(points, { k: 7, init: column(init) });
      expect([new Set(labels).size, inertia]).toEqual([new Set(points).size, 0]);
      expect(k).toBeGreaterThanOrEqual(init.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('an empty cluster leaves no NaN in the steps or the measures', async () => {
  const [points, options] = [[0, 0, 30, 30, 30], { k: 4, init: column([0, 10, 20, 30]) }];
  for await (const step of kmeansSteps(points, options))
    expect(step).toMatchObject({ means: options.init, meansDistortion: 0 });
  expect(await silhouette(points, (await kmeans(points, options)).labels)).toBe(1);
});

describe('a model as init', () => {
  const points = noise(200, 3);

  it('is its centroids, and brings its metric', async () => {
    const { model } = await kmeans(points.slice(0, 50), { k: 3, metric: 'cosine' });
    const expected = await kmeans(points, { k: 5, init: model.centroids, metric: 'cosine' });
    expect(await kmeans(points, { k: 5, init: model })).toEqual(expected);
    expect((await kmeans(points, { k: 3, init: model, metric: 'euclidean' })).model.metric).toBe('euclidean');
  });

  it('is refused as the option if it is damaged, or has more than k centroids', async () => {
    const { model } = await kmeans(points, { k: 3 });
    const refusal = { code: 'invalid-option', option: 'init' };
    await expect(kmeans(points, { k: 3, init: { ...model, centroids: [[NaN]] } })).rejects.toMatchObject(
      refusal,
    );
    await expect(kmeans(points, { k: 2, init: model })).rejects.toThrow('has 3 centroids, but k is 2');
  });

  it('with empty clusters can be updated', async () => {
    const { model } = await kmeans([0, 0, 30, 30, 30], { k: 4, init: column([0, 10, 20, 30]) });
    const { centroids } = await updateModel(parseModel(JSON.stringify(model)), column([11, 19]));
    expect(centroids).toEqual(column([0, 11, 19, 30]));
  });
});
