// Bisecting K-means (Steinbach, Karypis and Kumar, 2000): splits the cluster of largest error until there are k.
import FlatQueue from 'flatqueue';
import type { Dataset } from '../data/dataset';
import { concatenate, flattenRows, toRows } from '../data/matrix';
import { pickWeights, withSubset } from '../data/subset';
import { clearlyLess } from '../exact/cost';
import { distortionOf, type Job } from '../job';
import type { Clustering } from '../lloyd/clustering';
import { converge, type Descent } from '../lloyd/converge';
import { fitLloyd } from '../lloyd/fit-lloyd';
import { blend } from '../model/weights';
import { effortOf } from '../options';
import { withCoreset } from '../refine/coreset';
import { canSample } from '../refine/side-job';
import { withClustering } from '../refine/with-clustering';
import { finish, type KMeansResult, originsOf, type TreeNode } from '../result';
import { seed } from '../seeding/seed';
import { passIsDear } from '../shortlists/pays';
import { stepOverShortlists } from '../shortlists/search';

/** Each split is the best of this many. */
const TRIALS = { fast: 1, balanced: 3, best: 10 };

const LEAST_SAMPLE_ROWS = 4096;
const SAMPLE_ROWS_PER_CLUSTER = 16;
/** Where a pass is dear, the rounds over shortlists that follow make up for a smaller sample. */
const FEW_ROWS_PER_CLUSTER = 6;
/** Splits of a sample stop at this multiple of the tolerance: finer gains are within its noise. */
const SAMPLE_TOLERANCE = 50;

interface Node {
  centroid: Float64Array;
  error: number;
  /** Dropped once the node is split. */
  rows: Int32Array;
  children?: [number, number];
}

interface Tree {
  nodes: Node[];
  /** One step for each split. */
  descent: Descent;
}

interface Split {
  /** Of all the rows. */
  centroid: Float64Array;
  halves: Node[];
  cost: number;
  converged: boolean;
}

async function readSplit(clustering: Clustering, rows: Int32Array, converged: boolean): Promise<Split> {
  const { layout, dataset, centroids } = clustering;
  const { cols, metric } = dataset;
  const sums = clustering.assignment.sums.slice();
  const { errors, total } = await clustering.audit();
  const labels = await clustering.run.labels();
  const means = centroids.slice();
  const halves = [0, 1].map((half) => {
    blend(layout, sums, half, metric, means);
    const own = new Int32Array(layout.size(sums, half));
    for (let index = 0, count = 0; count < own.length; index++)
      if (labels[index] === half) own[count++] = rows[index];
    return { centroid: means.subarray(half * cols, (half + 1) * cols), error: errors[half], rows: own };
  });
  const centroid = centroids.slice(0, cols);
  for (let at = 0; at < layout.stride; at++) sums[at] += sums[layout.stride + at];
  blend(layout, sums, 0, metric, centroid);
  return { centroid, halves, cost: total, converged };
}

/** `job` holds just the given rows. There is no split if they are all one point. */
async function split(job: Job, rows: Int32Array): Promise<Split | undefined> {
  let best: Split | undefined;
  for (let trial = 0; trial < TRIALS[effortOf(job.settings)]; trial++) {
    const found = await withClustering(job.dataset, await seed(job), async (clustering) => {
      const { converged } = await converge(clustering, job);
      return clustering.k < 2 ? undefined : readSplit(clustering, rows, converged);
    });
    if (found && (!best || clearlyLess(found.cost, best.cost))) best = found;
  }
  return best;
}

async function growTree(job: Job): Promise<Tree> {
  const { dataset, settings } = job;
  const allRows = new Int32Array(dataset.rows).map((_, row) => row);
  const nodes: Node[] = [{ centroid: new Float64Array(0), error: 0, rows: allRows }];
  const descent: Descent = { costs: [], converged: true };
  const worstFirst = new FlatQueue<number>();
  let cost = 0;
  const splitJob = (part: Dataset): Job => ({
    ...job,
    dataset: part,
    settings: { ...settings, k: 2 },
    monitor: (progress) =>
      job.monitor({
        phase: 'bisecting',
        iteration: descent.costs.length,
        cost: part === dataset ? progress.cost : distortionOf(dataset, cost),
      }),
  });
  for (
    let next: number | undefined = 0;
    next !== undefined && descent.costs.length + 1 < settings.k;
    next = worstFirst.pop()
  ) {
    const node = nodes[next];
    const { rows } = node;
    const found = await (next === 0
      ? split(splitJob(dataset), rows)
      : withSubset(dataset, rows, pickWeights(dataset, rows), (part) => split(splitJob(part), rows)));
    if (!found) continue;
    Object.assign(node, {
      centroid: found.centroid,
      rows: new Int32Array(0),
      children: [nodes.length, nodes.length + 1],
    });
    for (const half of found.halves) {
      // An error of 0 may only be too small to show beside the other half's.
      if (half.rows.length > 1) worstFirst.push(nodes.length, -half.error);
      nodes.push(half);
    }
    cost = Math.max(0, cost - node.error) + found.cost;
    descent.costs.push(cost);
    descent.converged &&= found.converged;
  }
  return { nodes, descent };
}

/** `labels` has the final label of each leaf, in the nodes' order. */
function describeTree(nodes: Node[], labels: number[], { centroids, sizes }: KMeansResult): TreeNode[] {
  const tree = new Array<TreeNode>(nodes.length);
  for (let index = nodes.length - 1, leaf = labels.length; index >= 0; index--) {
    const { centroid, children } = nodes[index];
    if (children) {
      const size = tree[children[0]].size + tree[children[1]].size;
      tree[index] = { centroid: toRows(centroid, centroid.length)[0], size, children };
    } else {
      const cluster = labels[--leaf];
      tree[index] = { centroid: centroids[cluster].slice(), size: sizes[cluster], cluster };
    }
  }
  return tree;
}

/** With `effort: 'fast'` and many rows for each cluster, the tree grows on a weighted sample. */
async function growOnSample(job: Job): Promise<Tree | undefined> {
  const { dataset, settings } = job;
  const perCluster = passIsDear(job) ? FEW_ROWS_PER_CLUSTER : SAMPLE_ROWS_PER_CLUSTER;
  const size = Math.max(LEAST_SAMPLE_ROWS, perCluster * settings.k);
  if (effortOf(settings) !== 'fast' || 4 * size > dataset.rows || !canSample(dataset, size)) return undefined;
  const tolerance = SAMPLE_TOLERANCE * settings.tolerance;
  const { nodes, descent } = await withCoreset(
    { ...job, settings: { ...settings, tolerance } },
    size,
    async (side) => {
      const tree = await growTree(side);
      tree.descent.costs = tree.descent.costs.map(
        (cost) => (cost * dataset.totalWeight) / side.dataset.totalWeight,
      );
      return tree;
    },
  );
  // The sample may have fewer distinct points than the data.
  return descent.costs.length + 1 < settings.k ? undefined : { nodes, descent };
}

export async function fitBisecting(job: Job): Promise<KMeansResult> {
  const sampled = await growOnSample(job);
  const { nodes, descent } = sampled ?? (await growTree(job));
  if (nodes.length === 1) {
    const result = await fitLloyd(job);
    return { ...result, tree: describeTree(nodes, [0], result) };
  }
  const leaves = concatenate(nodes.flatMap(({ centroid, children }) => (children ? [] : [centroid])));
  const brief = !sampled || passIsDear(job);
  const centroids = sampled && brief ? await stepOverShortlists(job, leaves) : leaves;
  // A row near the border between two branches may be nearer to a leaf of the other.
  return withClustering(
    job.dataset,
    centroids,
    async (clustering) => {
      if (!brief) await clustering.step();
      const result = await finish(clustering, descent, job);
      const labels = new Array<number>(result.k);
      originsOf({ centroids: flattenRows(result.centroids).data, sizes: result.sizes }, clustering).forEach(
        (leaf, cluster) => (labels[leaf] = cluster),
      );
      return { ...result, tree: describeTree(nodes, labels, result) };
    },
    { brief },
  );
}
