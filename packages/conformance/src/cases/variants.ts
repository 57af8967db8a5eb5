// Mini-batch, bisecting, size limits, streams and sparse rows.
import {
  type DenseMatrix,
  kmeans,
  type KMeansResult,
  kmeansStream,
  predict,
  type SparseData,
  type TensorBackend,
  updateModel,
} from '@kmeans-kit/core';
import { randomIndex } from '@kmeans-kit/core/internal';
import { ensure, ensureClose, ensureEqual, ensureRefused } from '../support/assert';
import { square, total, totalsByLabel } from '../support/brute-force';
import { type Check, type Group, property } from '../support/check';
import { checkResult } from '../support/check-result';
import { choose, createProblem, type Problem } from '../support/problems';
import { fitLikeReference, referenceBackend, type FitOptions } from '../support/reference';

/** These fits make many small uploads, so they get fewer problems and a lower k. */
function lightProperty(
  salt: number,
  check: (backend: TensorBackend, problem: Problem) => Promise<void>,
): Check {
  return (context) =>
    property(salt, (backend, problem) => check(backend, { ...problem, k: Math.min(problem.k, 12) }))({
      ...context,
      propertyCases: Math.ceil(context.propertyCases / 2),
    });
}

async function checkMiniBatch(backend: TensorBackend, problem: Problem): Promise<void> {
  const { matrix, k, weights, seed } = problem;
  const result = await fitLikeReference(backend, matrix, { k, weights, seed, algorithm: 'mini-batch' });
  // Only the last J is measured on all the rows.
  checkResult(
    { ...result, history: result.history.map(() => result.history[result.iterations - 1]) },
    problem,
  );
}

async function checkBisecting(backend: TensorBackend, problem: Problem): Promise<void> {
  const { matrix, k, weights, seed, rows } = problem;
  const result = await fitLikeReference(backend, matrix, { k, weights, seed, algorithm: 'bisecting' });
  checkResult(result, problem);
  const { tree = [], sizes, centroids } = result;
  const leavesOf = (node: number): number[] => {
    const { children, cluster = -1, size, centroid } = tree[node];
    const leaves = children?.flatMap(leavesOf) ?? [cluster];
    ensureEqual(size, total(Float64Array.from(leaves, (leaf) => sizes[leaf])), `The size of node ${node}`);
    if (!children) ensureEqual(centroid, centroids[cluster], `The centroid of node ${node}`);
    return leaves;
  };
  ensureEqual(
    leavesOf(0).sort((a, b) => a - b),
    [...sizes.keys()],
    'The leaves',
  );
  ensureEqual([tree.length, tree[0].size], [2 * result.k - 1, rows], 'The number of nodes, and of rows');
}

/** An assignment is optimal unless some cycle of moves, or a chain from a cluster that can shrink to one that can grow, gains. */
function checkOptimal(
  { labels, centroids, sizes, k }: KMeansResult,
  { matrix, weights }: Problem,
  min: number,
  max: number,
): void {
  const costs = centroids.map(() => new Float64Array(k).fill(Infinity));
  let dearest = 0;
  labels.forEach((from, row) => {
    const own = centroids.map((centroid) => (weights?.[row] ?? 1) * square(matrix, row, centroid));
    dearest = Math.max(dearest, ...own);
    own.forEach((cost, to) => (costs[from][to] = Math.min(costs[from][to], cost - own[from])));
  });
  const slack = 1e-12 * dearest;
  for (const row of costs) row.forEach((cost, to) => (row[to] = cost + slack));
  for (let via = 0; via < k; via++) {
    for (const row of costs) row.forEach((cost, to) => (row[to] = Math.min(cost, row[via] + costs[via][to])));
  }
  costs.forEach((row, from) =>
    row.forEach((cost, to) => {
      const allowed = from === to || (sizes[from] > min && sizes[to] < max);
      ensure(!allowed || cost >= 0, `Moving rows from cluster ${from} on to ${to} would gain ${-cost}.`);
    }),
  );
}

async function checkLimited(backend: TensorBackend, problem: Problem): Promise<void> {
  const { matrix, k, weights, seed, rows, random } = problem;
  const minSize = choose(problem, [
    undefined,
    Math.floor(rows / k),
    1 + randomIndex(random, Math.floor(rows / k)),
  ]);
  const maxSize = Math.ceil(rows / k) + choose(problem, [0, 0, 1, randomIndex(random, rows)]);
  const options = {
    k,
    weights,
    seed,
    minSize,
    maxSize,
    maxIterations: choose(problem, [1, 300]),
    effort: 'fast',
  } as const;
  const result = await fitLikeReference(backend, matrix, options);
  const { labels, sizes, centroids } = result;
  ensureEqual(sizes, totalsByLabel(new Float64Array(rows).fill(1), labels, result.k), 'sizes');
  ensure(
    sizes.every((size) => size >= (minSize ?? 1) && size <= maxSize),
    `Sizes ${sizes.join(', ')} are not within ${minSize} and ${maxSize}.`,
  );
  const costs = Float64Array.from(
    labels,
    (label, row) => (weights?.[row] ?? 1) * square(matrix, row, centroids[label]),
  );
  ensureClose(result.inertia, total(costs), 'inertia', 1e-8);
  checkOptimal(result, problem, minSize ?? 1, maxSize);
}

function toSparse({ data, rows, cols }: DenseMatrix): SparseData {
  const places = [...data.keys()].filter((at) => data[at] !== 0);
  const indptr = new Int32Array(rows + 1);
  for (const at of places) indptr[Math.floor(at / cols) + 1]++;
  for (let row = 0; row < rows; row++) indptr[row + 1] += indptr[row];
  return {
    data: data.filter((value) => value !== 0),
    indices: places.map((at) => at % cols),
    indptr,
    rows,
    cols,
  };
}

async function checkSparse(backend: TensorBackend, problem: Problem): Promise<void> {
  const { matrix, k, weights, seed, random, cols } = problem;
  const kept = choose(problem, [0.05, 0.3, 1]);
  const metric = choose(problem, ['euclidean', 'cosine'] as const);
  const data = matrix.data.map((value) => (random() < kept ? value : 0));
  for (let at = 0; metric === 'cosine' && at < data.length; at += cols)
    data[at + randomIndex(random, cols)] ||= 1;
  const dense = { ...matrix, data };
  const sparse = toSparse(dense);
  if (!backend.uploadSparse) {
    return ensureRefused(kmeans(sparse, { k, backend }), { option: 'backend' }, /cannot take sparse rows/);
  }
  const variant = choose<Partial<FitOptions>>(problem, [
    {},
    { effort: 'fast', tolerance: 0 },
    { effort: 'fast', init: 'random' },
    { effort: 'fast', init: 'kmeans||' },
    { algorithm: 'mini-batch' },
    { algorithm: 'bisecting' },
  ]);
  const options = { k, weights, seed, metric, ...variant };
  const result = await kmeans(sparse, { ...options, backend });
  const { labels, centroids, inertia } = await kmeans(dense, { ...options, backend: referenceBackend });
  ensureEqual(
    result,
    { labels, centroids },
    `Against dense rows, with ${metric} and ${JSON.stringify(variant)}, result`,
  );
  ensureClose(result.inertia, inertia, 'inertia', 1e-8);
  ensureEqual(await predict(result.model, sparse, { backend }), labels, 'predict');
}

export const variants: Group = {
  async 'mini-batch loses no cluster'({ backend }) {
    const points = [0, 10, 20, 30, 40, 50, 60, 70];
    const result = await kmeans(points, { k: 7, algorithm: 'mini-batch', backend });
    ensureEqual(
      [new Set(result.labels).size, result.inertia],
      [7, 50],
      'The clusters in use, and the inertia',
    );
  },
  async 'bisecting passes over a cluster that cannot be split'({ backend }) {
    const { centroids } = await kmeans([0, 0, 0, 0, 8, 9], { k: 3, algorithm: 'bisecting', backend });
    ensureEqual(centroids, [[0], [8], [9]], 'centroids');
  },
  async 'a size limit moves the row that costs least'({ backend }) {
    const result = await kmeans([0, 1, 2, 10], { k: 2, maxSize: 2, backend });
    ensureEqual(result, { labels: [0, 0, 1, 1], inertia: 32.5 }, 'result');
  },
  'mini-batch ends on the labels of its centroids': lightProperty(31, checkMiniBatch),
  'mini-batch draws the same batches as the reference'({ backend, largeRows, seed }) {
    const recipe = {
      rows: largeRows,
      cols: 5,
      k: 9,
      kind: 'blobs',
      array: 'float32',
      weighting: 'fractions',
      seed,
    } as const;
    return checkMiniBatch(backend, createProblem(recipe));
  },
  'bisecting ends on the labels of its centroids, with a tree to match': lightProperty(32, checkBisecting),
  'size limits hold, and the assignment within them is optimal': lightProperty(33, checkLimited),
  async 'size limits stay optimal with many clusters'({ backend, seed }) {
    const recipe = {
      rows: 900,
      cols: 2,
      k: 60,
      kind: 'blobs',
      array: 'float64',
      weighting: 'none',
      seed,
    } as const;
    await checkLimited(backend, createProblem(recipe));
  },
  'sparse rows give the dense labels, or are refused by name': lightProperty(34, checkSparse),
  async 'a stream and an update give the models of the reference'({ backend, seed }) {
    const { matrix } = createProblem({
      rows: 700,
      cols: 6,
      k: 3,
      kind: 'blobs',
      array: 'float32',
      weighting: 'none',
      seed,
    });
    const run = async (on: TensorBackend): Promise<unknown> => {
      const fitted = await kmeansStream([matrix, matrix], { k: 3, backend: on });
      return [fitted, await updateModel(fitted.model, matrix, { halfLife: 500, backend: on })];
    };
    ensureEqual(await run(backend), await run(referenceBackend), 'results');
  },
};
