// The arrays of other libraries, made by the libraries themselves.
import * as tf from '@tensorflow/tfjs';
import * as flechette from '@uwdata/flechette';
import * as arrow from 'apache-arrow';
import {
  chooseK,
  createPredictor,
  kmeans,
  kmeansStream,
  predict,
  silhouette,
  transform,
  updateModel,
} from 'kmeans-kit';
import { Matrix, MatrixTransposeView } from 'ml-matrix';
import ndarray from 'ndarray';
import { dump, parse } from 'npyjs';
import { Tensor as OnnxTensor } from 'onnxruntime-common';
import { describe, expect, it } from 'vitest';

const points = Array.from({ length: 24 }, (_, row) => [(row % 3) * 10 + row / 8, (row * 5) % 7, -row / 4]);
const listOf = (type: arrow.DataType) => new arrow.FixedSizeList(3, new arrow.Field('item', type, true));
const columnMajor = (rows: number[][]) => new Matrix(rows).transpose().to1DArray();

const FORMS: Record<string, (rows: number[][]) => never | object> = {
  'a tf.Tensor': (rows) => tf.tensor2d(rows),
  'an ONNX tensor': (rows) => new OnnxTensor('float32', rows.flat(), [rows.length, 3]),
  'a .npy file': (rows) => parse(dump(Float64Array.from(rows.flat()), [rows.length, 3])),
  'a .npy file in Fortran order': (rows) => ({
    data: Float32Array.from(columnMajor(rows)),
    shape: [rows.length, 3],
    fortranOrder: true,
  }),
  'an ndarray of a plain array': (rows) => ndarray(rows.flat(), [rows.length, 3]),
  'a transposed ndarray': (rows) =>
    ndarray(Float32Array.from(columnMajor(rows)), [3, rows.length]).transpose(1, 0),
  'the end of an ndarray': (rows) =>
    ndarray(Float64Array.from([9, 9, 9, ...rows.flat()]), [rows.length + 1, 3]).lo(1, 0),
  'a reversed ndarray': (rows) =>
    ndarray(Float64Array.from(rows.toReversed().flat()), [rows.length, 3]).step(-1, 1),
  'an ml-matrix': (rows) => new Matrix(rows),
  'a view of an ml-matrix': (rows) => new MatrixTransposeView(new Matrix(rows).transpose()),
  'an Arrow vector of lists': (rows) =>
    arrow.vectorFromArray(rows, new arrow.List(new arrow.Field('item', new arrow.Float64()))),
  'a sliced Arrow vector in two chunks': (rows) =>
    arrow
      .vectorFromArray([[9, 9, 9], rows[0]], listOf(new arrow.Float32()))
      .concat(arrow.vectorFromArray(rows.slice(1), listOf(new arrow.Float32())))
      .slice(1),
  'an Arrow vector of float16': (rows) => arrow.vectorFromArray(rows, listOf(new arrow.Float16())),
  'a Flechette column': (rows) =>
    flechette.columnFromArray(rows, flechette.fixedSizeList(flechette.float32(), 3)),
};

describe.each(Object.entries(FORMS))('%s', (_, make: (rows: number[][]) => never) => {
  it('is fitted and labelled as its rows are', async () => {
    const expected = await kmeans(points, { k: 3 });
    const { model, labels } = expected;
    expect(await kmeans(make(points), { k: 3 })).toEqual(expected);
    expect(await predict(model, make(points))).toEqual(labels);
    expect(await transform(model, make(points))).toEqual(await transform(model, points));
    expect(createPredictor(model).predict(make([points[4]]))).toBe(labels[4]);
    expect(await silhouette(make(points), labels)).toBeCloseTo(await silhouette(points, labels), 5);
    expect(await updateModel(model, make(points))).toEqual(await updateModel(model, points));
    expect(await kmeansStream([make(points)], { k: 3 })).toEqual(await kmeansStream([points], { k: 3 }));
  });

  it('serves as init', async () => {
    const init = points.slice(3, 6);
    expect(await kmeans(points, { k: 3, init: make(init) })).toEqual(await kmeans(points, { k: 3, init }));
  });
});

describe('an array of one dimension', () => {
  const values = [1, 2, 3, 20, 21];

  it.each([[tf.tensor1d(values)], [ndarray(values)], [arrow.vectorFromArray(values)]])(
    'is a column, or the point given to a predictor',
    async (data) => {
      expect((await kmeans(data, { k: 2 })).centroids).toEqual([[2], [20.5]]);
      const { model } = await kmeans([[0, 0, 0, 0, 0], values], { k: 2 });
      expect(createPredictor(model).predict(data)).toBe(1);
    },
  );
});

it('K is chosen for a tensor as for its rows', async () => {
  expect((await chooseK(tf.tensor2d(points))).clustering).toEqual((await chooseK(points)).clustering);
});

it.each([
  ['three dimensions', tf.zeros([2, 2, 2]), 'has the shape [2, 2, 2]'],
  ['too few values', { data: new Float32Array(5), dims: [2, 3] }, 'does not fit its 5 values'],
  ['strides past the end', { data: new Float32Array(6), shape: [2, 3], stride: [4, 1] }, 'does not fit'],
  ['text', tf.tensor1d(['1', '2']), 'Row 0, column 0 of the data is "1"'],
  ['64-bit integers', new OnnxTensor('int64', [1n, 2n], [2, 1]), 'Row 0, column 0 of the data is 1n'],
  ['raw float16', new OnnxTensor('float16', new Uint16Array(2), [2, 1]), 'float16'],
  [
    'a null list',
    arrow.vectorFromArray([[1, 2, 3], null], listOf(new arrow.Float32())),
    'Row 1 of the data is null',
  ],
  [
    'a null in a list',
    arrow.vectorFromArray(
      [
        [1, 2, 3],
        [1, null, 3],
      ],
      listOf(new arrow.Float32()),
    ),
    'Row 1, column 1 of the data is null',
  ],
  [
    'a null among Flechette numbers',
    flechette.columnFromArray(
      [
        [1, 2],
        [null, 3],
      ],
      flechette.list(flechette.float32()),
    ),
    'Row 1, column 0 of the data is null',
  ],
  [
    'ragged lists',
    flechette.columnFromArray([[1, 2], [3]], flechette.list(flechette.float64())),
    'Row 1 of the data has 1 column',
  ],
  ['no rows', tf.zeros([0, 3]), 'no rows'],
])('an array with %s is refused', async (_, data, wording) => {
  await expect(kmeans(data as never, { k: 1 })).rejects.toMatchObject({
    code: 'invalid-data',
    message: expect.stringContaining(wording),
  });
});
