// A tensor's stateless operations, against brute force.
import { extentOf, type TensorBackend } from '@kmeans-kit/core';
import { randomIndex } from '@kmeans-kit/core/internal';
import { ensureClose, ensureEqual } from './assert';
import { bruteForce, flat, ranked, rowOf, square, totalsByLabel } from './brute-force';
import { moveCentroids, somePoints } from './centroids';
import { choose, type Problem } from './problems';
import { freshSums, gridOf, withTensor } from './tensors';

/** In no order, and with repeats. */
function someBatch(problem: Problem): Int32Array {
  return new Int32Array(choose(problem, [1, 7, 65, 300])).map(() =>
    randomIndex(problem.random, problem.rows),
  );
}

export function checkUpload(backend: TensorBackend, problem: Problem): Promise<void> {
  const { matrix, rows, cols } = problem;
  return withTensor(backend, problem, async (tensor) => {
    ensureEqual(tensor, { rows, cols, extent: extentOf(matrix.data) }, 'tensor');
    const batch = someBatch(problem);
    const values = flat(Array.from(batch, (row) => rowOf(matrix, row)));
    ensureEqual(await tensor.gather(batch), values, 'gather of a typed array');
    ensureEqual(await tensor.gather(Array.from(batch)), values, 'gather of a plain array');
  });
}

export function checkClassify(backend: TensorBackend, problem: Problem): Promise<void> {
  return withTensor(backend, problem, async (tensor) => {
    const first = somePoints(problem, problem.k);
    const [second, move] = moveCentroids(first, problem);
    const kept = await tensor.classify(flat(first));
    ensureEqual(
      await tensor.classify(flat(second)),
      bruteForce(problem, second).labels,
      `After "${move}", classify`,
    );
    ensureEqual(kept, bruteForce(problem, first).labels, 'The first classify');
  });
}

export function checkNearestN(backend: TensorBackend, problem: Problem): Promise<void> {
  return withTensor(backend, problem, async (tensor) => {
    const first = somePoints(problem, problem.k);
    for (const [centroids, move] of [[first, 'the start'] as const, moveCentroids(first, problem)]) {
      const count = Math.min(choose(problem, [1, 2, 8, 21]), centroids.length);
      const expected = Array.from({ length: problem.rows }, (_, row) =>
        ranked(problem.matrix, row, centroids).slice(0, count),
      ).flat();
      ensureEqual(
        await tensor.nearestN(flat(centroids), count),
        { labels: expected.map(({ cluster }) => cluster), squares: expected.map((entry) => entry.square) },
        `After "${move}", nearestN for ${count}`,
      );
    }
  });
}

export function checkTally(backend: TensorBackend, problem: Problem): Promise<void> {
  return withTensor(backend, problem, async (tensor) => {
    const first = somePoints(problem, problem.k);
    for (const centroids of [first, moveCentroids(first, problem)[0]]) {
      const truth = bruteForce(problem, centroids);
      const batch = someBatch(problem);
      const grid = gridOf(problem, batch.length);
      const labels = batch.map((row) => truth.labels[row]);
      const sums = freshSums(problem, grid, centroids.length, labels, batch);
      const costs = Array.from(batch, (row) => truth.costs[row]);
      ensureEqual(await tensor.tally(batch, flat(centroids), grid), { costs, sums }, 'tally');
    }
  });
}

export function checkDistanceSums(backend: TensorBackend, problem: Problem): Promise<void> {
  const { matrix, rows, k, random } = problem;
  return withTensor(backend, problem, async (tensor) => {
    const probes = somePoints(problem, choose(problem, [1, 5, 37]));
    const labels = new Int32Array(rows).map(() => randomIndex(random, k));
    const expected = probes.flatMap((probe) => {
      const distances = new Float64Array(rows).map(
        (_, row) => (problem.weights?.[row] ?? 1) * Math.sqrt(square(matrix, row, probe)),
      );
      return [...totalsByLabel(distances, labels, k)];
    });
    ensureClose(await tensor.distanceSums(flat(probes), labels, k), expected, 'distanceSums', 1e-6);
  });
}
