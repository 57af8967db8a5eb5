import { jsBackend, wasmBackend } from 'kmeans-kit';
import { kmeans } from '@kmeans-kit/core';
import { seededRandom } from '@kmeans-kit/core/internal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const backend = wasmBackend({ threads: 1 });

/** The textbook table of rows × k, with each run's cost from Welford's update. */
function leastCost(values: number[], k: number, weights = values.map(() => 1)) {
  const rows = [...values.keys()].filter((row) => weights[row] > 0).sort((a, b) => values[a] - values[b]);
  const least = Array.from({ length: rows.length + 1 }, (_, end) =>
    new Float64Array(k + 1).fill(end ? Infinity : 0),
  );
  for (let start = 0; start < rows.length; start++) {
    let [total, mean, cost] = [0, 0, 0];
    for (let end = start + 1; end <= rows.length; end++) {
      const [weight, step] = [weights[rows[end - 1]], values[rows[end - 1]] - values[rows[start]] - mean];
      cost += (step * step * weight * total) / (total + weight);
      mean += (step * weight) / (total += weight);
      for (let count = 1; count <= k; count++)
        least[end][count] = Math.min(least[end][count], least[start][count - 1] + cost);
    }
  }
  return least[rows.length][k];
}

async function expectOptimal(values: number[], k: number, weights?: number[]) {
  const { inertia } = await kmeans(values, { k, weights, backend });
  const least = leastCost(values, k, weights);
  expect(Math.abs(inertia - least)).toBeLessThanOrEqual(1e-7 * least);
}

describe('one column', () => {
  it('has the optimum worked out by hand', async () => {
    const result = await kmeans([20, 0, 11, 1, 10, 2], { k: 3, backend });
    expect([result.centroids, result.inertia]).toEqual([[[1], [10.5], [20]], 2.5]);
  });

  it('has the optimum of any few values, with copies, ties and weights', async () => {
    const row = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.constantFrom(0, 1, 1, 1, 2, 0.125, 1000));
    const rows = fc.array(row, { minLength: 2, maxLength: 40, size: 'max' });
    const property = fc.asyncProperty(rows, fc.nat(), fc.boolean(), async (pairs, pick, isWeighted) => {
      const weights = isWeighted ? pairs.map(([, weight], at) => (at ? weight : 1)) : undefined;
      await expectOptimal(
        pairs.map(([value]) => value),
        1 + (pick % pairs.length),
        weights,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });

  const random = seededRandom(2);
  it.each([
    ['even steps, where many counts tie', (row: number) => row],
    ['a heavy tail', () => random() ** -4],
    ['tight groups far apart', (row: number) => (row % 3) * 1e9 + random()],
    ['far values at both ends', (row: number) => [-1e15, 1e100][row] ?? random()],
    ['tiny values', () => 1e-100 * random()],
  ])('has the optimum of %s', async (_, valueOf) => {
    const values = Array.from({ length: 700 }, (_, row) => valueOf(row));
    const weights = values.map(() => 2 ** Math.floor(20 * random()));
    for (const k of [2, 5, 9, 40]) await expectOptimal(values, k, k % 2 ? weights : undefined);
    await expectOptimal(values.slice(0, 200), 130);
  });

  it('is the same with any seed and backend, where a sample would be searched', async () => {
    const values = Array.from({ length: 40_000 }, () => Math.exp(5 * random()));
    const expected = await kmeans(values, { k: 32, backend });
    expect(await kmeans(values, { k: 32, seed: 9, effort: 'best', backend: jsBackend() })).toEqual(expected);
    expect(expected.inertia).toBeLessThan((await kmeans(values, { k: 32, effort: 'fast', backend })).inertia);
  });

  it('keeps the order of given centroids', async () => {
    const options = { k: 3, init: [[5], [6], [4]], effort: 'balanced', backend } as const;
    expect((await kmeans([20, 0, 11, 1, 10, 2], options)).centroids).toEqual([[10.5], [20], [1]]);
  });
});
