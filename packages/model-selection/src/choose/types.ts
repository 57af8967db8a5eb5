// What `chooseK` takes and gives.
import type { KMeansResult } from '@kmeans-kit/core';
import type { FitOptions } from '../fit-options';
import type { Stability } from '../stability';

export const METHODS = ['auto', 'elbow', 'silhouette', 'calinski-harabasz', 'davies-bouldin', 'gap'] as const;
export type Method = (typeof METHODS)[number];
export type Confidence = 'clear' | 'weak' | 'none';

export interface ChooseKOptions extends FitOptions {
  /** The smallest K to choose. Default 1; with 2, data that has no clusters is divided into segments. */
  kMin?: number;
  /** The largest K to choose. By default the sweep widens for as long as the evidence points further. */
  kMax?: number;
  /** Default `'auto'`, which combines valleys of density between clusters with the bends of the curve. */
  method?: Method;
  /** Whether each point of the curve brings its centroids. Default false. */
  centroids?: boolean;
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
  /** That of the least stable cluster, strays aside. It is measured only where segments are sought. */
  stability: number | null;
  /** Only with the option `centroids`. */
  centroids?: number[][];
}

interface Worded<Code, Params> {
  code: Code;
  params: Params;
  /** In English. It names no option. */
  message: string;
}

export type Verdict =
  | Worded<'distinct', { k: number; clusters: number; isClear: boolean }>
  | Worded<'overlapping', { k: number; clusters: number; isKnee: boolean; isClear: boolean }>
  | Worded<
      'segments',
      { segments: number; stability: number; isReliable: boolean; hasGaps: boolean; distinct?: number }
    >
  | Worded<'no-clusters', { kMax?: number }>
  | Worded<'method', { k: number; method: Exclude<Method, 'auto'>; first: number; last: number }>;

export type Notice =
  | Worded<'stray-rows', { clusters: number[]; rows: number }>
  | Worded<'missed-clusters', { centroids: number[][] }>
  | Worded<'no-gaps', Record<string, never>>
  | Worded<'runners-up', { ks: number[] }>
  | Worded<'largest-k', { k: number }>;

/** A verdict or a notice before it is worded. */
export type Finding<Kind> = Kind extends unknown ? Omit<Kind, 'message'> : never;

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
  verdict: Verdict;
  notices: Notice[];
  /** The messages of the verdict and the notices. */
  summary: string;
  /** The figure of the curve that the verdict rests on, and the mark that it was held against. */
  basis: { figure: Exclude<keyof CurvePoint, 'k' | 'centroids'>; threshold: number | null };
  /** That of `clustering`, if the verdict rests on it. */
  stability: Stability | null;
  /** From K = 1 up. */
  curve: CurvePoint[];
  /** The rows behind the curve. If they are a sample of the data, its figures are estimates. */
  sweptRows: number;
  /** What `kmeans` gives for `k` and the same options. */
  clustering: KMeansResult;
}
