// Rows that pass through the engine in stages, as those of `predict` and `nearest` do.
import { ARRAYS, createProblem, KINDS } from '@kmeans-kit/conformance';
import { nearest, predict } from '@kmeans-kit/core';
import { pickRows, toRows } from '@kmeans-kit/core/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wasmBackend } from '../src';

const modelOf = (centroids: number[][]) =>
  ({ kind: 'kmeans', version: 1, metric: 'euclidean', centroids }) as const;

function bruteForce({ data, rows, cols }, centroids: number[][], count: number) {
  const found: number[] = [];
  for (let row = 0; row < rows; row++) {
    const squares = centroids.map((centroid) => {
      const lanes = [0, 0, 0, 0];
      for (let column = 0; column < cols; column++)
        lanes[column % 4] += (data[row * cols + column] - centroid[column]) ** 2;
      return lanes[0] + lanes[2] + (lanes[1] + lanes[3]);
    });
    found.push(...[...squares.keys()].sort((a, b) => squares[a] - squares[b] || a - b).slice(0, count));
  }
  return Int32Array.from(found);
}

it.each(KINDS)('the labels of %s rows over several stages are those of brute force', async (kind) => {
  const shapes = fc.record({
    shape: fc.constantFrom({ rows: 1100, cols: 601 }, { rows: 9000, cols: 70 }, { rows: 30_000, cols: 3 }),
    array: fc.constantFrom(...ARRAYS),
    threads: fc.constantFrom(1, 2),
    seed: fc.nat(),
  });
  const property = fc.asyncProperty(shapes, async ({ shape, array, threads, seed }) => {
    const { matrix } = createProblem({ ...shape, k: 9, kind, array, weighting: 'none', seed });
    const centroids = toRows(pickRows(matrix.data, shape.cols, [1, 2, 3, 5, 8, 13, 21, 34, 55]), shape.cols);
    const [model, backend] = [modelOf(centroids), wasmBackend({ threads })];
    const expected = bruteForce(matrix, centroids, 4);
    const { labels } = await nearest(model, matrix, { count: 4, backend });
    const first = await predict(model, matrix, { backend });
    return (
      labels.every((label, at) => label === expected[at]) &&
      first.every((label, row) => label === expected[4 * row])
    );
  });
  await fc.assert(property, { seed: kind.length, numRuns: 2 });
});

it.each([
  [Float32Array, NaN],
  [Float32Array, -Infinity],
  [Float64Array, NaN],
  [Float64Array, 1.1e120],
])('a bad value in a late stage is named (%o, %d)', async (Type, value) => {
  const data = new Type(900_000).map((_, at) => at % 7).fill(value, 876_544, 876_545);
  const call = predict(
    modelOf([
      [0, 0, 0],
      [5, 5, 5],
    ]),
    { data, rows: 300_000, cols: 3 },
    { backend: wasmBackend() },
  );
  await expect(call).rejects.toMatchObject({ code: 'invalid-data', row: 292_181, column: 1 });
});

it('float32 rows whose distance from the rest overflows float32 are labelled', async () => {
  const data = new Float32Array(1000).fill(-3e38).fill(3e38, 1, 2).fill(-2.9e38, 500);
  const labels = await predict(modelOf([[-3e38], [-2.9e38], [1e38]]), data, { backend: wasmBackend() });
  expect([labels[0], labels[1], labels[999]]).toEqual([0, 2, 1]);
});
