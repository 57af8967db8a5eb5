import { jsBackend, wasmBackend } from 'kmeans-kit';
import { kmeans, predict, uploadInShards } from '@kmeans-kit/core';
import { createJob, seededRandom, withCoreset, withDataset } from '@kmeans-kit/core/internal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Hartigan } from '../src/refine/hartigan';
import { HostClusters } from '../src/refine/host-clusters';
import { noise } from './support/noise';

const backend = wasmBackend({ threads: 1 });
const square = (a, b) => a.reduce((sum, value, column) => sum + (value - b[column]) ** 2, 0);
const unit = (row) => row.map((value) => value / Math.hypot(...row));

function meanOf(rows, weights) {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return rows[0].map(
    (_, column) => rows.reduce((sum, row, at) => sum + weights[at] * row[column], 0) / total,
  );
}

function costOf(points, labels, weights = points.map(() => 1)) {
  let cost = 0;
  for (const label of new Set(labels)) {
    const inside = (_, row) => labels[row] === label;
    const mean = meanOf(points.filter(inside), weights.filter(inside));
    points.forEach((point, row) => (cost += inside(0, row) ? weights[row] * square(point, mean) : 0));
  }
  return cost;
}

function leastCost(points, k, weights) {
  let least = Infinity;
  for (let code = 0; code < k ** (points.length - 1); code++) {
    const labels = points.map((_, row) => Math.floor(code / k ** row) % k);
    least = Math.min(least, costOf(points, labels, weights));
  }
  return least;
}

/** Squares of side 0.5 around the points of a grid. */
function grid(side, each) {
  return noise(side * side * each, 2).map(([x, y], row) => [
    (row % side) + x / 2,
    (Math.floor(row / side) % side) + y / 2,
  ]);
}

describe('effort', () => {
  it('leaves an optimum of Lloyd that a single move improves', async () => {
    // 2 is nearer to 1 than to 3.5, but moving it takes the cost from 2 to 1.125.
    const options = { k: 2, init: [[1], [3.5]], backend };
    expect((await kmeans([0, 2, 3.5], options)).inertia).toBe(2);
    expect((await kmeans([0, 2, 3.5], { ...options, effort: 'balanced' })).inertia).toBe(1.125);
  });

  it('reaches the optimum that trying every split finds, with and without weights', async () => {
    for (let seed = 0; seed < 6; seed++) {
      const points = noise(8, 2, seed);
      const weights = seed % 2 === 0 ? undefined : noise(8, 1, seed + 50).map(([value]) => 0.1 + 5 * value);
      const { inertia } = await kmeans(points, { k: 3, weights, effort: 'best', backend });
      expect(inertia).toBeCloseTo(leastCost(points, 3, weights), 10);
    }
  });

  it('gives each of 36 clusters one centroid from a random start, which Lloyd alone does not', async () => {
    const points = grid(6, 250);
    for (let seed = 0; seed < 3; seed++) {
      const options = { k: 36, init: 'random', seed, backend } as const;
      expect((await kmeans(points, options)).sizes).toEqual(Array(36).fill(250));
      expect((await kmeans(points, { ...options, effort: 'fast' })).sizes[0]).toBeGreaterThan(250);
    }
  });

  it('keeps the contract of a result, and more effort is never worse', async () => {
    const rows = fc.array(
      fc.tuple(
        fc.integer({ min: 1, max: 6 }),
        fc.integer({ min: -4, max: 4 }),
        fc.constantFrom(0, 1, 1, 3, 1e-12),
      ),
      { minLength: 6, maxLength: 30 },
    );
    const rest = fc.record({
      k: fc.integer({ min: 1, max: 6 }),
      cosine: fc.boolean(),
      offset: fc.constantFrom(0, 1.7e12),
    });
    await fc.assert(
      fc.asyncProperty(rows, rest, async (table, { k, cosine, offset }) => {
        const points = table.map(([x, y]) => [x + (cosine ? 0 : offset), y]);
        const weights = table.map((row, at) => (at === 0 ? 1 : row[2]));
        let previous = Infinity;
        for (const effort of ['fast', 'balanced', 'best'] as const) {
          const result = await kmeans(points, {
            k,
            weights,
            effort,
            metric: cosine ? 'cosine' : 'euclidean',
            backend,
          });
          const costs = points.map(
            (point, row) =>
              weights[row] * square(cosine ? unit(point) : point, result.centroids[result.labels[row]]),
          );
          expect(result.inertia).toBeCloseTo(costs.reduce((a, b) => a + b) / (cosine ? 2 : 1), 8);
          expect(result.inertia).toBeLessThanOrEqual(previous * (1 + 1e-6));
          expect(result.labels).toEqual(await predict(result.model, points, { backend }));
          expect(result.history).toEqual(result.history.toSorted((a, b) => b - a));
          expect(Math.min(...result.sizes)).toBeGreaterThan(0);
          previous = result.inertia;
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it.each([
    ['small data', noise(600, 3), 12],
    ['data large enough to be sampled', noise(25_000, 2), 4],
  ])('gives one result on every backend and in shards, for %s', async (_, points, k) => {
    const sharded = {
      name: 'sharded',
      upload: (all) => uploadInShards(all, Math.ceil(all.matrix.rows / 3), backend.upload),
    };
    const expected = await kmeans(points, { k, backend });
    for (const other of [jsBackend(), sharded]) {
      const { centroids, inertia } = await kmeans(points, { k, backend: other });
      expect({ centroids, inertia }).toEqual({ centroids: expected.centroids, inertia: expected.inertia });
    }
  });

  it('lowers the cosine cost, and keeps the centroids at unit length', async () => {
    const points = noise(400, 4).map((row) => row.map((value) => value - 0.3));
    const options = { k: 25, metric: 'cosine', backend } as const;
    const result = await kmeans(points, options);
    expect(result.inertia).toBeLessThan(
      0.97 * (await kmeans(points, { ...options, effort: 'fast' })).inertia,
    );
    for (const centroid of result.centroids) expect(Math.hypot(...centroid)).toBeCloseTo(1, 12);
  });

  it('finds small groups among large ones in many columns, where no row is very far', async () => {
    const centers = noise(8, 64, 5);
    const groupOf = (row) => (row < 12 ? 6 + (row % 2) : row % 6);
    const points = noise(2412, 64).map((point, row) =>
      point.map((value, column) => value + 1.8 * centers[groupOf(row)][column]),
    );
    for (let seed = 0; seed < 3; seed++)
      expect((await kmeans(points, { k: 8, seed, backend })).sizes).toEqual([
        400, 400, 400, 400, 400, 400, 6, 6,
      ]);
  });

  it('reports a J that never rises while it searches, and stops when aborted', async () => {
    const controller = new AbortController();
    const costs = [];
    const onProgress = ({ phase, cost }) => {
      if (phase === 'refining' && costs.push(cost) === 30) controller.abort();
    };
    const fit = kmeans(noise(2000, 2), {
      k: 30,
      effort: 'best',
      onProgress,
      signal: controller.signal,
      backend,
    });
    await expect(fit).rejects.toMatchObject({ name: 'AbortError' });
    expect(costs).toHaveLength(30);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  });
});

describe('the sample of large data', () => {
  it.each([1, 2, 12])('does not miss two far rows among 50,000 of %i columns', async (cols) => {
    const points = noise(50_000, cols).map((point, row) =>
      row === 777 || row === 778 ? point.map((value) => 500 + value) : point,
    );
    for (let seed = 0; seed < 3; seed++)
      for (const effort of ['balanced', 'fast'])
        expect((await kmeans(points, { k: 2, seed, effort, backend })).sizes).toEqual([49_998, 2]);
  });

  it('does not miss two rows that are far only beside the tight groups around them', async () => {
    const points = noise(50_000, 2).map(([x, y], row) =>
      row === 777 || row === 778 ? [5000 + x, y] : [10_000 * (row % 2) + x, y],
    );
    for (let seed = 0; seed < 3; seed++) {
      const { sizes } = await kmeans(points, { k: 3, seed, effort: 'fast', backend });
      expect(sizes).toEqual([24_999, 24_999, 2]);
    }
  });

  it('makes a pass over the rows only if their range has room for a far group', async () => {
    const passesOver = (points) =>
      withDataset(points, { backend, metric: 'euclidean' }, async (dataset) => {
        let passes = 0;
        const startSeeding = () => (passes++, dataset.tensor.startSeeding());
        const tensor = Object.create(dataset.tensor, { startSeeding: { value: startSeeding } });
        await withCoreset(createJob({ ...dataset, tensor }, { k: 4, seed: 0 }), 4000, async () => undefined);
        return passes;
      });
    const points = noise(20_000, 8);
    expect(await passesOver(points)).toBe(0);
    expect(await passesOver([...points, points[0].map(() => 30)])).toBe(1);
  });

  it('is drawn again and again at the best effort, which is never worse for it', async () => {
    const points = noise(25_000, 2).map(([x, y]) => [x ** 4, x * y]);
    let seedings = 0;
    const onProgress = ({ phase, iteration }) =>
      (seedings += Number(phase === 'seeding' && iteration === 21));
    const balanced = await kmeans(points, { k: 21, backend, onProgress });
    const perSample = seedings;
    const best = await kmeans(points, { k: 21, effort: 'best', backend, onProgress });
    expect(best.inertia).toBeLessThanOrEqual(balanced.inertia);
    expect([perSample, seedings - perSample]).toEqual([2, 20]);
    expect(best.labels).toEqual(await predict(best.model, points, { backend }));
  });

  it.each([1, 2])('gives k clusters even if it holds fewer distinct points of %i columns', async (cols) => {
    const points = Array.from({ length: 30_000 }, (_, row) =>
      [row < 3 ? 1e-9 * (row + 1) : row % 2, 0].slice(0, cols),
    );
    const result = await kmeans(points, { k: 5, backend });
    expect([result.k, result.inertia]).toEqual([5, 0]);
  });

  it('leaves out rows of no weight, and has the weighted mean of the data', async () => {
    const points = noise(40_000, 1).map(([value], row) => (row % 4 === 0 ? 1000 : value));
    const weights = points.map((value) => (value === 1000 ? 0 : value));
    await withDataset(points, { backend, metric: 'euclidean', weights }, (dataset) =>
      withCoreset(createJob(dataset, { k: 4, seed: 0 }), 4000, async (side) => {
        const values = [...side.dataset.matrix.data].map((value) => [value]);
        // Under the density 2x, the mean is 2/3.
        expect(meanOf(values, [...side.dataset.weights])[0]).toBeCloseTo(2 / 3, 1);
        expect(Math.max(...values.flat())).toBeLessThan(1);
      }),
    );
  });
});

describe('a clusters on the host', () => {
  const points = noise(60, 3);
  const weights = noise(60, 1, 9).map(([value]) => 0.5 + value);
  const create = (weighted) => {
    const rows = { values: Float64Array.from(points.flat()), weights: Float64Array.from(weighted), cols: 3 };
    return new HostClusters(
      rows,
      Int32Array.from(points, (_, row) => row % 7),
      7,
    );
  };

  it('tracks its cost through moves, and takes them back', () => {
    const clusters = create(weights);
    const random = seededRandom(3);
    const [labels, cost] = [[...clusters.labels], clusters.cost];
    for (let move = 0; move < 200; move++) clusters.move(Math.floor(60 * random()), Math.floor(4 * random()));
    expect(clusters.cost).toBeCloseTo(costOf(points, [...clusters.labels], weights), 10);
    clusters.undo();
    expect([...clusters.labels]).toEqual(labels);
    expect(clusters.cost).toBeCloseTo(cost, 10);
  });

  it("is left by Hartigan's moves where no single move gains", () => {
    const clusters = create(points.map(() => 1));
    new Hartigan(clusters).descend(Infinity);
    const labels = [...clusters.labels];
    const moved = labels.flatMap((_, row) =>
      [0, 1, 2, 3, 4, 5, 6].map((label) => costOf(points, labels.with(row, label))),
    );
    expect(Math.min(...moved)).toBeCloseTo(costOf(points, labels), 10);
  });
});
