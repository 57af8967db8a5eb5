import fc from 'fast-check';
import * as kit from 'kmeans-kit';
import { createProblem, KINDS } from 'kmeans-kit/conformance';
import { describe, expect, it } from 'vitest';
import { createPredictor as plainPredictor } from '../src';
import { toRows } from '../src/data/matrix';
import { noise } from './support/noise';

const { createPredictor, jsBackend, nearest, parseModel, predict, score, transform, wasmBackend } = kit;
const backends = [jsBackend(), wasmBackend({ threads: 2 })];
const modelOf = (centroids, metric = 'euclidean') =>
  ({ kind: 'kmeans', version: 1, metric, centroids }) as kit.KMeansModel;

/** The definition of the distance, written apart from core's. */
function square(a: number[], b: number[]) {
  const lanes = [0, 0, 0, 0];
  a.forEach((value, column) => (lanes[column % 4] += (value - b[column]) ** 2));
  return lanes[0] + lanes[2] + (lanes[1] + lanes[3]);
}

function ranked(point: number[], centroids: number[][], count: number) {
  const squares = centroids.map((centroid) => square(point, centroid));
  const labels = [...squares.keys()].sort((a, b) => squares[a] - squares[b] || a - b).slice(0, count);
  return { labels, distances: labels.map((label) => Math.sqrt(squares[label])) };
}

const plain = ({ labels, distances }) => ({ labels: [...labels], distances: [...distances] });

describe('the nearest centroids', () => {
  it('are those worked out by hand, with ties to the first', async () => {
    const model = modelOf([
      [3, 4],
      [0, 1],
      [-3, -4],
      [9, 12],
    ]);
    const expected = { labels: [1, 0, 2], distances: [1, 5, 5] };
    expect(plain(createPredictor(model).nearest([0, 0], 3))).toEqual(expected);
    expect(plain(await nearest(model, [[0, 0]], { count: 3 }))).toEqual(expected);
    const sparse = { data: [9, 12], indices: [0, 1], indptr: [0, 0, 2], rows: 2, cols: 2 };
    expect(plain(await nearest(model, sparse))).toEqual({ labels: [1, 3], distances: [1, 0] });
  });

  it.each(KINDS)('are those of brute force by every route, on %s data', async (kind) => {
    const shape = fc.record({
      cols: fc.constantFrom(1, 2, 3, 7, 16, 33, 130),
      k: fc.integer({ min: 1, max: 300 }),
      seed: fc.nat(999),
    });
    await fc.assert(
      fc.asyncProperty(shape, fc.constantFrom(1, 2, 8, 300), async ({ cols, k, seed }, wanted) => {
        const { matrix } = createProblem({
          rows: k + 9,
          cols,
          k,
          kind,
          array: 'float64',
          weighting: 'none',
          seed,
        });
        const rows = toRows(matrix.data, cols);
        const [centroids, points, count] = [rows.slice(0, k), rows.slice(-10), Math.min(wanted, k)];
        const model = modelOf(centroids);
        const expected = points.map((point) => ranked(point, centroids, count));
        for (const predictor of [createPredictor(model), plainPredictor(model)]) {
          expect(points.map((point) => plain(predictor.nearest(point, count)))).toEqual(expected);
          expect(points.map((point) => predictor.predict(point))).toEqual(
            expected.map(({ labels }) => labels[0]),
          );
        }
        for (const backend of backends) {
          for (const length of [2, 10]) {
            const found = plain(await nearest(model, points.slice(0, length), { count, backend }));
            expect(found.labels).toEqual(expected.slice(0, length).flatMap(({ labels }) => labels));
            expect(found.distances).toEqual(expected.slice(0, length).flatMap(({ distances }) => distances));
          }
          expect(await transform(model, points.slice(1), { backend })).toEqual(
            points.slice(1).map((point) => centroids.map((centroid) => Math.sqrt(square(point, centroid)))),
          );
        }
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  it.each([1e-320, 1e-160, 1e-135, 1, 1e119])(
    'are right for points of size %d, at any scale of model',
    (size) => {
      for (const scale of [1e-170, 1e-139, 1, 1e119]) {
        const centroids = noise(70, 5).map((row) => row.map((value) => value * scale));
        const predictor = createPredictor(modelOf(centroids));
        for (const point of noise(75, 5)
          .slice(68)
          .map((row) => row.map((value) => value * size)))
          expect(plain(predictor.nearest(point, 3))).toEqual(ranked(point, centroids, 3));
      }
    },
  );

  it("of a cosine model have transform's distances", async () => {
    const rows = noise(90, 12);
    const [model, points] = [modelOf(rows.slice(0, 80), 'cosine'), rows.slice(80)];
    const all = await transform(model, points);
    const { labels, distances } = await nearest(model, points, { count: 4 });
    expect([...distances]).toEqual(all.flatMap((row) => row.toSorted((a, b) => a - b).slice(0, 4)));
    expect(plain(createPredictor(model).nearest(points[1], 4))).toEqual(
      plain({ labels: labels.subarray(4, 8), distances: distances.subarray(4, 8) }),
    );
  });

  it('of a float32 point under cosine are the same however it is held', async () => {
    const rows = noise(90, 12);
    const [model, points] = [
      modelOf(rows.slice(0, 80), 'cosine'),
      rows.slice(80).map((row) => Float32Array.from(row)),
    ];
    const matrix = { data: Float32Array.from(rows.slice(80).flat()), rows: 10, cols: 12 };
    const [{ labels, distances }, predictor] = [
      await nearest(model, matrix, { count: 4 }),
      createPredictor(model),
    ];
    expect(await nearest(model, points, { count: 4 })).toEqual({ labels, distances });
    const first = { labels: labels.slice(0, 4), distances: distances.slice(0, 4) };
    expect(await nearest(model, [points[0]], { count: 4 })).toEqual(first);
    expect(predictor.nearest(points[0], 4)).toEqual(first);
    expect(predictor.nearest({ data: points[0], dims: [1, 12] }, 4)).toEqual(first);
  });

  it.each([0, 3, 1.5, NaN])('cannot be %d of 2', async (count) => {
    const model = modelOf([[0], [1]]);
    expect(() => createPredictor(model).nearest([0], count)).toThrow('Option count');
    await expect(nearest(model, [0], { count })).rejects.toMatchObject({ option: 'count' });
  });
});

describe('rows in several slices', () => {
  const backend = { ...wasmBackend(), sliceValues: 64 };
  const model = modelOf(noise(3, 2));
  const points = noise(500, 2);

  it.each([points, { data: Float64Array.from(points.flat()), rows: 500, cols: 2 }].map((data) => [data]))(
    'give the answers of one',
    async (data) => {
      expect(await predict(model, data, { backend })).toEqual(await predict(model, data));
      expect(await nearest(model, data, { count: 2, backend })).toEqual(
        await nearest(model, data, { count: 2 }),
      );
      expect(await transform(model, data, { backend })).toEqual(await transform(model, data));
    },
  );

  it('name a bad row by its place among them all', async () => {
    await expect(predict(model, points.with(432, [0, NaN]), { backend })).rejects.toMatchObject({
      row: 432,
      message: expect.stringContaining('Row 432, column 1'),
    });
  });

  it('are those that the array held at the call', async () => {
    const queue = points.slice();
    const labels = predict(model, queue, { backend });
    queue.length = 0;
    expect(await labels).toEqual(await predict(model, points));
  });
});

describe('a predictor', () => {
  const model = modelOf(noise(200, 3));

  it.each([
    [[1, 2], 'has 2 columns, but the model has 3'],
    [[1, NaN, 3], 'column 1 of the data is NaN'],
    [[1, 2, '3'], 'column 2 of the data is "3"'],
    [[1e200, 2, 3], 'outside the supported range'],
    [noise(2, 3), 'takes one point, not 2 rows'],
    [undefined, 'not undefined'],
  ])('refuses the point %j', (point, wording) => {
    expect(() => createPredictor(model).predict(point as never)).toThrow(wording);
  });

  it('refuses a point with no direction under cosine', () => {
    expect(() => createPredictor({ ...model, metric: 'cosine' }).predict([0, 0, 0])).toThrow('all zeros');
  });

  it('keeps the model as it was, and shares no answer with the next', () => {
    const own = modelOf([[0], [10]]);
    const predictor = createPredictor(own);
    own.centroids.reverse()[0][0] = -5;
    const first = predictor.nearest([1], 2);
    predictor.nearest([9], 2);
    expect(plain(first)).toEqual({ labels: [0, 1], distances: [1, 9] });
  });
});

describe('a model that is changed between calls', () => {
  it('is never answered from as it was', async () => {
    const model = modelOf([
      [0, 1],
      [10, 0],
    ]);
    const label = async () => (await predict(model, [[4, 0]]))[0];
    expect(await label()).toBe(0);
    model.centroids[1][0] = 5;
    expect(await label()).toBe(1);
    model.centroids.push([4, 0.1]);
    expect(await label()).toBe(2);
    model.metric = 'cosine';
    expect(await label()).toBe(1);
    model.centroids[2].push(0);
    await expect(label()).rejects.toMatchObject({ code: 'invalid-model' });
    model.centroids[2] = [4, '0.1' as never];
    await expect(label()).rejects.toMatchObject({ code: 'invalid-model' });
  });
});

describe('a model as people hold it', () => {
  const model = {
    ...modelOf([
      [0, 0.5],
      [4, 4],
    ]),
    weights: [2, 3],
  };
  const text = JSON.stringify(model);

  it.each([
    [
      'typed rows',
      {
        ...model,
        centroids: model.centroids.map((row) => Float32Array.from(row)),
        weights: Float64Array.of(2, 3),
      },
    ],
    ['a Buffer', Buffer.from(text)],
    ['an ArrayBuffer with a byte-order mark', new TextEncoder().encode(`\ufeff${text}`).buffer],
  ])('may have the form of %s', async (_, given) => {
    expect(parseModel(given)).toEqual(model);
    expect([...(await predict(given as never, [[3, 3]]))]).toEqual([1]);
  });
});

describe.each([predict, nearest, transform, score].map((call) => [call.name, call] as const))(
  '%s',
  (_, call) => {
    const model = modelOf(noise(2000, 48));

    it('does not start once aborted', async () => {
      await expect(call(model, noise(1, 48), { signal: AbortSignal.abort('Stop.') })).rejects.toBe('Stop.');
    });

    it.each([jsBackend(), wasmBackend({ threads: 1 })])(
      'lets a timer abort it midway, on $name',
      async (backend) => {
        const rows = backend.name === 'js' ? 4000 : 50_000;
        const data = { data: new Float32Array(rows * 48).map((_, at) => Math.sin(at)), rows, cols: 48 };
        await call(model, noise(5, 48), { backend });
        await expect(call(model, data, { backend, signal: AbortSignal.timeout(1) })).rejects.toMatchObject({
          name: 'TimeoutError',
        });
      },
    );
  },
);

describe('a signal with no throwIfAborted', () => {
  it('is taken, and stops a fit', async () => {
    const signal = Object.assign(new EventTarget(), { aborted: false }) as AbortSignal & { aborted: boolean };
    expect((await kit.kmeans([0, 1, 5], { k: 2, signal })).sizes).toEqual([2, 1]);
    const onProgress = () => void (signal.aborted = true);
    await expect(kit.kmeans(noise(50, 2), { k: 5, signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});
