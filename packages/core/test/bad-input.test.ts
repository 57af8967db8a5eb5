import { jsBackend } from 'kmeans-kit';
import { kmeans, KMeansError } from '@kmeans-kit/core';
import { describe, expect, it } from 'vitest';

const backend = jsBackend();
const POINTS = [0, 1, 10, 11];

async function refusal(data: unknown, options: object = {}) {
  const error = await kmeans(data as never, { k: 2, backend, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(KMeansError);
  return error as KMeansError;
}

describe('options', () => {
  it.each([
    [{ k: undefined }, 'must be a whole number, 1 or more, not undefined'],
    [{ k: '2' }, 'not "2"'],
    [{ k: NaN }, 'not NaN'],
    [{ k: 5 }, 'is 5, but the data has only 4 rows'],
    [{ seed: 0.5 }, 'a whole number, not 0.5'],
    [{ init: 'k-means++' }, "'kmeans++'"],
    [{ init: [[0], [1], [2]] }, 'but k is 2'],
    [
      {
        init: [
          [0, 0],
          [1, 1],
        ],
      },
      'has 2 columns, but the data has 1',
    ],
    [{ init: [[0], [NaN]] }, 'Row 1, column 0 of the centroids is NaN'],
    [{ init: [[0], [1e200]] }, 'range'],
    [{ effort: 'high' }, "one of 'fast', 'balanced', 'best'"],
    [{ maxIterations: 0 }, '1 or more, not 0'],
    [{ tolerance: -1 }, '0 or more, not -1'],
    [{ tolerance: null }, 'not null'],
    [{ metric: 'manhattan' }, "'euclidean', 'cosine'"],
    [{ weights: 2 }, 'an array of numbers'],
    [{ weights: [1, 1] }, '2 values for 4 rows'],
    [{ weights: [1, -1, 1, 1] }, 'row 1 has -1'],
    [{ weights: [1, 1, NaN, 1] }, 'row 2 has NaN'],
    [{ weights: [1, 1, 1, '1'] }, 'row 3 has "1"'],
    [{ weights: [0, 0, 0, 0] }, 'at least one weight'],
    [{ backend: 'wasm' }, 'such as jsBackend()'],
    [{ backend: jsBackend }, 'not a function'],
    [{ backend: Promise.resolve(backend) }, 'not a Promise'],
    [{ signal: new AbortController() }, 'an AbortSignal, not an AbortController'],
    [{ onProgress: true }, 'a function'],
    [{ maxIter: 5 }, 'is unknown. The options are k, seed'],
  ])('refuses %o by name', async (options, wording) => {
    const [option] = Object.keys(options);
    const error = await refusal(POINTS, options);
    expect(error).toMatchObject({ code: 'invalid-option', option });
    expect(error.message).toContain(`Option ${option}`);
    expect(error.message).toContain(wording);
  });

  it('blames a misspelt name before the option that it leaves missing', async () => {
    expect((await refusal(POINTS, { k: undefined, K: 2 })).option).toBe('K');
  });

  it('must be an object', async () => {
    await expect(kmeans(POINTS, 2 as never)).rejects.toThrow('The options must be an object, not 2.');
  });
});

describe('data', () => {
  it.each([
    ['no rows', [], 'no rows'],
    ['an empty typed array', new Float32Array(0), 'no rows'],
    ['empty rows', [[], []], 'no columns'],
    ['null', null, 'not null'],
    ['a file name', 'iris.csv', 'not "iris.csv"'],
    ['a promise', Promise.resolve(POINTS), 'not a Promise'],
    ['a set', new Set(POINTS), 'not a Set'],
    ['64-bit integers', new BigInt64Array(4), 'not a BigInt64Array'],
    [
      'a header row',
      [
        ['x', 'y'],
        [1, 2],
      ],
      'Row 0, column 0 of the data is "x"',
    ],
    [
      'a date',
      [
        [1, new Date(0)],
        [1, 2],
      ],
      'Row 0, column 1 of the data is a Date',
    ],
    ['records', [{ x: 1 }, { x: 2 }], 'Row 0, column 0 of the data is an object'],
    ['a missing row', [[1], undefined, [2]], 'Row 1 of the data is undefined'],
    [
      'a long row',
      [
        [1, 2],
        [1, 2, 3],
      ],
      'column 2 is extra',
    ],
    ['a row among numbers', [1, [2], 3], 'Row 1, column 0 of the data is an array'],
    ['a wrong shape', { data: new Float64Array(5), rows: 2, cols: 3 }, '2 rows × 3 cols, but holds 5'],
    ['no shape', { data: new Float64Array(4) }, 'undefined rows'],
  ])('is refused with %s', async (_, data, wording) => {
    const error = await refusal(data);
    expect(error.code).toBe('invalid-data');
    expect(error.message).toContain(wording);
  });

  it('with a vast first row is refused as ragged, before memory is set aside for it', async () => {
    const data = [new Array(200_000).fill(0), ...new Array(200_000).fill([0])];
    expect(await refusal(data)).toMatchObject({ code: 'invalid-data', row: 1, column: 1 });
  });

  it('gives one result in every accepted shape', async () => {
    const expected = await kmeans(POINTS, { k: 2, backend });
    const shapes = [
      POINTS.map((value) => [value]),
      POINTS.map((value) => Float32Array.of(value)),
      Uint8Array.from(POINTS),
      { data: Int16Array.from(POINTS), rows: 4, cols: 1 },
    ];
    for (const data of shapes) expect(await kmeans(data, { k: 2, backend })).toEqual(expected);
  });

  it.each([{}, { algorithm: 'mini-batch' }, { algorithm: 'bisecting' }, { maxSize: 2 }])(
    'whose squared distances vanish is not taken for one point, with %o',
    async (options) => {
      const error = await refusal(
        [1e-200, 2e-200, 9e-200, 1e-199].map((value) => [value, 1]),
        options,
      );
      expect(error.message).toMatch(/Row 1 differs from row 0 by only 1e-200, below the supported range/);
    },
  );

  it('that is tiny, in true copies of one point, is one point', async () => {
    const { k, warnings } = await kmeans(new Array(4).fill([1e-200, 1]), { k: 2, backend });
    expect([k, warnings.length]).toEqual([1, 1]);
  });

  it.each([1e119, 1e-120])('at the edge of the range, %d, is clustered', async (scale) => {
    const result = await kmeans(
      [0, 1, 8, 9].map((value) => value * scale),
      { k: 2, backend },
    );
    expect([...result.labels]).toEqual([0, 0, 1, 1]);
    expect(result.inertia / scale ** 2).toBeCloseTo(1, 10);
  });
});
