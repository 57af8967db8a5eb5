// Other JavaScript K-means libraries, behind one shape. Neither is a dependency.
import type { PeerName } from './types';

export interface PeerFit {
  labels: number[];
  centroids: number[][];
  predict(): unknown;
}

export type Peer = (rows: number[][], k: number, seed: number) => PeerFit;

interface MlKmeans {
  kmeans(
    rows: number[][],
    k: number,
    options: { seed: number },
  ): { clusters: number[]; centroids: number[][]; nearest(rows: number[][]): number[] };
}

interface Skmeans {
  default(
    rows: number[][],
    k: number,
  ): { idxs: number[]; centroids: number[][]; test(row: number[]): unknown };
}

/** Each takes the library's module. */
export const PEERS: Record<PeerName, (module: unknown) => Peer> = {
  'ml-kmeans': (module) => (rows, k, seed) => {
    const fit = (module as MlKmeans).kmeans(rows, k, { seed });
    return { labels: fit.clusters, centroids: fit.centroids, predict: () => fit.nearest(rows) };
  },
  skmeans: (module) => (rows, k) => {
    const fit = (module as Skmeans).default(rows, k);
    return { labels: fit.idxs, centroids: fit.centroids, predict: () => rows.map((row) => fit.test(row)) };
  },
};

export const PEER_NAMES = Object.keys(PEERS) as PeerName[];

/** Bundlers are told to leave it alone, or every program would need both libraries to build. */
export function importByName(name: PeerName): Promise<unknown> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}
