// The options of `kmeans`, their defaults and their checks.
import * as z from 'zod/mini';
import { type DenseData, isNumericArray } from './data/matrix';
import { type Metric, METRICS } from './data/metric';
import type { KMeansModel } from './model/model';
import type { MonitorOptions, Progress } from './monitor';
import { oneOf, wholeNumber } from './parse-options';
import { completeSignal, isSignal } from './signal';
import type { TensorBackend } from './tensor/backend';

const SEEDINGS = ['kmeans++', 'kmeans||', 'random'] as const;
const EFFORTS = ['fast', 'balanced', 'best'] as const;
const ALGORITHMS = ['lloyd', 'mini-batch', 'bisecting'] as const;

export type Init = (typeof SEEDINGS)[number] | DenseData | KMeansModel;
export type Effort = (typeof EFFORTS)[number];
export type Algorithm = (typeof ALGORITHMS)[number];

export interface KMeansOptions extends MonitorOptions {
  /** The number of clusters. */
  k: number;
  /** Runs repeat unless it is changed. Default 0. */
  seed?: number;
  /**
   * How the first centroids are chosen, or the centroids themselves, as data or as a model. Those given keep their
   * numbers, and if there are fewer than k, the rest are seeded. Default `'kmeans++'`.
   */
  init?: Init;
  /**
   * How long to search for a better optimum after Lloyd. Default `'balanced'`, but `'fast'` (no search) with
   * centroids as `init` and for the other algorithms.
   */
  effort?: Effort;
  /** The most iterations in one Lloyd run. Default 300. */
  maxIterations?: number;
  /**
   * Stop when an iteration lowers J by less than this fraction; 0 runs until no label changes.
   * Default 1e-4, at which a large fit stops sooner.
   */
  tolerance?: number;
  /** One weight per row. Default all 1. */
  weights?: ArrayLike<number>;
  /** Default `'euclidean'`, or the metric of a model given as `init`. */
  metric?: Metric;
  /** Default `'lloyd'`. */
  algorithm?: Algorithm;
  /** The fewest rows in a cluster. */
  minSize?: number;
  /** The most rows in a cluster. */
  maxSize?: number;
  /** Where to compute. */
  backend: TensorBackend;
}

export const DEFAULT_TOLERANCE = 1e-4;
const FRACTION = 'a number, 0 or more';

/** The schema of each option, for other packages to build theirs from. */
export const optionShape = {
  k: wholeNumber(1),
  seed: z._default(z.int('a whole number'), 0),
  init: z._default(
    z.custom<(typeof SEEDINGS)[number] | readonly ArrayLike<number>[]>(
      (init) => Array.isArray(init) || SEEDINGS.includes(init as never),
      `${SEEDINGS.map((name) => `'${name}'`).join(', ')}, the centroids or a model`,
    ),
    'kmeans++',
  ),
  effort: z.optional(oneOf(EFFORTS)),
  maxIterations: z._default(wholeNumber(1), 300),
  tolerance: z._default(z.number(FRACTION).check(z.gte(0, FRACTION)), DEFAULT_TOLERANCE),
  weights: z.optional(
    z.custom<ArrayLike<number>>(
      (weights) => Array.isArray(weights) || isNumericArray(weights),
      'an array of numbers',
    ),
  ),
  metric: z._default(oneOf(METRICS), 'euclidean'),
  algorithm: z._default(oneOf(ALGORITHMS), 'lloyd'),
  minSize: z.optional(wholeNumber(1)),
  maxSize: z.optional(wholeNumber(1)),
  backend: z.custom<TensorBackend>(
    (backend) => typeof (backend as TensorBackend | null)?.upload === 'function',
    'a backend, such as jsBackend() or wasmBackend()',
  ),
  signal: z.optional(z.custom<AbortSignal>(isSignal, 'an AbortSignal').check(z.overwrite(completeSignal))),
  onProgress: z.optional(
    z.custom<(progress: Progress) => void>((report) => typeof report === 'function', 'a function'),
  ),
};

export const kmeansOptionsSchema = z.strictObject(optionShape);

/** The options once checked, with their defaults filled in. */
export type Settings = z.output<typeof kmeansOptionsSchema>;

/** Centroids given as `init` keep their numbers. */
export function keepsNumbers({ init }: Pick<Settings, 'init'>): boolean {
  return typeof init !== 'string';
}

export function effortOf({ effort, init, algorithm }: Settings): Effort {
  return effort ?? (typeof init === 'string' && algorithm === 'lloyd' ? 'balanced' : 'fast');
}
