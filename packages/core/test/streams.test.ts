import { kmeans, kmeansStream, parseModel, score, updateModel } from 'kmeans-kit';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

const column = (values: number[]) => values.map((value) => [value]);

/** Hands out one array again and again, as a reader with a buffer does. */
async function* inBatches(values: Float64Array, cols: number, size: number) {
  const buffer = new Float64Array(size * cols);
  for (let at = 0; at < values.length; at += buffer.length) {
    const part = values.subarray(at, at + buffer.length);
    buffer.set(part);
    yield { data: buffer.subarray(0, part.length), rows: part.length / cols, cols };
  }
}

// Six groups, one after another: the worst order for a stream.
const ROWS = 600_000;
const sorted = Float64Array.from(noise(ROWS, 1), ([x], row) => x + 10 * Math.floor(row / 100_000));
const ascending = (centroids: number[][]) => centroids.flat().sort((a, b) => a - b);

describe('kmeansStream', () => {
  it('gives the model of kmeans on a short stream', async () => {
    const points = noise(500, 3);
    const { model, rows } = await kmeansStream([points.slice(0, 7), [], points.slice(7)], { k: 4, seed: 3 });
    expect(rows).toBe(500);
    expect(model).toEqual((await kmeans(points, { k: 4, seed: 3 })).model);
  });

  it('finds groups that come one after another, whatever the size of the batches', async () => {
    const result = await kmeansStream(inBatches(sorted, 1, 999), { k: 6 });
    expect(ascending(result.centroids)).toEqual(
      [0, 1, 2, 3, 4, 5].map((group) => expect.closeTo(10 * group + 0.5, 2)),
    );
    expect(result.model.weights).toEqual(Array(6).fill(100_000));
    expect(await kmeansStream(inBatches(sorted, 1, 250_000), { k: 6 })).toEqual(result);
  });

  it('finds sparse groups that come one after another, whatever the size of the batches', async () => {
    // Group g has its values in columns g and 6. With their rows, 1.2 million entries are two chunks.
    function* sparseBatches(size: number) {
      const [data, indices] = [new Float64Array(2 * size), new Int32Array(2 * size)];
      for (let first = 0; first < ROWS; first += size) {
        const rows = Math.min(size, ROWS - first);
        for (let row = 0; row < rows; row++) {
          data.set([10, sorted[first + row] % 1], 2 * row);
          indices.set([Math.floor((first + row) / 100_000), 6], 2 * row);
        }
        const indptr = Int32Array.from({ length: rows + 1 }, (_, row) => 2 * row);
        yield {
          data: data.subarray(0, 2 * rows),
          indices: indices.subarray(0, 2 * rows),
          indptr,
          rows,
          cols: 7,
        };
      }
    }
    const result = await kmeansStream(sparseBatches(999), { k: 6 });
    expect(result.model.weights).toEqual(Array(6).fill(100_000));
    expect(result.centroids.toSorted((a, b) => a.indexOf(10) - b.indexOf(10))).toEqual(
      [0, 1, 2, 3, 4, 5].map((group) => [...Array(6).fill(0).with(group, 10), expect.closeTo(0.5, 2)]),
    );
    expect(await kmeansStream(sparseBatches(250_000), { k: 6 })).toEqual(result);
  });

  it.each(['euclidean', 'cosine'] as const)(
    'gives the model of kmeans on a short stream of hashed columns, for %s',
    async (metric) => {
      const rowsOf = (first: number, rows: number) => ({
        data: noise(200, 2)
          .slice(first, first + rows)
          .flat(),
        indices: Array.from({ length: 2 * rows }, (_, at) => 1000 * ((2 * first + at) % 14)),
        indptr: Array.from({ length: rows + 1 }, (_, row) => 2 * row),
        rows,
        cols: 2 ** 15,
      });
      const { model } = await kmeansStream([rowsOf(0, 7), rowsOf(7, 193)], { k: 4, metric });
      expect(model).toEqual((await kmeans(rowsOf(0, 200), { k: 4, metric })).model);
    },
  );

  it('notices a few far rows late in a long stream', async () => {
    const values = Float64Array.from(noise(ROWS, 1), ([x], row) =>
      row > 450_000 && row <= 450_005 ? 1e4 : x,
    );
    const { model } = await kmeansStream(inBatches(values, 1, 10_000), { k: 2 });
    expect((await score(model, values)) / ROWS).toBeCloseTo(1 / 12, 2);
  });

  it('forgets old rows', async () => {
    const { centroids } = await kmeansStream(inBatches(sorted, 1, 5000), { k: 2, halfLife: 2000 });
    expect(ascending(centroids)).toEqual([expect.closeTo(50.25, 1), expect.closeTo(50.75, 1)]);
  });

  it('weighs rows', async () => {
    const batches = [
      { data: column([0, 2]), weights: [1, 3] },
      column([10, 12]),
      { data: column([900]), weights: [0] },
    ];
    const { model } = await kmeansStream(batches, { k: 2 });
    expect(ascending(model.centroids)).toEqual([1.5, 11]);
  });

  it('warns when a long stream has few distinct rows', async () => {
    const result = await kmeansStream(inBatches(new Float64Array(65_537).fill(7), 1, 1000), { k: 5 });
    expect(result).toMatchObject({ k: 1, centroids: [[7]], warnings: [expect.stringContaining('k is 5')] });
  });

  it('ends the wait for a source that has stalled', async () => {
    const controller = new AbortController();
    async function* stalled() {
      yield noise(10, 1);
      await new Promise(() => controller.abort());
    }
    const fit = kmeansStream(stalled(), { k: 2, signal: controller.signal });
    await expect(fit).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('closes the source when aborted', async () => {
    const controller = new AbortController();
    let closed = false;
    async function* endless() {
      try {
        for (;;) yield noise(5000, 1);
      } finally {
        closed = true;
      }
    }
    const fit = kmeansStream(endless(), {
      k: 2,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(fit).rejects.toMatchObject({ name: 'AbortError' });
    expect(closed).toBe(true);
  });

  it.each([
    [
      [
        [[1, 2]],
        [
          [3, 4],
          [5, NaN],
        ],
      ],
      'Batch 1: Row 1, column 1 of the data is NaN',
    ],
    [
      [{ data: Float32Array.of(1, Infinity), rows: 2, cols: 1 }],
      'Batch 0: Row 1, column 0 of the data is Infinity',
    ],
    [[[[1, 2]], [[3]]], 'Batch 1: The data has 1 columns, but the model has 2'],
    [
      [
        [1, 2],
        [3, 4],
      ],
      'Batch 0: A flat list of numbers could be a row or a column',
    ],
    [
      [[[2]], { data: [1], indices: [0], indptr: [0, 1], rows: 1, cols: 1 }],
      'must be all sparse or all dense',
    ],
    [[[[1]]], 'k is 2, but the stream had only 1 rows'],
    [[], 'The stream has no rows'],
    [5, 'must be an iterable'],
  ])('refuses %j', async (batches, text) => {
    await expect(kmeansStream(batches as never, { k: 2 })).rejects.toThrow(text);
  });
});

describe('updateModel', () => {
  it.each(['euclidean', 'cosine'] as const)(
    'gives sparse rows the model of their dense form, for %s',
    async (metric) => {
      const dense = noise(60, 6).map((row, at) =>
        row.map((value, column) => ((at + column) % 3 ? 0 : value)),
      );
      const { model } = await kmeans(dense.slice(0, 30), { k: 4, metric });
      const added = dense.slice(30);
      const sparse = {
        data: added.flat().filter(Boolean),
        indices: added.flatMap((row) => [...row.keys()].filter((column) => row[column])),
        indptr: Array.from({ length: 31 }, (_, row) => 2 * row),
        rows: 30,
        cols: 6,
      };
      const [found, expected] = [
        await updateModel(model, sparse, { halfLife: 20 }),
        await updateModel(model, added, { halfLife: 20 }),
      ];
      const closeTo = (values) => values.map((value) => expect.closeTo(value, 12));
      expect(found.centroids).toEqual(expected.centroids.map(closeTo));
      expect(found.model.weights).toEqual(closeTo(expected.model.weights));
    },
  );

  const fitted = async () => parseModel(JSON.stringify((await kmeans([0, 1, 2, 10], { k: 2 })).model));

  it('gives the means of the old and the new rows, under the old numbers', async () => {
    const old = await fitted();
    const { model } = await updateModel(old, [5, 12, 14, 16, 18]);
    expect(model).toMatchObject({ centroids: [[2], [14]], weights: [4, 5] });
    expect(old).toEqual(await fitted());
  });

  it('halves a weight with each half-life', async () => {
    // The old row of weight 1 and the two new ones now weigh 1/4, 1/2 and 1.
    const { model } = await updateModel(await fitted(), [17, 17], { halfLife: 1 });
    expect(model).toMatchObject({ centroids: [[1], [16]], weights: [0.75, 1.75] });
  });

  it('puts a forgotten centroid to new use', async () => {
    const rows = Array.from({ length: 1000 }, (_, row) => 100 + 100 * (row % 2));
    const { centroids } = await updateModel(await fitted(), rows, { halfLife: 10 });
    expect(ascending(centroids)).toEqual([expect.closeTo(100, 9), expect.closeTo(200, 9)]);
  });

  it('gives a cosine centroid the direction of all its rows', async () => {
    const { model } = await kmeans(
      [
        [5, 0],
        [0, 2],
      ],
      { k: 1, metric: 'cosine' },
    );
    const { centroids } = await updateModel(model, [[9, 0]]);
    expect(centroids).toEqual([[expect.closeTo(2 / Math.sqrt(5), 14), expect.closeTo(1 / Math.sqrt(5), 14)]]);
  });

  it('takes a long stream, and an empty one', async () => {
    const old = await fitted();
    const { model, rows } = await updateModel(old, inBatches(sorted.subarray(0, 200_000), 1, 3000));
    expect(rows).toBe(200_000);
    expect(model).toMatchObject({
      centroids: [[expect.closeTo(0.5, 2)], [expect.closeTo(10.5, 2)]],
      weights: [100_003, 100_001],
    });
    expect((await updateModel(old, [])).model).toEqual(old);
  });

  it('refuses a model without weights, or with the wrong ones', async () => {
    const old = await fitted();
    await expect(updateModel({ ...old, weights: undefined }, [1])).rejects.toThrow('it has no weights');
    await expect(updateModel({ ...old, weights: [1] }, [1])).rejects.toThrow('1 weights for 2 centroids');
    await expect(updateModel({ ...old, weights: [1, -1] }, [1])).rejects.toThrow('its weights must be');
    await expect(updateModel(old, [[1, 2]])).rejects.toThrow('has 2 columns, but the model has 1');
  });
});
