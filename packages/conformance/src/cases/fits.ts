// Whole fits on random problems: right by brute force, and equal to the reference to the last bit.
import {
  type DenseMatrix,
  type Effort,
  predict,
  score,
  type TensorBackend,
  transform,
} from '@kmeans-kit/core';
import { ensure, ensureClose, ensureEqual } from '../support/assert';
import { rowOf, square, total } from '../support/brute-force';
import { moveCentroids, somePoints } from '../support/centroids';
import { type Check, type Group, property, type Shape } from '../support/check';
import { checkMeans, checkResult } from '../support/check-result';
import { choose, type Problem } from '../support/problems';
import { fitLikeReference, type FitOptions } from '../support/reference';

async function checkFit(
  backend: TensorBackend,
  problem: Problem,
  options: Partial<FitOptions>,
): Promise<void> {
  const { matrix, k, weights, seed } = problem;
  const before = matrix.data.slice();
  const result = await fitLikeReference(backend, matrix, { k, weights, seed, ...options });
  checkResult(result, problem, Array.isArray(options.init));
  if (options.tolerance === 0 && result.converged) checkMeans(result, problem);
  ensureEqual(matrix.data, before, "The caller's data");
}

/** A row of zeros has no direction, so it gets a 1. */
function withDirections({ data, rows, cols }: DenseMatrix): DenseMatrix {
  const copy = data.slice();
  for (let at = 0; at < data.length; at += cols) {
    if (data.subarray(at, at + cols).every((value) => value === 0)) copy[at] = 1;
  }
  return { data: copy, rows, cols };
}

async function checkCosine(backend: TensorBackend, problem: Problem): Promise<void> {
  const { k, weights, seed, rows } = problem;
  const matrix = withDirections(problem.matrix);
  const result = await fitLikeReference(backend, matrix, {
    k,
    weights,
    seed,
    metric: 'cosine',
    effort: 'fast',
  });
  ensureEqual(await predict(result.model, matrix, { backend }), result.labels, 'predict');
  const slack = matrix.data instanceof Float32Array ? 1e-6 : 1e-12;
  for (const centroid of result.centroids)
    ensureClose(Math.hypot(...centroid), 1, "A centroid's length", slack);
  const costs = new Float64Array(rows).map((_, row) => {
    const values = rowOf(matrix, row);
    const length = Math.hypot(...values);
    const gaps = result.centroids.map(
      (centroid) => 1 - centroid.reduce((dot, value, column) => dot + value * (values[column] / length), 0),
    );
    ensureClose(gaps[result.labels[row]], Math.min(...gaps), `1 − cos of row ${row}`, 0, slack);
    return (weights?.[row] ?? 1) * gaps[result.labels[row]];
  });
  ensureClose(result.distortion, total(costs) / (weights ? total(weights) : rows), 'distortion', 1e-8, slack);
}

async function checkModel(backend: TensorBackend, problem: Problem): Promise<void> {
  const { matrix, k, weights, seed } = problem;
  const { model, labels, inertia } = await fitLikeReference(backend, matrix, {
    k,
    weights,
    seed,
    effort: 'fast',
    maxIterations: 2,
  });
  ensureEqual(await predict(model, matrix, { backend }), labels, 'predict');
  ensureClose(await score(model, matrix, { backend, weights }), inertia, 'score', 1e-8);
  const distances = Array.from(labels, (_, row) =>
    model.centroids.map((centroid) => Math.sqrt(square(matrix, row, centroid))),
  );
  ensureEqual(await transform(model, matrix, { backend }), distances, 'transform');
  ensure(model.centroids.flat().every(Number.isFinite), 'A centroid is not finite.');
}

/** A search is many fits, so it is tried on one in `rarity` of the cases, cut down to a size. */
function searches(salt: number, rarity: number, effort: Effort, most: Shape): Check {
  const check = property(salt, (backend, problem) => checkFit(backend, problem, { effort }), most);
  return (context) => check({ ...context, propertyCases: Math.ceil(context.propertyCases / rarity) });
}

export const fits: Group = {
  'Lloyd run to the end leaves each centroid at its mean': property(11, (backend, problem) =>
    checkFit(backend, problem, {
      effort: 'fast',
      tolerance: 0,
      init: choose(problem, ['kmeans++', 'random'] as const),
    }),
  ),
  'any centroids will do as a start, and any iteration as the end': property(12, (backend, problem) => {
    const [moved] = moveCentroids(somePoints(problem, problem.k), problem);
    const init = [...moved, ...somePoints(problem, problem.k)].slice(0, problem.k);
    return checkFit(backend, problem, { init, maxIterations: choose(problem, [1, 2, 300]) });
  }),
  'k-means|| seeds as the reference does': property(13, (backend, problem) =>
    checkFit(backend, problem, { init: 'kmeans||', effort: 'fast' }),
  ),
  'the default search ends where the reference does': searches(14, 2, 'balanced', {
    rows: 700,
    cols: 40,
    k: 30,
  }),
  'the long search ends where the reference does': searches(15, 12, 'best', { rows: 80, cols: 5, k: 5 }),
  'cosine gives each row the centroid at the least angle': property(16, checkCosine),
  'predict, score and transform agree with the fit': property(17, checkModel),
};
