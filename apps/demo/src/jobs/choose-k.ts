// The work behind the Choose K view.
import { chooseK, kmeans } from 'kmeans-kit';
import type { CurvePoint } from 'kmeans-kit/charts';
import { planeMatrix } from '../samples/plane';
import { onProgress } from '../worker/progress';

export interface Sweep {
  k: number;
  verdict: string;
  curve: CurvePoint[];
  /** The clustering for each K, from 1. */
  fits: { centroids: number[][]; labels: ArrayLike<number> }[];
}

export async function sweep({ points, kMax }: { points: Float32Array; kMax: number }): Promise<Sweep> {
  const matrix = planeMatrix(points);
  const { k: chosen, summary, curve, clustering } = await chooseK(matrix, { kMax, onProgress });
  const fits = [];
  for (let k = 1; k <= kMax; k++)
    fits.push(k === chosen ? clustering : await kmeans(matrix, { k, onProgress }));
  return { k: chosen, verdict: summary, curve, fits };
}
