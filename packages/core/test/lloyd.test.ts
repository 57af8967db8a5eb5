import { jsBackend } from 'kmeans-kit';
import { kmeans, kmeansSteps, type Step, type StepOptions } from '@kmeans-kit/core';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

const backend = jsBackend();

async function allSteps(points: number[] | number[][], options: StepOptions) {
  const steps: Step[] = [];
  const generator = kmeansSteps(points, { ...options, backend });
  let next = await generator.next();
  for (; !next.done; next = await generator.next()) steps.push(next.value);
  return { steps, result: next.value };
}

function measuredJ(points: number[][], { centroids, labels }: Step, weights = points.map(() => 1)) {
  const costs = points.map(
    (point, row) =>
      weights[row] *
      point.reduce((sum, value, column) => sum + (value - centroids[labels[row]][column]) ** 2, 0),
  );
  return costs.reduce((a, b) => a + b) / weights.reduce((a, b) => a + b);
}

describe('the steps', () => {
  it('are those worked out by hand', async () => {
    const { steps, result } = await allSteps([0, 1, 2, 3, 9, 10], { k: 2, init: [[0], [1]] });
    expect(steps.map((step) => ({ ...step, labels: step.labels.join('') }))).toMatchObject([
      { iteration: 0, centroids: [[0], [1]], labels: '011111', distortion: 25, moved: 6, converged: false },
      {
        iteration: 1,
        centroids: [[0], [5]],
        labels: '000111',
        distortion: 50 / 6,
        moved: 2,
        converged: false,
      },
      {
        iteration: 2,
        centroids: [[1], [22 / 3]],
        labels: '000011',
        distortion: expect.closeTo(143 / 54, 10),
        moved: 1,
        converged: false,
      },
      {
        iteration: 3,
        centroids: [[1.5], [9.5]],
        labels: '000011',
        distortion: expect.closeTo(5.5 / 6, 10),
        moved: 0,
        converged: true,
      },
    ]);
    expect(steps.map(({ means }) => means.flat())).toEqual([[0, 5], [1, 22 / 3], [1.5, 9.5], [1.5, 9.5]]); // prettier-ignore
    expect(steps[0].meansDistortion).toBeCloseTo(70 / 6, 10);
    expect(result).toMatchObject({ iterations: 3, inertia: 5.5, sizes: [4, 2] });
  });

  it('end on the result of a fast fit', async () => {
    const points = noise(300, 2);
    const { result } = await allSteps(points, { k: 6, seed: 4 });
    expect(result).toEqual(await kmeans(points, { k: 6, seed: 4, effort: 'fast', backend }));
  });

  it('refuse an option that they would ignore', async () => {
    await expect(allSteps([0, 1], { k: 1, effort: 'best' } as never)).rejects.toMatchObject({
      option: 'effort',
    });
  });
});

describe('the history', () => {
  const plain = noise(400, 3);
  const weights = noise(400, 1, 2).flat();
  it.each([
    ['plain rows', plain, {}],
    ['weighted rows', plain, { weights }],
    ['a large offset', plain.map((row) => row.map((value) => value + 1.7e12)), { weights }],
    ['a start that is far off', plain, { init: noise(8, 3).map((row) => row.map((value) => value * 1e9)) }],
  ])(
    'holds the J that brute force measures at each step, with %s',
    async (_, points, options: Partial<StepOptions>) => {
      const { steps, result } = await allSteps(points, { k: 8, init: 'random', tolerance: 0, ...options });
      const measured = steps.map((step) => measuredJ(points, step, options.weights as number[]));
      expect(measured.length).toBeGreaterThan(5);
      expect(steps.map((step, index) => step.distortion / measured[index])).toEqual(
        steps.map(() => expect.closeTo(1, 6)),
      );
      expect(result.history.map((cost, index) => cost / measured[index + 1])).toEqual(
        steps.slice(1).map(() => expect.closeTo(1, 6)),
      );
    },
  );

  it('holds the mean of 1 − cos for the cosine metric', async () => {
    const units = plain.map((row) => row.map((value) => value / Math.hypot(...row)));
    const { steps } = await allSteps(plain, { k: 8, metric: 'cosine', tolerance: 0 });
    for (const step of steps) expect(step.distortion / (measuredJ(units, step) / 2)).toBeCloseTo(1, 6);
  });

  it('ends at the first iteration that gains less than the tolerance', async () => {
    const options = { k: 8, init: plain.slice(0, 8), backend };
    const { history } = await kmeans(plain, { ...options, tolerance: 0 });
    const last = history.findIndex((cost, index) => index > 0 && cost > 0.98 * history[index - 1]);
    expect(last + 1).toBeLessThan(history.length);
    expect(await kmeans(plain, { ...options, tolerance: 0.02 })).toMatchObject({
      iterations: last + 1,
      converged: true,
    });
  });
});

describe('weights', () => {
  it('that are whole numbers act as repeated rows', async () => {
    const points = noise(60, 2).map((row) => row.map((value) => Math.round(value * 100)));
    const weights = points.map((_, row) => 1 + (row % 3));
    const options = { k: 4, init: points.slice(0, 4), tolerance: 0, backend };
    const weighted = await kmeans(points, { ...options, weights });
    const repeated = await kmeans(
      points.flatMap((point, row) => Array(weights[row]).fill(point)),
      options,
    );
    expect(weighted.centroids).toEqual(repeated.centroids);
    expect(weighted.distortion).toBeCloseTo(repeated.distortion, 8);
  });

  it('do not round a centroid off the heavy row that it sits on', async () => {
    // 0.1 × w ÷ w is not 0.1, and so heavy a row would make that last bit most of J.
    const weights = [3 * 2 ** 90, 1, 1];
    const result = await kmeans([0.1, 5, 5.001], { k: 2, init: [[0.1], [5]], weights, backend });
    expect(result.centroids[0]).toEqual([0.1]);
    expect(result.inertia).toBeCloseTo(5e-7, 15);
  });
});

describe('clusters', () => {
  it('are numbered from the largest down, and equal ones by their first row', async () => {
    for (let seed = 0; seed < 10; seed++) {
      const result = await kmeans([500, 200, 0, 1, 2, 100, 101, 201], { k: 4, seed, backend });
      expect([...result.labels]).toEqual([3, 1, 0, 0, 0, 2, 2, 1]);
      expect(result).toMatchObject({ sizes: [3, 2, 2, 1], centroids: [[1], [200.5], [100.5], [500]] });
    }
  });

  it('stay in that order when renumbering flips ties', async () => {
    for (let seed = 0; seed < 200; seed++) {
      const points = noise(12, 1, seed).map(([value]) => Math.floor(7 * value));
      const { sizes } = await kmeans(points, {
        k: 3,
        seed,
        init: 'random',
        effort: 'fast',
        maxIterations: 1,
        backend,
      });
      expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    }
  });

  it('keep the order of centroids given as init', async () => {
    expect((await kmeans([0, 1, 2, 50], { k: 2, init: [[40], [0]], backend })).centroids).toEqual([
      [50],
      [1],
    ]);
  });

  it('keep their direction when their rows cancel out under cosine', async () => {
    const result = await kmeans(
      [
        [1, 0],
        [-1, 0],
      ],
      { k: 1, init: [[0, 2]], metric: 'cosine', backend },
    );
    expect(result.centroids).toEqual([[0, 1]]);
    expect(result.inertia).toBe(2);
  });
});
