// Every quality metric on the first rows of a workload, and the time that the exact silhouette takes.
import {
  adjustedRand,
  calinskiHarabasz,
  daviesBouldin,
  kmeans,
  normalizedMutualInfo,
  silhouette,
} from 'kmeans-kit';
import { loadPoints, type Workload } from '../data/matrix.js';
import { timeMedian } from '../timing.js';

export interface Measured {
  seconds: number;
  values: Record<string, number>;
}

export default async function measure({
  workload,
  rows,
}: {
  workload: Workload;
  rows: number;
}): Promise<Measured & { labels: number[]; others: number[] }> {
  const { data, cols } = loadPoints(workload);
  const points = { data: data.subarray(0, rows * cols), rows, cols };
  const labelsOf = async (seed: number): Promise<number[]> => [
    ...(await kmeans(points, { k: workload.k, seed, effort: 'fast' })).labels,
  ];
  const [labels, others] = [await labelsOf(0), await labelsOf(1)];
  const { seconds, result } = await timeMedian(() => silhouette(points, labels), { least: 1 });
  // A row of zeros, such as a black pixel, has no direction.
  const shifted = { ...points, data: Float64Array.from(points.data, (value) => value + 1) };
  const values = {
    silhouette: result,
    'cosine silhouette': await silhouette(shifted, labels, { metric: 'cosine' }),
    'Calinski-Harabasz': await calinskiHarabasz(points, labels),
    'Davies-Bouldin': await daviesBouldin(points, labels),
    'adjusted Rand': adjustedRand(labels, others),
    'normalised mutual information': normalizedMutualInfo(labels, others),
  };
  return { seconds, values, labels, others };
}
