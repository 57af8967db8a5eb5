// What a fit returns.
import { toRows } from './data/matrix';
import { inertiaScale } from './data/metric';
import { squaredDistance, UNDERFLOW_DISTANCE } from './exact/distance';
import { distortionOf, type Job } from './job';
import type { Clustering } from './lloyd/clustering';
import type { Descent } from './lloyd/converge';
import { createModel, type KMeansModel } from './model/model';
import { modelWeights } from './model/weights';
import { type Labelling, labellingOf, numberBySize } from './numbering';

/** Plain data: it survives `structuredClone`. */
export interface KMeansResult {
  /** Fewer than asked for only if the data has fewer distinct points. Centroids given as `init` then stay, with no rows. */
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
  /** From bisecting only: the splits, as a list of nodes whose first is the root. */
  tree?: TreeNode[];
}

/** A cluster at some stage of bisecting. It has either `children` or `cluster`. */
export interface TreeNode {
  /** Where it stood when it was split; for a leaf, the result's centroid. */
  centroid: number[];
  /** The number of rows whose final label is one of the leaves below. */
  size: number;
  /** The places of its two halves in the list. Earlier splits have lower ones. */
  children?: [number, number];
  /** A leaf's label. */
  cluster?: number;
}

/** `cost` is the labelling's total of weight × squared distance, and `weights` are the model's. */
export function createResult(
  labelling: Labelling & { weights: number[] },
  cost: number,
  descent: Descent,
  { dataset, settings }: Job,
): KMeansResult {
  const { centroids, labels, sizes, weights } = labelling;
  const k = sizes.length;
  const points = dataset.weights ? 'distinct points with any weight' : 'distinct points';
  // A cosine cluster whose rows cancel out has no weight in the model, yet is in use.
  const inUse = sizes.filter(
    (size, cluster) => (dataset.metric === 'cosine' ? size : weights[cluster]) > 0,
  ).length;
  const outcome = inUse < k ? 'the other clusters are empty' : 'that is the number of clusters';
  const model = createModel({ metric: dataset.metric, centroids, cols: dataset.cols, weights });
  return {
    k,
    labels,
    // Narrowed centroids are large, and `widenResult` replaces them.
    centroids: dataset.used ? model.centroids : toRows(centroids, dataset.cols),
    sizes,
    inertia: cost * inertiaScale(dataset.metric),
    distortion: distortionOf(dataset, cost),
    iterations: descent.costs.length,
    converged: descent.converged,
    history: descent.costs.map((step) => distortionOf(dataset, step)),
    warnings:
      inUse < settings.k
        ? [`k is ${settings.k}, but the number of ${points} is ${inUse}, so ${outcome}.`]
        : [],
    model,
  };
}

/** Tracked costs carry rounding. This ends them on the measured cost, and keeps that from showing as a rise. */
function endOn(cost: number, costs: number[]): number[] {
  const settled = [...costs.slice(0, -1), cost];
  for (let index = settled.length - 2; index >= 0; index--)
    settled[index] = Math.max(settled[index], settled[index + 1]);
  return settled;
}

/** For each cluster of a labelling, the number that it has in the clustering that the labelling came from. */
export function originsOf(
  { centroids, sizes }: Pick<Labelling, 'centroids' | 'sizes'>,
  clustering: Clustering,
): number[] {
  const { cols } = clustering.dataset;
  const bySize = new Map<number, number[]>(sizes.map((size) => [size, []]));
  sizes.forEach((_, origin) => bySize.get(clustering.size(origin))?.push(origin));
  return sizes.map((size, cluster) => {
    const same = (origin: number): boolean =>
      squaredDistance(centroids, cluster * cols, clustering.centroids, origin * cols, cols) === 0;
    const origins = bySize.get(size) ?? [];
    return origins.length === 1 ? origins[0] : origins.splice(origins.findIndex(same), 1)[0];
  });
}

function weightsOf(labelling: Labelling, clustering: Clustering): number[] {
  const { layout, assignment, dataset } = clustering;
  if (!dataset.weights && dataset.metric !== 'cosine') return labelling.sizes.slice();
  const weights = modelWeights(layout, assignment.sums, dataset.metric);
  return originsOf(labelling, clustering).map((origin) => weights[origin]);
}

/** The result of a clustering that Lloyd has just run on. Centroids given as `init` keep their order. */
export async function finish(clustering: Clustering, descent: Descent, job: Job): Promise<KMeansResult> {
  const labelling = await (typeof job.settings.init === 'string' ? numberBySize : labellingOf)(clustering);
  const { total } = await clustering.audit();
  const weights = weightsOf(labelling, clustering);
  const { dataset } = clustering;
  const mayHaveVanished = total === 0 && dataset.tensor.extent.smallest < UNDERFLOW_DISTANCE / Number.EPSILON;
  if (mayHaveVanished && labelling.sizes.filter(Boolean).length < job.settings.k)
    await (await import('./data/vanishing')).checkCopies(dataset, labelling.labels);
  return createResult(
    Object.assign(labelling, { weights }),
    total,
    { costs: endOn(total, descent.costs), converged: descent.converged },
    job,
  );
}
