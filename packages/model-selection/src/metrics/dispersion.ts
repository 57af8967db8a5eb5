// Indices that compare the spread within clusters with the distances between their means.
import { type Data, squaredDistance } from '@kmeans-kit/core';
import { type Dataset, isSparse, parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { eachPiece } from '../host-rows';
import { type Labelled, type MetricOptions, metricShape, withLabelled } from './labelled';
import type { Labels } from './labels';

const schema = z.strictObject(metricShape);

/** Each cluster's mean, and its weighted sums of distances and of squared distances to that mean. */
export interface Dispersion {
  means: Float64Array;
  distances: Float64Array;
  squares: Float64Array;
}

async function meansOf({ dataset, labels, k, clusterWeights }: Labelled): Promise<Float64Array> {
  const { cols, weights, matrix, tensor } = dataset;
  // Summing from the first row, and not from zero, loses no digits to a large offset.
  const origin = isSparse(matrix) ? new Float64Array(cols) : (await tensor.gather([0])).slice();
  const means = new Float64Array(k * cols);
  await eachPiece(dataset, (piece, start) => {
    for (let index = 0, row = start; index < piece.rows; index++, row++)
      piece.add(index, weights ? weights[row] : 1, origin, means, labels[row] * cols);
  });
  clusterWeights.forEach((weight, cluster) => {
    for (let column = 0, at = cluster * cols; column < cols && weight > 0; column++)
      means[at + column] = origin[column] + means[at + column] / weight;
  });
  return means;
}

export async function dispersionOf(labelled: Labelled): Promise<Dispersion> {
  const { dataset, labels, k } = labelled;
  const { weights } = dataset;
  const means = await meansOf(labelled);
  const distances = new Float64Array(k);
  const squares = new Float64Array(k);
  await eachPiece(dataset, (piece, start) => {
    const squareOf = piece.squaresTo(means);
    for (let index = 0, row = start; index < piece.rows; index++, row++) {
      const weight = weights ? weights[row] : 1;
      const square = squareOf(index, labels[row]);
      distances[labels[row]] += weight * Math.sqrt(square);
      squares[labels[row]] += weight * square;
    }
  });
  return { means, distances, squares };
}

/** A row of weight 3 counts as three, and one of weight 0.1 is still one. */
export function observationsIn({ rows, weights }: Dataset): number {
  return weights?.reduce((count, weight) => count + (weight > 0 ? Math.max(1, weight) : 0), 0) ?? rows;
}

function clustersInUse({ clusterWeights }: Labelled): number[] {
  return [...clusterWeights.keys()].filter((cluster) => clusterWeights[cluster] > 0);
}

export function calinskiHarabaszOf(
  labelled: Labelled,
  { means, squares }: Dispersion,
  observations = observationsIn(labelled.dataset),
): number {
  const { dataset, clusterWeights } = labelled;
  const { cols, totalWeight } = dataset;
  const clusters = clustersInUse(labelled);
  const centre = new Float64Array(cols);
  for (const cluster of clusters)
    for (let column = 0; column < cols; column++)
      centre[column] += (clusterWeights[cluster] / totalWeight) * means[cluster * cols + column];
  let between = 0;
  let within = 0;
  for (const cluster of clusters) {
    between += clusterWeights[cluster] * squaredDistance(means, cluster * cols, centre, 0, cols);
    within += squares[cluster];
  }
  return within === 0 ? 1 : (between / within / (clusters.length - 1)) * (observations - clusters.length);
}

export function daviesBouldinOf(labelled: Labelled, { means, distances }: Dispersion): number {
  const { cols } = labelled.dataset;
  const clusters = clustersInUse(labelled);
  const radii = distances.map((sum, cluster) => sum / labelled.clusterWeights[cluster]);
  let total = 0;
  for (const cluster of clusters) {
    let worst = 0;
    for (const other of clusters) {
      const gap = Math.sqrt(squaredDistance(means, cluster * cols, means, other * cols, cols));
      if (gap > 0) worst = Math.max(worst, (radii[cluster] + radii[other]) / gap);
    }
    total += worst;
  }
  return total / clusters.length;
}

/**
 * The variance between clusters over that within them (Caliński and Harabasz, 1974): higher is better.
 * As in scikit-learn, it is 1 if there is no variance within any cluster.
 *
 * @example
 * ```ts
 * await calinskiHarabasz([0, 1, 10, 11], [0, 0, 1, 1], { backend }); // 200
 * ```
 */
export async function calinskiHarabasz(data: Data, labels: Labels, options: MetricOptions): Promise<number> {
  return withLabelled(data, labels, parseOptions(schema, options), async (labelled) =>
    calinskiHarabaszOf(labelled, await dispersionOf(labelled)),
  );
}

/**
 * The mean likeness of each cluster to its most similar one (Davies and Bouldin, 1979): lower is better.
 *
 * @example
 * ```ts
 * await daviesBouldin([0, 1, 10, 11], [0, 0, 1, 1], { backend }); // 0.1
 * ```
 */
export async function daviesBouldin(data: Data, labels: Labels, options: MetricOptions): Promise<number> {
  return withLabelled(data, labels, parseOptions(schema, options), async (labelled) =>
    daviesBouldinOf(labelled, await dispersionOf(labelled)),
  );
}
