// What `chooseK` takes and gives.
import type { Effort, KMeansOptions, KMeansResult } from '@kmeans-kit/core';

export const METHODS = ['auto', 'elbow', 'silhouette', 'calinski-harabasz', 'davies-bouldin', 'gap'] as const;
export type Method = (typeof METHODS)[number];
export type Confidence = 'clear' | 'weak' | 'none';

export interface ChooseKOptions extends Pick<
  KMeansOptions,
  'seed' | 'maxIterations' | 'tolerance' | 'weights' | 'metric' | 'backend' | 'signal' | 'onProgress'
> {
  /** The smallest K to choose. Default 1; with 2, data that has no clusters still gets its best split. */
  kMin?: number;
  /** The largest K to choose. By default the sweep widens for as long as the evidence points further. */
  kMax?: number;
  /** Default `'auto'`, which combines valleys of density between clusters with the bends of the curve. */
  method?: Method;
  /** How hard each K is fitted. Default `'balanced'`. */
  effort?: Effort;
}

/** The criteria at one K. One that is not defined there is null. */
export interface CurvePoint {
  k: number;
  /** It never rises with K. */
  inertia: number;
  /** J: the inertia over the total weight. */
  distortion: number;
  /** Higher is better. Estimated from a sample of the rows, unless they are few. */
  silhouette: number | null;
  /** Higher is better. */
  calinskiHarabasz: number | null;
  /** Lower is better. */
  daviesBouldin: number | null;
  /** Higher is better. */
  gap: number | null;
  /** How many groups the K clusters form once those with no clear valley between them are joined. */
  groups: number;
}

/** Plain data: it survives `structuredClone`. */
export interface ChooseKResult {
  /** 1 if the data has no clusters, unless `kMin` is higher. */
  k: number;
  /** `'none'` if the data has no clusters, and `'weak'` if another K is about as good. */
  confidence: Confidence;
  method: Method;
  /** Other values of K worth a look, best first. */
  runnersUp: number[];
  /** The knee of J against K, or null for "no elbow". */
  elbow: number | null;
  /** The outcome in a sentence or two. */
  summary: string;
  /** From K = 1 up. */
  curve: CurvePoint[];
  /** The rows behind the curve. If they are a sample of the data, its figures are estimates. */
  sweptRows: number;
  /** All the rows, split into `k` clusters. */
  clustering: KMeansResult;
}
