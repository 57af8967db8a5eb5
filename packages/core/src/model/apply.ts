// Uses a model on new rows.
import * as z from 'zod/mini';
import { type Data, type Dataset, type DatasetOptions, measuredMatrix, withDataset } from '../data/dataset';
import { inertiaScale } from '../data/metric';
import { isPartitioned } from '../data/partitions';
import { KMeansError } from '../errors';
import { totalExactly } from '../exact/cost';
import { squaredDistance } from '../exact/distance';
import { type KMeansOptions, optionShape } from '../options';
import { parseOptions } from '../parse-options';
import { isSparse } from '../sparse/sparse-matrix';
import { classifyInSlices } from './classify-in-slices';
import { type KMeansModel, type OpenModel, openModel } from './model';

export type PredictOptions = Pick<KMeansOptions, 'backend'>;
export type ScoreOptions = Pick<KMeansOptions, 'backend' | 'weights'>;

const predictSchema = z.strictObject({ backend: optionShape.backend });
const scoreSchema = z.strictObject({ backend: optionShape.backend, weights: optionShape.weights });

/** More than this, as `number[][]`, would not fit in a default JavaScript heap. */
const MOST_DISTANCES = 100_000_000;

function checkWidth(cols: number, model: OpenModel): void {
  if (cols === model.cols) return;
  const fault = `The data has ${cols} column${cols === 1 ? '' : 's'}, but the model has ${model.cols}.`;
  const hint = cols === 1 ? ' A flat array is one column, so pass a single point as [point].' : '';
  throw new KMeansError('invalid-data', fault + hint);
}

function withModel<T>(
  model: OpenModel,
  data: Data,
  options: Omit<DatasetOptions, 'metric'>,
  use: (dataset: Dataset, centroids: Float64Array) => Promise<T>,
): Promise<T> {
  return withDataset(data, { ...options, metric: model.metric, anyScale: true }, (dataset) => {
    checkWidth(dataset.cols, model);
    return use(dataset, model.centroids);
  });
}

/** Each row's nearest centroid; of equally near ones, the first. */
export async function predict(model: KMeansModel, data: Data, options: PredictOptions): Promise<Int32Array> {
  const { backend } = parseOptions(predictSchema, options);
  const opened = openModel(model);
  if (!backend.sliceValues || isSparse(data) || isPartitioned(data)) {
    return withModel(opened, data, { backend }, ({ tensor }, centroids) => tensor.classify(centroids));
  }
  const matrix = measuredMatrix(data, opened.metric);
  checkWidth(matrix.cols, opened);
  return classifyInSlices(matrix, opened.centroids, backend, backend.sliceValues);
}

/** The inertia of the rows under the model: lower is better. */
export async function score(model: KMeansModel, data: Data, options: ScoreOptions): Promise<number> {
  return withModel(
    openModel(model),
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
  options: PredictOptions,
): Promise<number[][]> {
  return withModel(
    openModel(model),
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
