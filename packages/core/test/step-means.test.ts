import { jsBackend } from 'kmeans-kit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { kmeansSteps } from '../src';

it('gives the means of a step’s labels, though the next step relocates one of them', async () => {
  // The middle cluster holds 3 and 7, and loses both once its neighbours have moved in.
  const steps = kmeansSteps([2, 3, 7, 8], { k: 3, init: [[0], [5], [10]], backend: jsBackend() });
  expect((await steps.next()).value).toMatchObject({ means: [[2], [5], [8]], meansDistortion: 2 });
  expect((await steps.next()).value).toMatchObject({ centroids: [[2], [3], [8]] });
  await steps.return(undefined as never);
});

it.each(['euclidean', 'cosine'] as const)(
  'agrees with a brute force on weighted %s steps',
  async (metric) => {
    const value = fc.integer({ min: 1, max: 40 });
    const unit = (row: number[]) => (metric === 'cosine' ? row.map((x) => x / Math.hypot(...row)) : row);
    const table = fc.array(fc.tuple(value, value, value), { minLength: 3, maxLength: 20 });
    const property = fc.asyncProperty(table, async (cells) => {
      const rows = cells.map(([x, y]) => [x, y]);
      const weights = cells.map(([, , weight]) => weight);
      const total = (term: (row: number) => number) =>
        weights.reduce((sum, w, row) => sum + w * term(row), 0);
      for await (const step of kmeansSteps(rows, { k: 3, weights, metric, backend: jsBackend() })) {
        const means = step.centroids.map((_, cluster) => {
          const within = (row: number) => Number(step.labels[row] === cluster);
          return unit(
            [0, 1].map((col) => total((row) => within(row) * unit(rows[row])[col]) / total(within)),
          );
        });
        const cost = total((row) =>
          unit(rows[row]).reduce((sum, x, col) => sum + (x - means[step.labels[row]][col]) ** 2, 0),
        );
        expect(step.means.flat()).toEqual(means.flat().map((x) => expect.closeTo(x, 9)));
        expect(step.meansDistortion).toBeCloseTo(cost / total(() => 1) / (metric === 'cosine' ? 2 : 1), 5);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  },
);
