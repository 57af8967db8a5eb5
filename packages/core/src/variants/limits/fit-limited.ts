// K-means with limits on the clusters' sizes: Lloyd's loop around an optimal assignment, starting from the free fit.
import type { Dataset } from '../../data/dataset';
import { type DenseMatrix, flattenRows, pickRows } from '../../data/matrix';
import { checkRange } from '../../data/range';
import { pickDenseRows, pickMatrix } from '../../data/subset';
import { SumLayout } from '../../exact/cluster-sums';
import { clearlyLess } from '../../exact/cost';
import { extentOf } from '../../exact/extent';
import { distortionOf, type Job } from '../../job';
import { RunningSums } from '../../kernels/running-sums';
import { converge, type Descending, type Descent } from '../../lloyd/converge';
import { fitLloyd } from '../../lloyd/fit-lloyd';
import { blend, modelWeights } from '../../model/weights';
import type { Monitor } from '../../monitor';
import { orderBySize, renumber } from '../../numbering';
import { type Effort, effortOf } from '../../options';
import { createResult, type KMeansResult } from '../../result';
import { drawRows } from '../../seeding/random-rows';
import type { Assignment } from '../../tensor/backend';
import { checkLimits } from './check-limits';
import { Placement } from './placement';
import { type Limits, Transport } from './transport';

/** Centroids that have far to go get most of the way on one row in this many... */
const THINNING = 8;
/** ...as long as that leaves this many rows, and this many for each of them. */
const LEAST_THIN_ROWS = 5000;
const LEAST_THIN_SIZE = 10;

/** How many starts from random rows are tried beside the free fit. By default only small inputs get any. */
function extraStarts(effort: Effort, rows: number, k: number): number {
  return { fast: 0, balanced: Math.min(8, Math.floor(2 ** 17 / (rows * k))), best: 16 }[effort];
}

/** The rows, or a sample of them, with the limits to match. */
interface Level {
  matrix: DenseMatrix;
  weights?: Float64Array;
  limits: Limits;
  /** Of the free fit. */
  labels: Int32Array;
}

interface Start {
  centroids: Float64Array;
  prices: Float64Array;
  /** Where `Transport` left it. The step to more rows moves prices further than its last iteration did. */
  window?: number;
}

interface Solution extends Start {
  placement: Placement;
  sums: Float64Array;
  descent: Descent;
  cost: number;
}

async function descend(job: Job, level: Level, start: Start): Promise<Solution> {
  const { dataset, settings } = job;
  const prices = start.prices.slice();
  const centroids = start.centroids.slice();
  const placement = new Placement(level.matrix, level.weights, level.labels.slice(), settings.k);
  const transport = new Transport(placement, level.limits, prices, 4 * (start.window ?? 0));
  const layout = new SumLayout(dataset.grid, dataset.cols);
  const running = new RunningSums(level, dataset.grid);
  const allRows = level.labels.map((_, row) => row);
  placement.measure(centroids);
  let progress = { iteration: 0, cost: distortionOf(dataset, placement.cost()) };
  const monitor: Monitor = (step) =>
    job.monitor({
      ...(progress = step),
      phase: 'limiting',
      cost: (step.cost * dataset.rows) / allRows.length,
    });
  const assign = async (): Promise<Omit<Assignment, 'tied'>> => {
    await transport.assign(centroids, () => monitor({ ...progress, phase: 'limiting' }));
    return running.relabel(allRows, placement.labels, centroids, 1);
  };
  let assignment = await assign();
  const clustering: Descending = {
    cost: placement.cost(),
    async step() {
      for (let cluster = 0; cluster < settings.k; cluster++)
        blend(layout, assignment.sums, cluster, dataset.metric, centroids);
      assignment = await assign();
      clustering.cost = placement.cost();
      return assignment.moved;
    },
  };
  const descent = await converge(clustering, { ...job, monitor });
  const { sums } = assignment;
  return { centroids, prices, window: transport.window, placement, sums, descent, cost: clustering.cost };
}

/** Takes rows from every cluster of the free fit in turn, so that none is lost. */
function thin({ matrix, weights, limits, labels }: Level, k: number): Level {
  const seen = new Int32Array(k);
  const rows = labels.map((_, row) => row).filter((row) => seen[labels[row]]++ % THINNING === 0);
  const share = rows.length / labels.length;
  return {
    matrix: pickDenseRows(matrix, rows),
    weights: weights && pickRows(weights, 1, rows),
    limits: {
      min: Math.max(1, Math.floor(limits.min * share - 1e-9)),
      max: Math.ceil(limits.max * share + 1e-9),
    },
    labels: rows.map((row) => labels[row]),
  };
}

async function solve(job: Job, level: Level, free: Float64Array, far: boolean): Promise<Solution> {
  const { k, init } = job.settings;
  const { rows, cols, data } = level.matrix;
  if (far && rows >= THINNING * Math.max(LEAST_THIN_ROWS, LEAST_THIN_SIZE * k))
    return descend(job, level, await solve(job, thin(level, k), free, far));
  const prices = new Float64Array(k + 1);
  let best = await descend(job, level, { centroids: free, prices });
  const starts = far && typeof init === 'string' ? extraStarts(effortOf(job.settings), rows, k) : 0;
  for (let tried = 0; tried < starts; tried++) {
    const other = await descend(job, level, {
      centroids: pickRows(data, cols, drawRows({ rows }, k, job.random)),
      prices,
    });
    if (clearlyLess(other.cost, best.cost)) best = other;
  }
  return best;
}

/** The search for an assignment would never end on rows that change under it, so the caller's own are copied. */
async function ownRows(dataset: Dataset): Promise<DenseMatrix> {
  if (dataset.matrix && !dataset.watch) return dataset.matrix as DenseMatrix;
  const allRows = new Int32Array(dataset.rows).map((_, row) => row);
  const matrix = (await pickMatrix(dataset, allRows)) as DenseMatrix;
  checkRange(matrix, extentOf(matrix.data).largest);
  return matrix;
}

export async function fitLimited(job: Job): Promise<KMeansResult> {
  const { dataset, settings } = job;
  const limits = checkLimits(job);
  const free = await fitLloyd(job);
  const misplaced = free.sizes.reduce(
    (total, size) => total + Math.max(0, size - limits.max, limits.min - size),
    0,
  );
  if (misplaced === 0) return free;

  // With fewer distinct points than k, equal rows may have to be shared out between equal centroids.
  const start = Array.from({ length: settings.k }, (_, cluster) => free.centroids[cluster % free.k]);
  const matrix = await ownRows(dataset);
  const level = { matrix, weights: dataset.weights, limits, labels: free.labels };
  const far = misplaced > dataset.rows / 50;
  const { centroids, placement, sums, descent, cost } = await solve(job, level, flattenRows(start).data, far);

  const labelling = { centroids, labels: placement.labels, sizes: [...placement.sizes] };
  const order = typeof settings.init === 'string' ? orderBySize(labelling) : [...labelling.sizes.keys()];
  const unordered = modelWeights(new SumLayout(dataset.grid, dataset.cols), sums, dataset.metric);
  const weights = order.map((cluster) => unordered[cluster]);
  return createResult({ ...renumber(labelling, order), weights }, cost, descent, job);
}
