// Chooses the first centroids, as the option `init` says.
import type { Dataset } from '../data/dataset';
import { flattenRows } from '../data/matrix';
import { unitRows } from '../data/metric';
import { checkRange } from '../data/range';
import { extentOf } from '../exact/extent';
import { inInit } from '../init-rows';
import type { Job } from '../job';
import { badOption } from '../parse-options';
import { seedPlusPlus } from './plus-plus';
import { drawRows } from './random-rows';

function givenCentroids(init: readonly unknown[], k: number, { cols, metric }: Dataset): Float64Array {
  if (init.length === 0 || init.length > k)
    throw badOption('init', `has ${init.length} centroids, but k is ${k}`);
  try {
    const matrix = flattenRows(init, 'centroids');
    if (matrix.cols !== cols) throw badOption('init', `has ${matrix.cols} columns, but the data has ${cols}`);
    checkRange(matrix, extentOf(matrix.data).largest, 'centroids');
    return metric === 'cosine' ? (unitRows(matrix, 'centroids').data as Float64Array) : matrix.data;
  } catch (error) {
    throw inInit(error);
  }
}

export async function seed(job: Job): Promise<Float64Array> {
  const {
    dataset,
    settings: { init, k },
  } = job;
  if (typeof init !== 'string') return seedPlusPlus(job, k, givenCentroids(init, k, dataset));
  if (init === 'random') return dataset.tensor.gather(drawRows(dataset, k, job.random));
  return init === 'kmeans||' ? (await import('./scalable')).seedScalably(job) : seedPlusPlus(job, k);
}
