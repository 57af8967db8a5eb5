// The work behind the Choose K view.
import { chooseK, type ChooseKResult, predict } from 'kmeans-kit';
import { planeMatrix, planeModel } from '../samples/plane';
import { onProgress } from '../worker/progress';

export interface Sweep extends Pick<ChooseKResult, 'k' | 'summary' | 'basis' | 'curve'> {
  /** The fit behind each point of the curve. */
  fits: { centroids: number[][]; labels: Int32Array }[];
}

export async function sweep({ points, kMax }: { points: Float32Array; kMax: number }): Promise<Sweep> {
  const matrix = planeMatrix(points);
  const { k, summary, basis, curve } = await chooseK(matrix, { kMax, centroids: true, onProgress });
  const fits = [];
  for (const { centroids = [] } of curve)
    fits.push({ centroids, labels: await predict(planeModel(centroids), matrix) });
  return { k, summary, basis, curve, fits };
}
