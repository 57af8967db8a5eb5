// The backend whose results every other must repeat to the last bit.
import {
  kernelBackend,
  kmeans,
  type KMeansOptions,
  type KMeansResult,
  type Data,
  squaredDistance,
  type TensorBackend,
} from '@kmeans-kit/core';
import { ensureEqual } from './assert';

/** A fit's options, less the backend under test. */
export type FitOptions = Omit<KMeansOptions, 'backend'>;

export const referenceBackend: TensorBackend = kernelBackend({
  name: 'reference',
  upload: ({ data, cols }) => ({
    error: { relative: 0 },
    distances(rows, centroids) {
      const k = centroids.length / cols;
      const tile = new Float64Array(rows.length * k);
      for (let index = 0; index < rows.length; index++) {
        for (let cluster = 0; cluster < k; cluster++) {
          tile[index * k + cluster] = squaredDistance(
            data,
            rows[index] * cols,
            centroids,
            cluster * cols,
            cols,
          );
        }
      }
      return tile;
    },
    dispose: () => undefined,
  }),
});

/** Fits on both backends, and ensures that the whole results are equal. */
export async function fitLikeReference(
  backend: TensorBackend,
  data: Data,
  options: FitOptions,
): Promise<KMeansResult> {
  const result = await kmeans(data, { ...options, backend });
  const expected = await kmeans(data, { ...options, backend: referenceBackend });
  const { init, weights: _weights, ...shown } = options;
  const settings = JSON.stringify({ ...shown, init: typeof init === 'object' ? 'centroids' : init });
  ensureEqual(result, expected, `Against the reference, with ${settings}, result`);
  return result;
}
