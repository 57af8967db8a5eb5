import { kmeans, kmeansStream, wasmBackend } from 'kmeans-kit';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

const backend = wasmBackend({ threads: 1 });
const SEEDS = [...Array(30).keys()];

/** Four sorted groups, whose first three rows lie so far out that they cost about as much as all the rest. */
function withFarRows(rows: number) {
  const far = Math.sqrt(rows / 18);
  const points = noise(rows, 2).map(([x, y], row) => [
    x + 5 * Math.floor((4 * row) / rows),
    y + (row < 3 ? far : 0),
  ]);
  return { data: Float64Array.from(points.flat()), rows, cols: 2 };
}

describe.each([5000, 30_000])('three far rows among %i get a cluster with every seed', (rows) => {
  const data = withFarRows(rows);

  it.each(['lloyd', 'mini-batch'] as const)('by %s', async (algorithm) => {
    for (const seed of SEEDS)
      expect([seed, (await kmeans(data, { k: 5, algorithm, seed, backend })).sizes[4]]).toEqual([seed, 3]);
  });

  it('in a stream', async () => {
    for (const seed of SEEDS)
      expect([seed, (await kmeansStream([data], { k: 5, seed, backend })).model.weights?.[4]]).toEqual([
        seed,
        3,
      ]);
  });
});

describe.each([10_000, 100_000])('a thousandth of %i rows, far out in one column,', (rows) => {
  // Setting them apart gains 0.081 a row, and the best cut of the noise 0.0625.
  const points = noise(rows, 2).map((point, row) => [...point, row % 1000 === 7 ? 9 : 0]);

  it('is the second of two clusters with every seed', async () => {
    for (const seed of SEEDS.slice(0, 15))
      expect([seed, (await kmeans(points, { k: 2, seed, backend })).sizes[1]]).toEqual([seed, rows / 1000]);
  });
});
