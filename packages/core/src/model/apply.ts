// Uses a model on new rows.
import * as z from 'zod/mini';
import { type Data, type Dataset, type DatasetOptions, withDataset } from '../data/dataset';
import { inertiaScale } from '../data/metric';
import { KMeansError } from '../errors';
import { totalExactly } from '../exact/cost';
import { squaredDistance } from '../exact/distance';
import { type KMeansOptions, optionShape } from '../options';
import { parseOptions } from '../parse-options';
import { type KMeansModel, openModel } from './model';

export type PredictOptions = Pick<KMeansOptions, 'backend'>;
export type ScoreOptions = Pick<KMeansOptions, 'backend' | 'weights'>;

const predictSchema = z.strictObject({ backend: optionShape.backend });
const scoreSchema = z.strictObject({ backend: optionShape.backend, weights: optionShape.weights });

/** More than this, as `number[][]`, would not fit in a default JavaScript heap. */
const MOST_DISTANCES = 100_000_000;

function withModel<T>(
  model: KMeansModel,
  data: Data,
  options: Omit<DatasetOptions, 'metric'>,
  use: (dataset: Dataset, centroids: Float64Array) => Promise<T>,
): Promise<T> {
  const { metric, centroids, cols } = openModel(model);
  return withDataset(data, { ...options, metric, anyScale: true }, (dataset) => {
    if (dataset.cols === cols) return use(dataset, centroids);
    throw new KMeansError('invalid-data', `The data has ${dataset.cols} columns, but the model has ${cols}.`);
  });
}

/** Each row's nearest centroid; of equally near ones, the first. */
export async function predict(model: KMeansModel, data: Data, options?: PredictOptions): Promise<Int32Array> {
  return withModel(model, data, parseOptions(predictSchema, options), ({ tensor }, centroids) =>
    tensor.classify(centroids),
  );
}

/** The inertia of the rows under the model: lower is better. */
export async function score(model: KMeansModel, data: Data, options?: ScoreOptions): Promise<number> {
  return withModel(
    model,
    data,
    parseOptions(scoreSchema, options),
    async ({ tensor, grid, rows, metric }, centroids) => {
      const run = tensor.startRun(grid);
      try {
        await run.assign(centroids, 1);
        const { total } = await totalExactly(rows, 0, (ceiling) => run.audit(ceiling, false));
        return total * inertiaScale(metric);
      } finally {
        await run.dispose();
      }
    },
  );
}

/** The distance from each row to each centroid: Euclidean, or 1 − cos for a cosine model. */
export async function transform(
  model: KMeansModel,
  data: Data,
  options?: PredictOptions,
): Promise<number[][]> {
  return withModel(
    model,
    data,
    parseOptions(predictSchema, options),
    async ({ tensor, rows, cols, metric }, centroids) => {
      const k = centroids.length / cols;
      if (rows * k > MOST_DISTANCES) {
        const message = `transform would give ${rows} × ${k} distances, and its limit is ${MOST_DISTANCES}. Pass the rows in batches.`;
        throw new KMeansError('too-large', message);
      }
      const distances: number[][] = [];
      const step = Math.ceil(2 ** 16 / cols);
      for (let start = 0; start < rows; start += step) {
        const values = await tensor.gather(
          new Int32Array(Math.min(step, rows - start)).map((_, index) => start + index),
        );
        for (let at = 0; at < values.length; at += cols) {
          const row = new Array<number>(k);
          for (let cluster = 0; cluster < k; cluster++) {
            const square = squaredDistance(values, at, centroids, cluster * cols, cols);
            row[cluster] = metric === 'cosine' ? square * inertiaScale(metric) : Math.sqrt(square);
          }
          distances.push(row);
        }
      }
      return distances;
    },
  );
}
