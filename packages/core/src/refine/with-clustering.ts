// A clustering for the length of one piece of work.
import type { Dataset } from '../data/dataset';
import { Clustering, type ClusteringOptions } from '../lloyd/clustering';

export async function withClustering<T>(
  dataset: Dataset,
  centroids: Float64Array,
  use: (clustering: Clustering) => Promise<T>,
  options?: ClusteringOptions,
): Promise<T> {
  const clustering = new Clustering(dataset, options);
  try {
    await clustering.place(centroids);
    return await use(clustering);
  } finally {
    await clustering.dispose();
  }
}
