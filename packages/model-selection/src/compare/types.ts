// What `compare` takes and gives.
import type { Algorithm, Effort, KMeansOptions, TensorBackend } from '@kmeans-kit/core';

/** A backend that is loaded when its turn comes, so that a failure to load is reported beside the others. */
export interface BackendLoader {
  name: string;
  load(): TensorBackend | Promise<TensorBackend>;
  /** Called, untimed, before each of its turns: for backends that share a global setting. */
  activate?(): unknown;
}

/** Other K-means libraries. Each runs with its own defaults. */
export type PeerName = 'ml-kmeans' | 'skmeans';

export type Contender = TensorBackend | BackendLoader | PeerName;

/** One backend with one effort and algorithm, or another library. What is absent was left at its default. */
export interface Setup {
  backend: string;
  effort?: Effort;
  algorithm?: Algorithm;
}

/** Loading an implementation and fitting once. */
export interface FirstCall {
  seconds: number;
  /** The most memory that its process held. Null unless it had a process of its own. */
  peakBytes: number | null;
}

export interface CompareOptions extends Omit<KMeansOptions, 'backend' | 'onProgress'> {
  /** The first that runs is the reference for agreement. */
  backends: readonly Contender[];
  /** Each backend runs with each of these efforts and algorithms. */
  efforts?: readonly Effort[];
  algorithms?: readonly Algorithm[];
  /** Whether ml-kmeans and skmeans join, where they are installed. Default false. */
  peers?: boolean;
  /** Timed runs of each, 3 or more. By default 15, or as few as 3 for one that has used two seconds. */
  repeats?: number;
  /** How a peer is found. By default it is imported by name. */
  importPeer?: (name: PeerName) => Promise<unknown>;
  /** Makes a first call in a new process, which `compare` cannot start itself. Undefined keeps the one made here. */
  isolate?: (setup: Setup) => Promise<FirstCall | undefined>;
  /** Called before each turn. Round 0 is the first call and the warm-up. */
  onProgress?: (progress: { name: string; round: number }) => void;
}

/** Seconds for one call. */
export interface Timing {
  median: number;
  /** The spread: a 95% confidence interval of the median or, with seven runs or fewer, their whole range. */
  low: number;
  high: number;
  runs: number;
}

export interface ComparisonEntry extends Setup {
  /** The backend, with whatever else tells this entry from the others. */
  name: string;
  /** What the backend ran on, if it says. */
  runtime?: string;
  fit: Timing;
  /** Labelling all the rows with the fitted model. */
  predict: Timing;
  firstCall: FirstCall;
  inertia: number;
  /** The adjusted Rand index of its labels and the first entry's: 1 for the same clusters. */
  agreement: number;
}

/** Plain data: it survives `structuredClone`. Entries are referred to by `name`. */
export interface Comparison {
  k: number;
  rows: number;
  entries: ComparisonEntry[];
  /** Those that could not load or that failed. */
  unavailable: (Setup & { name: string; reason: string })[];
  /** The fastest first, then any that it did not clearly beat. More than one is too close to call. */
  fastest: { fit: string[]; predict: string[] };
  lowestInertia: string[];
  /** Backends whose labels differ from an earlier backend's with the same options. One of the two is faulty. */
  disagreeing: string[];
  /** The outcome in a few sentences. */
  summary: string;
  /** The first entry's clusters. */
  reference: { labels: Int32Array; centroids: number[][] };
}
