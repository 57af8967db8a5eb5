// Uploaded rows with their labels: what the silhouette and the dispersion indices start from.
import { type Data, KMeansError, type KMeansOptions } from '@kmeans-kit/core';
import { type Dataset, type DatasetOptions, optionShape, withDataset } from '@kmeans-kit/core/internal';
import { type Label, type Labels, numberLabels } from './labels';

export type MetricOptions = Pick<KMeansOptions, 'metric' | 'weights' | 'backend' | 'signal'>;

const { metric, weights, backend, signal } = optionShape;
export const metricShape = { metric, weights, backend, signal };

export interface Labelled {
  dataset: Dataset;
  /** Each row's cluster, below k. */
  labels: Int32Array;
  k: number;
  /** Each cluster's total weight. Clusters of no weight count for nothing. */
  clusterWeights: Float64Array;
}

export function labelRows(dataset: Dataset, labels: Int32Array, k: number): Labelled {
  const clusterWeights = new Float64Array(k);
  const { weights } = dataset;
  for (let row = 0; row < labels.length; row++) clusterWeights[labels[row]] += weights ? weights[row] : 1;
  return { dataset, labels, k, clusterWeights };
}

export function checkLabelCount(labels: Int32Array, { rows }: Dataset): void {
  if (labels.length !== rows)
    throw new KMeansError('invalid-data', `There are ${labels.length} labels for ${rows} rows.`);
}

export function withLabelled<T>(
  data: Data,
  labels: Labels,
  options: DatasetOptions,
  use: (labelled: Labelled, names: Label[]) => Promise<T>,
): Promise<T> {
  options.signal?.throwIfAborted();
  const { clusters, names } = numberLabels(labels);
  return withDataset(data, { ...options, narrow: true }, (dataset) => {
    checkLabelCount(clusters, dataset);
    const labelled = labelRows(dataset, clusters, names.length);
    if (labelled.clusterWeights.filter((weight) => weight > 0).length > 1) return use(labelled, names);
    const which = dataset.weights ? 'Every row with any weight' : 'Every row';
    throw new KMeansError(
      'invalid-data',
      `${which} has the same label, and this measure needs two clusters.`,
    );
  });
}
