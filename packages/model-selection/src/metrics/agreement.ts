// How far two labellings of the same rows agree, whatever each calls its clusters.
import { KMeansError } from '@kmeans-kit/core';
import { type Labels, numberLabels } from './labels';

/** The sizes of each labelling's clusters, and of their overlaps that are not empty. */
interface Overlaps {
  rows: number;
  first: number[];
  second: number[];
  both: number[];
}

function overlapsOf(a: Labels, b: Labels): Overlaps {
  const left = numberLabels(a, 'first labels');
  const right = numberLabels(b, 'second labels');
  if (a.length !== b.length) {
    const message = `The first labels have ${a.length} rows, but the second have ${b.length}.`;
    throw new KMeansError('invalid-data', message);
  }
  const first = left.names.map(() => 0);
  const second = right.names.map(() => 0);
  const both = new Map<number, number>();
  left.clusters.forEach((cluster, row) => {
    const cell = cluster * second.length + right.clusters[row];
    first[cluster]++;
    second[right.clusters[row]]++;
    both.set(cell, (both.get(cell) ?? 0) + 1);
  });
  return { rows: a.length, first, second, both: [...both.values()] };
}

function pairsWithin(sizes: number[]): number {
  return sizes.reduce((pairs, size) => pairs + (size * (size - 1)) / 2, 0);
}

/**
 * The adjusted Rand index (Hubert and Arabie, 1985): 1 for the same split, and about 0 for unrelated ones.
 *
 * @example
 * ```ts
 * adjustedRand([0, 0, 1, 1], ['b', 'b', 'a', 'a']); // 1
 * ```
 */
export function adjustedRand(a: Labels, b: Labels): number {
  const overlaps = overlapsOf(a, b);
  const [first, second, both] = [overlaps.first, overlaps.second, overlaps.both].map(pairsWithin);
  if (both === first && both === second) return 1;
  const byChance = (first * second) / pairsWithin([overlaps.rows]);
  return (both - byChance) / ((first + second) / 2 - byChance);
}

/**
 * The mutual information over the mean of the two entropies: 1 for the same split, 0 for independent ones.
 *
 * @example
 * ```ts
 * normalizedMutualInfo([0, 0, 1, 1], [0, 1, 0, 1]); // 0
 * ```
 */
export function normalizedMutualInfo(a: Labels, b: Labels): number {
  const { rows, first, second, both } = overlapsOf(a, b);
  if (both.length === first.length && both.length === second.length) return 1;
  const entropy = (sizes: number[]): number =>
    sizes.reduce((sum, size) => sum - (size / rows) * Math.log(size / rows), 0);
  const entropies = entropy(first) + entropy(second);
  return Math.max(0, (2 * (entropies - entropy(both))) / entropies);
}
