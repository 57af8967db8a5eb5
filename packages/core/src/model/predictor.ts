// Serves one point at a time, from a model that is checked and prepared once.
import { badCell, type DenseData, isRow, toMatrix } from '../data/matrix';
import { distancesFrom, noDirection, normalize } from '../data/metric';
import { LARGEST_VALUE, outOfRange } from '../data/range';
import { KMeansError } from '../errors';
import { checkCount, checkWidth, type KMeansModel, openModel } from './model';
import { plainScanner, type Scanner, scanNearest } from './scanner';

/** For each row in turn, its nearest centroids, nearest first; of equally near ones, the first. */
export interface NearestCentroids {
  labels: Int32Array;
  /** As `transform` gives them. */
  distances: Float64Array;
}

/** One row: an array of numbers, or a tensor whose shape is [cols] or [1, cols]. */
export type Point = ArrayLike<number> | DenseData;

export interface Predictor {
  readonly k: number;
  readonly cols: number;
  /** The label that `predict` gives the point. */
  predict(point: Point): number;
  /** What `nearest` gives for the point. `count` is from 1 to k, and 1 by default. */
  nearest(point: Point, count?: number): NearestCentroids;
}

export interface PredictorOptions {
  /** Makes a quicker scanner than core's plain one, as `wasmScanner` does, or gives none. */
  scanner?: (centroids: Float64Array, cols: number) => Scanner | undefined;
}

function valuesOf(point: Point): ArrayLike<unknown> {
  if (isRow(point) && !isRow(point[0])) return point;
  const { data, rows, cols } = toMatrix(point as DenseData);
  if (rows === 1 || (cols === 1 && !Array.isArray(point))) return data;
  throw new KMeansError(
    'invalid-data',
    `A predictor takes one point, not ${rows} rows. Give those to predict.`,
  );
}

/**
 * Checks and copies a model once, and then answers for one point at a time, synchronously.
 *
 * @example
 * ```ts
 * const predictor = createPredictor(model, { scanner: wasmScanner });
 * predictor.predict([5.1, 3.5]); // 2
 * const { labels, distances } = predictor.nearest([5.1, 3.5], 8);
 * ```
 */
export function createPredictor(model: KMeansModel, options?: PredictorOptions): Predictor {
  const { centroids, cols, metric } = openModel(model);
  const k = centroids.length / cols;
  const scanner = options?.scanner?.(centroids, cols) ?? plainScanner(centroids, cols);
  const [label, square] = [new Int32Array(1), new Float64Array(1)];
  const largest = metric === 'cosine' ? Infinity : LARGEST_VALUE;

  function load(point: Point): void {
    const values = valuesOf(point);
    const target = scanner.point;
    checkWidth(values.length, cols);
    for (let column = 0; column < cols; column++) {
      const value = values[column];
      if (typeof value !== 'number' || !Number.isFinite(value)) throw badCell(value, 0, column);
      if (Math.abs(value) > largest) throw outOfRange(value, 0, column, 'data');
      target[column] = value;
    }
    if (metric === 'cosine' && !normalize(target, 0, cols, target)) throw noDirection(0);
    // As `unitRows` does.
    if (metric === 'cosine' && values instanceof Float32Array)
      for (let column = 0; column < cols; column++) target[column] = Math.fround(target[column]);
  }

  return {
    k,
    cols,
    predict(point) {
      load(point);
      scanNearest(scanner, label, square);
      return label[0];
    },
    nearest(point, count = 1) {
      checkCount(count, k);
      load(point);
      const [labels, squares] = [new Int32Array(count), new Float64Array(count)];
      scanNearest(scanner, labels, squares);
      return { labels, distances: distancesFrom(squares, metric) };
    },
  };
}
