// K-means with limits on the clusters' sizes: Lloyd's loop around an optimal assignment.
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
import { balancedLabels } from './balanced-start';
import { checkLimits, checkWork } from './check-limits';
import { Placement } from './placement';
import { type Limits, Transport } from './transport';

/** With up to this share of its rows misplaced, the free fit needs only a few iterations... */
const NEAR = 1 / 50;
/** ...and past this share it is a slow start, which is tried only up to this many rows to move × k². */
const FAR = 1 / 8;
const MOST_FAR_WORK = 2 ** 25;
/** Past this share, little of it is left in the end, each row has further to go, and a balanced start often does better. */
const LOST = 1 / 2;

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
  /** Where the rows start. */
  labels: Int32Array;
}

interface Start {
  centroids: Float64Array;
  prices?: Float64Array;
  /** Where `Transport` left it. The step to more rows moves prices further than its last iteration did. */
  window?: number;
}

interface Solution extends Start {
  placement: Placement;
  sums: Float64Array;
  descent: Descent;
  cost: number;
}

function indices(count: number): Int32Array {
  return new Int32Array(count).map((_, index) => index);
}

function moveToMeans(centroids: Float64Array, sums: Float64Array, { grid, cols, metric }: Dataset): void {
  const layout = new SumLayout(grid, cols);
  for (let cluster = 0; cluster < centroids.length / cols; cluster++)
    blend(layout, sums, cluster, metric, centroids);
}

async function descend(job: Job, level: Level, start: Start): Promise<Solution> {
  const { dataset, settings } = job;
  const prices = start.prices?.slice() ?? new Float64Array(settings.k + 1);
  const centroids = start.centroids.slice();
  const placement = new Placement(level.matrix, level.weights, level.labels.slice(), settings.k);
  const transport = new Transport(placement, level.limits, prices, 4 * (start.window ?? 0));
  const running = new RunningSums(level, dataset.grid);
  const allRows = indices(level.labels.length);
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
      moveToMeans(centroids, assignment.sums, dataset);
      assignment = await assign();
      clustering.cost = placement.cost();
      return assignment.moved;
    },
  };
  const descent = await converge(clustering, { ...job, monitor });
  const { sums } = assignment;
  return { centroids, prices, window: transport.window, placement, sums, descent, cost: clustering.cost };
}

function canThin(rows: number, k: number): boolean {
  return rows >= THINNING * Math.max(LEAST_THIN_ROWS, LEAST_THIN_SIZE * k);
}

/** Takes rows from every cluster in turn, so that none is lost. */
function thin({ matrix, weights, limits, labels }: Level, k: number): Level {
  const seen = new Int32Array(k);
  const rows = indices(labels.length).filter((row) => seen[labels[row]]++ % THINNING === 0);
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

/** Goes down to the thinnest level, where `hasRivals` adds starts from random rows, and comes back up. */
async function solve(job: Job, level: Level, centroids: Float64Array, hasRivals: boolean): Promise<Solution> {
  const { k } = job.settings;
  const { rows, cols, data } = level.matrix;
  if (canThin(rows, k)) return descend(job, level, await solve(job, thin(level, k), centroids, hasRivals));
  let best = await descend(job, level, { centroids });
  const starts = hasRivals ? extraStarts(effortOf(job.settings), rows, k) : 0;
  for (let tried = 0; tried < starts; tried++)
    best = better(
      best,
      await descend(job, level, { centroids: pickRows(data, cols, drawRows({ rows }, k, job.random)) }),
    );
  return best;
}

function better(first: Solution, second: Solution): Solution {
  return clearlyLess(second.cost, first.cost) ? second : first;
}

function solveBalanced(job: Job, level: Level, free: Float64Array, hasRivals: boolean): Promise<Solution> {
  const labels = balancedLabels(level.matrix, level.labels, job.settings.k, level.limits);
  const { sums } = new RunningSums(level, job.dataset.grid).relabel(indices(labels.length), labels, free, 1);
  const centroids = free.slice();
  moveToMeans(centroids, sums, job.dataset);
  return solve(job, { ...level, labels }, centroids, hasRivals);
}

/** Chooses where to start by the share of the rows that the free fit has in the wrong place. */
async function search(job: Job, level: Level, free: Float64Array, misplaced: number): Promise<Solution> {
  const { k, init } = job.settings;
  const maySeed = typeof init === 'string';
  if (misplaced <= NEAR) return descend(job, level, { centroids: free });
  if (misplaced <= FAR || !maySeed) return solve(job, level, free, maySeed);
  let { rows } = level.matrix;
  while (canThin(rows, k)) rows /= THINNING;
  if (misplaced * rows * k * k > (misplaced <= LOST ? MOST_FAR_WORK : MOST_FAR_WORK / 4))
    return solveBalanced(job, level, free, true);
  const fromFree = await solve(job, level, free, true);
  return misplaced <= LOST ? fromFree : better(fromFree, await solveBalanced(job, level, free, false));
}

/** The search for an assignment would never end on rows that change under it, so the caller's own are copied. */
async function ownRows(dataset: Dataset): Promise<DenseMatrix> {
  if (dataset.matrix && !dataset.watch) return dataset.matrix as DenseMatrix;
  const matrix = (await pickMatrix(dataset, indices(dataset.rows))) as DenseMatrix;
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
  checkWork(job, misplaced / dataset.rows);

  // With fewer distinct points than k, equal rows may have to be shared out between equal centroids.
  const start = Array.from({ length: settings.k }, (_, cluster) => free.centroids[cluster % free.k]);
  const matrix = await ownRows(dataset);
  const level = { matrix, weights: dataset.weights, limits, labels: free.labels };
  const best = await search(job, level, flattenRows(start).data, misplaced / dataset.rows);
  const { centroids, placement, sums, descent, cost } = best;

  const labelling = { centroids, labels: placement.labels, sizes: [...placement.sizes] };
  const order = typeof settings.init === 'string' ? orderBySize(labelling) : [...labelling.sizes.keys()];
  const unordered = modelWeights(new SumLayout(dataset.grid, dataset.cols), sums, dataset.metric);
  const weights = order.map((cluster) => unordered[cluster]);
  return createResult({ ...renumber(labelling, order), weights }, cost, descent, job);
}
