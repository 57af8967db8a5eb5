// What a fit returns.
import { toRows } from './data/matrix';
import { inertiaScale } from './data/metric';
import { distortionOf, type Job } from './job';
import type { Clustering } from './lloyd/clustering';
import type { Descent } from './lloyd/converge';
import { createModel, type KMeansModel } from './model/model';
import { type Labelling, labellingOf, numberBySize } from './numbering';

/** Plain data: it survives `structuredClone`. */
export interface KMeansResult {
  /** Fewer than asked for only if the data has fewer distinct points. */
  k: number;
  /** Each row's cluster, from 0. It equals `predict(model, data)`, unless sizes were limited. */
  labels: Int32Array;
  centroids: number[][];
  /** Each cluster's number of rows. */
  sizes: number[];
  /** The weighted sum of squared distances to these centroids; of 1 − cos for the cosine metric. */
  inertia: number;
  /** J: the inertia over the total weight. */
  distortion: number;
  /** The iterations of the final run. */
  iterations: number;
  converged: boolean;
  /** J after each iteration of the final run. */
  history: number[];
  warnings: string[];
  model: KMeansModel;
}

/** `cost` is the labelling's total of weight × squared distance. */
export function createResult(
  labelling: Labelling,
  cost: number,
  descent: Descent,
  { dataset, settings }: Job,
): KMeansResult {
  const { centroids, labels, sizes } = labelling;
  const k = sizes.length;
  const points = dataset.weights ? 'distinct points with any weight' : 'distinct points';
  return {
    k,
    labels,
    centroids: toRows(centroids, dataset.cols),
    sizes,
    inertia: cost * inertiaScale(dataset.metric),
    distortion: distortionOf(dataset, cost),
    iterations: descent.costs.length,
    converged: descent.converged,
    history: descent.costs.map((step) => distortionOf(dataset, step)),
    warnings:
      k < settings.k
        ? [`k is ${settings.k}, but the number of ${points} is ${k}, so that is the number of clusters.`]
        : [],
    model: createModel(centroids, dataset.cols, dataset.metric),
  };
}

/** Tracked costs carry rounding. This ends them on the measured cost, and keeps that from showing as a rise. */
function endOn(cost: number, costs: number[]): number[] {
  const settled = [...costs.slice(0, -1), cost];
  for (let index = settled.length - 2; index >= 0; index--)
    settled[index] = Math.max(settled[index], settled[index + 1]);
  return settled;
}

/** The result of a clustering that Lloyd has just run on. Centroids given as `init` keep their order. */
export async function finish(clustering: Clustering, descent: Descent, job: Job): Promise<KMeansResult> {
  const labelling = await (typeof job.settings.init === 'string' ? numberBySize : labellingOf)(clustering);
  const { total } = await clustering.audit();
  return createResult(
    labelling,
    total,
    { costs: endOn(total, descent.costs), converged: descent.converged },
    job,
  );
}
