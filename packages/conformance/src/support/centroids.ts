// Centroids that come and go in every way that a backend's bounds must survive.
import { extentOf } from '@kmeans-kit/core';
import { randomIndex } from '@kmeans-kit/core/internal';
import { rowOf } from './brute-force';
import { choose, type Problem } from './problems';

/** Far enough to overflow float32 from any data, and still within the supported range. */
const FARTHEST = 1e119;

export function someRow({ matrix, random }: Problem): number[] {
  return rowOf(matrix, randomIndex(random, matrix.rows));
}

function toward(from: number[], to: number[], fraction: number): number[] {
  return from.map((value, column) => value + fraction * (to[column] - value));
}

/** On a row, or between two. */
export function somePoint(problem: Problem): number[] {
  return toward(someRow(problem), someRow(problem), choose(problem, [0, 0.5, problem.random()]));
}

export function somePoints(problem: Problem, count: number): number[][] {
  return Array.from({ length: count }, () => somePoint(problem));
}

function farPoint(problem: Problem): number[] {
  const size = extentOf(Float64Array.from(someRow(problem))).largest || 1;
  const reach = Math.min(size * choose(problem, [3, 100, 1e6, 1e25, 1e60]), FARTHEST);
  return someRow(problem).map(() => reach * (2 * problem.random() - 1));
}

type Move = (centroids: number[][], problem: Problem, one: number) => number[][];

const replace = (centroids: number[][], one: number, point: number[]): number[][] =>
  centroids.map((centroid, cluster) => (cluster === one ? point : centroid));

const drift =
  (fraction: number, share: number): Move =>
  (centroids, problem) =>
    centroids.map((centroid) =>
      problem.random() < share ? toward(centroid, someRow(problem), fraction) : centroid,
    );

export const MOVES: Record<string, Move> = {
  'none moves': (centroids) => centroids,
  'all drift by a hair': drift(1e-9, 1),
  'all drift a little': drift(0.003, 1),
  'all drift': drift(0.05, 1),
  'a few drift': drift(0.2, 0.2),
  'one moves to a row': (centroids, problem, one) => replace(centroids, one, someRow(problem)),
  'one jumps far away': (centroids, problem, one) => replace(centroids, one, farPoint(problem)),
  'two coincide': (centroids, problem, one) => replace(centroids, one, choose(problem, centroids)),
  'some are added': (centroids, problem) => [
    ...centroids,
    ...somePoints(problem, choose(problem, [1, 2, 17])),
  ],
  'the last are removed': (centroids, problem) =>
    centroids.slice(0, Math.max(1, centroids.length - choose(problem, [1, 2, 17]))),
  'one is removed': (centroids, _, one) =>
    centroids.filter((_, cluster) => cluster !== one || centroids.length === 1),
  'the order is reversed': (centroids) => [...centroids].reverse(),
  'all start afresh': (_, problem) => somePoints(problem, problem.k),
  'all jump far away': (centroids, problem) => centroids.map(() => farPoint(problem)),
};

/** Makes a random move, and names it. */
export function moveCentroids(centroids: number[][], problem: Problem): [number[][], string] {
  const names = Object.keys(MOVES);
  // Half are gentle, so that rows are skipped for many steps on bounds that grow old.
  const name = choose(problem, problem.random() < 0.5 ? names.slice(1, 5) : names);
  return [MOVES[name](centroids, problem, randomIndex(problem.random, centroids.length)), name];
}
