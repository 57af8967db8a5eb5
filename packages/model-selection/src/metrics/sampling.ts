// Samples of rows that leave no cluster out.
import { type Random, randomIndex } from '@kmeans-kit/core/internal';
import type { Labelled } from './labelled';

const LEAST_PER_CLUSTER = 2;

export function shuffledRows(rows: number, random: Random): Int32Array {
  const order = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    const place = randomIndex(random, row + 1);
    order[row] = order[place];
    order[place] = row;
  }
  return order;
}

/** Each cluster's share of `size` rows, and at least a few: the first ones in `order` that have any weight. */
export function sampleByCluster(labelled: Labelled, size: number, order: Int32Array): Int32Array {
  const { dataset, labels, clusterWeights } = labelled;
  if (size >= dataset.rows) return order.map((_, row) => row);
  const quotas = clusterWeights.map((weight) =>
    Math.max(LEAST_PER_CLUSTER, Math.round((size * weight) / dataset.totalWeight)),
  );
  return order.filter((row) => dataset.weights?.[row] !== 0 && quotas[labels[row]]-- > 0).sort();
}
