// What every result of Lloyd promises, checked by brute force.
import type { KMeansResult } from '@kmeans-kit/core';
import { ensure, ensureClose, ensureEqual } from './assert';
import { bruteForce, rowOf, total, totalsByLabel } from './brute-force';
import type { Problem } from './problems';

/** The number of distinct rows with any weight, counted no further than k. */
function distinctRows({ matrix, weights, rows, k }: Problem): number {
  const seen = new Set<string>();
  for (let row = 0; row < rows && seen.size < k; row++)
    if (weights?.[row] !== 0) seen.add(rowOf(matrix, row).join());
  return seen.size;
}

/** For the Euclidean metric. Centroids that were `given` all stay, even if there are too few points for them. */
export function checkResult(result: KMeansResult, problem: Problem, given = false): void {
  const { labels, costs } = bruteForce(problem, result.centroids);
  const ones = new Float64Array(problem.rows).fill(1);
  const weights = problem.weights ?? ones;
  const inUse = distinctRows(problem);
  const k = given ? problem.k : inUse;
  const { history } = result;
  ensureEqual(
    result,
    { k, labels, sizes: totalsByLabel(ones, labels, k), iterations: history.length },
    'result',
  );
  ensureEqual(result.warnings.length, Number(inUse < problem.k), 'The number of warnings');
  ensure(
    totalsByLabel(weights, labels, k).filter((weight) => weight > 0).length === inUse,
    'A cluster is empty.',
  );
  const inertia = total(costs);
  ensureClose(result, { inertia, distortion: inertia / total(weights) }, 'result', 1e-8);
  ensure(
    history.every((cost, step) => step === 0 || cost <= history[step - 1]),
    `J rises: ${history.join(', ')}`,
  );
  ensureEqual(history.at(-1), result.distortion, 'The last J of the history');
}

/** Once no label changes, each centroid is the weighted mean of its rows. */
export function checkMeans({ labels, centroids }: KMeansResult, problem: Problem): void {
  const { matrix, weights, rows, cols } = problem;
  const { own, runnerUp } = bruteForce(problem, centroids);
  // Renumbering may have sent a tied row to another cluster.
  if (own.some((value, row) => value === runnerUp[row])) return;
  for (let column = 0; column < cols; column++) {
    const terms = new Float64Array(rows).map(
      (_, row) => (weights?.[row] ?? 1) * matrix.data[row * cols + column],
    );
    const [sums, magnitudes, masses] = [terms, terms.map(Math.abs), weights ?? terms.map(() => 1)].map(
      (values) => totalsByLabel(values, labels, centroids.length),
    );
    centroids.forEach((centroid, cluster) => {
      const slack = (2 * (rows + 2) * Number.EPSILON * magnitudes[cluster]) / masses[cluster];
      ensureClose(
        centroid[column],
        sums[cluster] / masses[cluster],
        `centroids[${cluster}][${column}]`,
        0,
        slack,
      );
    });
  }
}
