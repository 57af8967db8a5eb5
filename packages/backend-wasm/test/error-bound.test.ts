// The bound that assembly/quantize.ts derives, checked on the copies that the kernels really make.
import { ARRAYS, createProblem, KINDS } from '@kmeans-kit/conformance';
import { pickRows } from '@kmeans-kit/core/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RADIUS } from '../assembly/constants';
import { CentroidSet } from '../src/centroid-set';
import { Engine } from '../src/engine';
import { Arena } from '../src/heap';
import { copyBytes, uploadRows } from '../src/resident-rows';

const recipes = fc.record({
  rows: fc.integer({ min: 8, max: 200 }),
  cols: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 400 })),
  kind: fc.constantFrom(...KINDS),
  array: fc.constantFrom(...ARRAYS),
  seed: fc.nat(),
});

const gaps = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  Array.from(a, (value, column) => value - b[column]);
const squaredLength = (values: ArrayLike<number>) =>
  Array.from(values).reduce((sum, value) => sum + value * value, 0);

it('the distance between two int16 copies is within the declared error of the true one', async () => {
  const engine = await Engine.create(1);
  let boundedAbove = 0;
  let atRim = 0;
  const property = fc.asyncProperty(recipes, async (recipe) => {
    const { matrix, random, cols } = createProblem({ ...recipe, k: 4, weighting: 'none' });
    const arena = new Arena(engine.heap);
    const rows = await uploadRows(arena, engine, { matrix }, { boundsBudget: 0, inPlace: false });
    // Centroids that lie near rows, between them, and far outside the data.
    const centroids = pickRows(matrix.data, cols, [0, 1, 2, 3, 4, 5]).map(
      (value, at) => value * (1 + (random() - 0.5) * [0, 1e-9, 1e-3, 0.3, 3, 1e4][Math.floor(at / cols)]),
    );
    const set = new CentroidSet(rows, 6);
    await set.load(centroids);
    const { error, copies, copyBytes: centroidBytes } = set['fields'];
    const { scale, rimNorm } = rows.frame;
    for (let row = 0; row < matrix.rows; row++) {
      const rowCopy = new Int16Array(engine.heap.buffer, rows.copies + row * copyBytes(cols), cols);
      for (let cluster = 0; cluster < 6; cluster++) {
        const copy = new Int16Array(engine.heap.buffer, copies + cluster * centroidBytes, cols);
        const values = matrix.data.subarray(row * cols, (row + 1) * cols);
        const truth = scale * Math.hypot(...gaps(values, centroids.subarray(cluster * cols)));
        const estimate = Math.hypot(...gaps(rowCopy, copy));
        const longest = Math.max(squaredLength(rowCopy), squaredLength(copy));
        if (longest > RADIUS ** 2 || estimate - error > truth) return false;
        if (longest < rimNorm && estimate + error < truth) return false;
        if (longest < rimNorm) boundedAbove++;
        else atRim++;
      }
    }
    arena.free();
    return error < Math.sqrt(cols) + 1;
  });
  await fc.assert(property, { seed: 1, numRuns: 120 });
  expect(Math.min(boundedAbove, atRim)).toBeGreaterThan(1000);
});
