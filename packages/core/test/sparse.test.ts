import { seededRandom } from '@kmeans-kit/core/internal';
import { chooseK, jsBackend, kmeans, predict, score, silhouette, transform, wasmBackend } from 'kmeans-kit';
import { describe, expect, it } from 'vitest';

/** Baskets from three shops. Most pairs of them share nothing, so distances tie all the time. */
function baskets(rows: number, cols: number, size: number, binary: boolean) {
  const random = seededRandom(rows);
  const dense = new Float64Array(rows * cols);
  const sparse = { data: [] as number[], indices: [] as number[], indptr: [0], rows, cols };
  for (let row = 0; row < rows; row++) {
    for (let item = 0; item < size; item++) {
      const column = 3 * Math.floor(random() ** 3 * (cols / 3)) + (row % 3);
      const value = binary ? 1 : random();
      dense[row * cols + column] += value;
      sparse.indices.push(column);
      sparse.data.push(value);
    }
    sparse.indptr.push(sparse.data.length);
  }
  return { dense: { data: dense, rows, cols }, sparse };
}

it('searches the same sample of many wide rows, sparse or dense', async () => {
  const { dense, sparse } = baskets(25_000, 300, 6, false);
  const options = { k: 5, effort: 'fast' } as const;
  expect((await kmeans(sparse, options)).centroids).toEqual((await kmeans(dense, options)).centroids);
});

describe.each([jsBackend(), wasmBackend()])('sparse rows on $name', (backend) => {
  it.each([
    [true, {}],
    [true, { metric: 'cosine', tolerance: 0, effort: 'fast' }],
    [true, { init: 'kmeans||', effort: 'fast' }],
    [false, { tolerance: 0, effort: 'fast' }],
    [false, { algorithm: 'bisecting', metric: 'cosine' }],
    [false, { algorithm: 'mini-batch' }],
  ] as const)(
    'give the dense result, in any order and with repeats (binary %s, %j)',
    async (binary, options) => {
      const { dense, sparse } = baskets(600, 900, 12, binary);
      const before = structuredClone(sparse);
      const result = await kmeans(sparse, { k: 9, ...options, backend });
      const expected = await kmeans(dense, { k: 9, ...options });
      expect(result.labels).toEqual(expected.labels);
      expect(result.centroids).toEqual(expected.centroids);
      expect(result.inertia / expected.inertia).toBeCloseTo(1, 10);
      expect(sparse).toEqual(before);
    },
  );

  it('work with models, metrics and the choice of K', async () => {
    const { dense, sparse } = baskets(150, 60, 40, false);
    const { k, clustering } = await chooseK(sparse, { kMax: 5, backend });
    const { model, labels, inertia } = clustering;
    expect(k).toBe(3);
    expect(await predict(model, sparse, { backend })).toEqual(labels);
    expect(await score(model, sparse, { backend })).toBeCloseTo(inertia, 6);
    expect(await transform(model, sparse, { backend })).toEqual(await transform(model, dense));
    expect(await silhouette(sparse, labels, { backend })).toBeCloseTo(await silhouette(dense, labels), 6);
  });

  it('lose no digits to a large offset', async () => {
    const data = [0, 1, 10, 11].map((value) => 1.7e12 + value);
    const result = await kmeans(
      { data, indices: [2, 2, 2, 2], indptr: [0, 1, 2, 3, 4], rows: 4, cols: 3 },
      { k: 2, backend },
    );
    expect(result).toMatchObject({
      inertia: 1,
      centroids: [
        [0, 0, 1.7e12 + 0.5],
        [0, 0, 1.7e12 + 10.5],
      ],
    });
  });

  it.each([{}, { metric: 'cosine', init: 'random' }, { algorithm: 'bisecting' }] as const)(
    'among a million hashed columns give a model of that width, which labels them alike (%j)',
    async (options) => {
      const { sparse } = baskets(200, 600, 5, true);
      const hashed = {
        ...sparse,
        indices: sparse.indices.map((column) => (column * 40_503) % 2 ** 20),
        cols: 2 ** 20,
      };
      const { labels, centroids, model, inertia, tree } = await kmeans(hashed, { k: 3, ...options, backend });
      expect(
        [...centroids, ...(tree ?? []).map((node) => node.centroid)].every((row) => row.length === 2 ** 20),
      ).toBe(true);
      expect(await predict(model, hashed, { backend })).toEqual(labels);
      expect(await score(model, hashed, { backend })).toBeCloseTo(inertia, 6);
    },
  );

  it('keep every bit of the dense result when unused columns are left out', async () => {
    const { dense, sparse } = baskets(40, 18_000, 12, false);
    const options = { k: 4, effort: 'fast', tolerance: 0, backend } as const;
    const [result, expected] = [await kmeans(sparse, options), await kmeans(dense, options)];
    expect([result.labels, result.centroids]).toEqual([expected.labels, expected.centroids]);
    const others = baskets(9, 18_000, 12, false);
    expect(await transform(result.model, others.sparse)).toEqual(await transform(result.model, others.dense));
  });

  it('may be far too many to hold densely', async () => {
    const rows = 60_000;
    const indices = Int32Array.from({ length: 2 * rows }, (_, at) => (at % 2 ? 2 + at : (at / 2) % 2));
    const data = Float32Array.from(indices, (column) => (column < 2 ? 10 : 1));
    const indptr = Int32Array.from({ length: rows + 1 }, (_, row) => 2 * row);
    const { sizes, inertia } = await kmeans(
      { data, indices, indptr, rows, cols: 200_000 },
      { k: 2, effort: 'fast', backend },
    );
    expect(sizes).toEqual([30_000, 30_000]);
    expect(inertia).toBeCloseTo(rows - 2, 4);
  });
});

describe('bad sparse rows', () => {
  const good = { data: [1, 2, 3], indices: [0, 2, 1], indptr: [0, 2, 2, 3], rows: 3, cols: 3 };

  it.each([
    [{ data: [1, 2, NaN] }, {}, 'Row 2, column 1 of the data is NaN'],
    [{ data: [1, 1e200, 3] }, {}, 'Row 0, column 2 of the sparse data is 1e+200'],
    [{ indices: [0, 2, 3] }, {}, 'index 3 in row 2, but its columns are 0 to 2'],
    [{ indices: [0, 0.5, 1] }, {}, 'index 0.5 in row 0'],
    [{ indices: [0, 1] }, {}, '3 values in data, but 2 in indices'],
    [{ indptr: [0, 2, 3] }, {}, '3 rows need 4'],
    [{ indptr: [0, 2, 1, 3] }, {}, 'goes from 2 to 1 at row 1'],
    [{ indptr: [1, 2, 2, 3] }, {}, 'must run from 0 to 3'],
    [{ indptr: undefined }, {}, 'needs indptr'],
    [{ cols: 2 ** 26 }, {}, 'Centroids are dense'],
    [{}, { metric: 'cosine' }, 'Row 1 of the data is all zeros'],
    [{}, { maxSize: 2 }, 'maxSize cannot be used with sparse rows'],
  ])('are named: %j %j', async (change, options, text) => {
    await expect(kmeans({ ...good, ...change } as never, { k: 2, ...(options as object) })).rejects.toThrow(
      text,
    );
  });
});
