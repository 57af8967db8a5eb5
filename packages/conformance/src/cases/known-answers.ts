// Small inputs that K-means libraries often get wrong, with answers worked out by hand.
import { kmeans, type KMeansResult, parseModel, predict } from '@kmeans-kit/core';
import { ensure, ensureClose, ensureEqual } from '../support/assert';
import type { Check, Group } from '../support/check';
import { fitLikeReference, type FitOptions } from '../support/reference';

interface Answer extends Partial<Omit<KMeansResult, 'labels' | 'centroids'>> {
  labels?: number[];
  /** In ascending order. */
  centres?: number[];
}

const from = (...starts: number[]): FitOptions => ({
  k: starts.length,
  init: starts.map((start) => [start]),
});

/** Fits one-dimensional points. */
function gives(points: number[], options: FitOptions, answer: Answer): Check {
  return async ({ backend }) => {
    const result = await fitLikeReference(backend, points, options);
    const centres = result.centroids.flat().sort((a, b) => a - b);
    ensureClose({ ...result, centres }, answer, 'result', 1e-14);
    ensureEqual(await predict(result.model, points, { backend }), result.labels, 'predict');
    ensure(
      result.sizes.every((size) => size > 0),
      'A cluster is empty.',
    );
    ensureEqual(result.warnings.length, Number(result.k < options.k), 'The number of warnings');
  };
}

const OFFSET = 1.7e12;

export const knownAnswers: Group = {
  'a large offset loses no digits': gives(
    [0, 1, 10, 11].map((value) => OFFSET + value),
    { k: 2 },
    { centres: [OFFSET + 0.5, OFFSET + 10.5], inertia: 1, labels: [0, 0, 1, 1] },
  ),
  'a wide range keeps near points apart': gives([0, 1, 1e9, 1e9 + 1], { k: 4 }, { k: 4, inertia: 0 }),
  'a tiny scale does not end the run early': gives(
    [0, 1, 2, 3, 9, 10].map((value) => value * 1e-4),
    from(0, 1e-4),
    { centres: [1.5e-4, 9.5e-4] },
  ),
  'an outlier does not end the run early': gives([0, 1, 2, 3, 9, 10, 1e4], from(0, 1, 1e4), {
    centres: [1.5, 9.5, 1e4],
    inertia: 5.5,
  }),
  'the order of adding flips no tie': gives(
    [0.6, 0.7, 0.8, 0.5, 0.1, 0.3],
    { ...from(0.6, 0.7), tolerance: 0 },
    { converged: true },
  ),
  'an empty cluster is put to use': gives([100, 101, 109, 110], from(100, 109, 500), { k: 3, inertia: 0.5 }),
  'labels are not stale after a repair': gives([10, 20, 30], from(45, -5, 10), {
    centres: [10, 20, 30],
    inertia: 0,
  }),
  'a run stopped early has the labels of its centroids': gives(
    [0, 1, 2, 3, 9, 10],
    { ...from(0, 1), maxIterations: 1 },
    { converged: false, centres: [0, 5], labels: [0, 0, 0, 1, 1, 1], inertia: 50 },
  ),
  'few distinct points give few clusters, at once': gives(
    [5, 5, 5, 9, 9],
    { k: 3 },
    { centres: [5, 9], inertia: 0, iterations: 1, converged: true },
  ),
  'rows that are all zero give one cluster': gives([0, 0, 0], { k: 2 }, { centres: [0], inertia: 0 }),
  'one row is its own cluster': gives([0.1], { k: 1 }, { centres: [0.1], inertia: 0 }),
  'a row of no weight pulls no centroid': gives(
    [0, 6, 900],
    { k: 2, weights: [1, 1, 0] },
    { centres: [0, 6], inertia: 0 },
  ),
  'the inertia is weighted': gives(
    [0, 2, 10, 12],
    { k: 2, weights: [1, 3, 1, 1] },
    { centres: [1.5, 11], inertia: 5, distortion: 5 / 6 },
  ),

  async 'a tie after renumbering goes the way predict sends it'(context) {
    const starts = [0, 1, 2, 3, 4, 5].map((seed): FitOptions => ({
      k: 2,
      seed,
      init: 'random',
      effort: 'fast',
    }));
    for (const options of [...starts, from(2, 3), from(3, 2), from(0, 3), { k: 2 }]) {
      await gives([0, 2, 3, 3, 3], options, { k: 2 })(context);
    }
  },

  async "the caller's arrays are unchanged"({ backend }) {
    const given = {
      data: Float64Array.of(3, 4, 0, 2, 9, 1, 8, 8),
      init: [
        [3, 4],
        [90, 90],
      ],
      weights: Float64Array.of(1, 2, 3, 4),
    };
    const before = structuredClone(given);
    const { data, ...options } = given;
    for (const metric of ['euclidean', 'cosine'] as const)
      await kmeans({ data, rows: 4, cols: 2 }, { k: 2, metric, backend, ...options });
    ensureEqual(given, before, 'input');
  },

  async 'options set to undefined take their defaults'({ backend }) {
    const names = [
      'seed',
      'init',
      'effort',
      'maxIterations',
      'tolerance',
      'weights',
      'metric',
      'algorithm',
      'minSize',
      'maxSize',
      'signal',
      'onProgress',
    ];
    const unset = Object.fromEntries(names.map((name) => [name, undefined]));
    const points = [0, 1, 5, 6, 20, 22];
    ensureEqual(
      await kmeans(points, { ...unset, k: 3, backend }),
      await kmeans(points, { k: 3, backend }),
      'result',
    );
  },

  async 'a point goes to its nearest centroid'({ backend }) {
    const model = parseModel({
      kind: 'kmeans',
      version: 1,
      metric: 'euclidean',
      centroids: [
        [1, 2],
        [-3, 0],
        [4, 2],
      ],
    });
    ensureEqual(await predict(model, [[3, 1]], { backend }), [2], 'predict');
  },

  async 'the cosine mean ignores length'({ backend }) {
    const result = await kmeans(
      [
        [100, 0],
        [0, 1],
      ],
      { k: 1, metric: 'cosine', backend },
    );
    ensureClose(result, { centroids: [[Math.SQRT1_2, Math.SQRT1_2]], inertia: 2 - Math.SQRT2 }, 'result');
  },
};
