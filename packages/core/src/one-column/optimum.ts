// The exact optimum for one column, whose clusters are runs of the sorted values. It searches for the penalty per
// cluster under which k clusters are best, so that neither time nor memory grows with k
// (Grønlund et al., "Fast exact k-means, k-medians and Bregman divergence clustering in 1D", 2017).
import type { Job } from '../job';
import { createPause } from '../monitor';
import { keepsNumbers } from '../options';
import { seed } from '../seeding/seed';
import { PenalisedPartition } from './penalised';
import { sortColumn, type SortedColumn } from './sorted-column';

const LEAST_BINS = 64;
const BINS_PER_CLUSTER = 16;

interface Partition {
  bounds: number[];
  count: number;
  cost: number;
}

const singles = ({ length }: SortedColumn): number[] => [...Array(length + 1).keys()];

/**
 * Two partitions that are both best under one penalty give one for each count between theirs: follow the finer
 * into a run of the coarser, and go on with that (Aggarwal, Schieber and Tokuyama, 1994).
 */
function splice(coarse: Partition, fine: Partition, k: number): number[] {
  const extra = k - coarse.count;
  const at = coarse.bounds.findIndex((bound, index) => index > 0 && fine.bounds[index + extra] <= bound);
  return fine.bounds.slice(0, at + extra).concat(coarse.bounds.slice(at));
}

async function optimise(
  column: SortedColumn,
  k: number,
  pause: () => Promise<void> | undefined,
): Promise<{ bounds: number[]; penalty: number }> {
  const measured = (bounds: number[]): Partition => ({
    bounds,
    count: bounds.length - 1,
    cost: column.cost(bounds),
  });
  const solver = new PenalisedPartition(column);
  let coarse = measured([0, column.length]);
  let fine: Partition | undefined;
  const bins = Math.max(LEAST_BINS, BINS_PER_CLUSTER * k);
  const binned = column.length > 4 * bins ? column.binned(bins) : column;
  // Bins tell the penalty, or nearly. On smooth data the cost falls as 1 / k², and so the penalty as 1 / k³.
  let guess =
    binned.length < column.length / 2
      ? (await optimise(binned, k, pause)).penalty
      : (4 * coarse.cost) / k ** 3;
  for (;;) {
    // Under this penalty the two cost the same, so any count between theirs that does better shows itself.
    const chord = (coarse.cost - (fine?.cost ?? 0)) / ((fine?.count ?? column.length) - coarse.count);
    const penalty = guess || chord;
    const bounds = await solver.solve(penalty, pause);
    const count = bounds.length - 1;
    if (count === k) return { bounds, penalty };
    if (count > coarse.count && count < (fine?.count ?? Infinity)) {
      if (count < k) coarse = measured(bounds);
      else fine = measured(bounds);
      guess = fine && coarse.count > 1 ? 0 : penalty * (count / k) ** 3;
    } else if (guess) guess = 0;
    else return { bounds: splice(coarse, fine ?? measured(singles(column)), k), penalty };
  }
}

/** The best centroids, or each distinct value if there are no more than k. Given centroids lend them their order. */
export async function optimalCentroids(job: Job): Promise<Float64Array> {
  const { tensor, rows, weights, signal } = job.dataset;
  const { k } = job.settings;
  const given = keepsNumbers(job.settings) ? await seed(job) : undefined;
  const everyRow = new Int32Array(rows);
  for (let row = 0; row < rows; row++) everyRow[row] = row;
  const column = sortColumn(await tensor.gather(everyRow), weights);
  const bounds =
    k < column.length ? (await optimise(column, k, createPause(signal))).bounds : singles(column);
  const means = new Float64Array(bounds.length - 1).map((_, run) =>
    column.mean(bounds[run], bounds[run + 1]),
  );
  if (!given) return means;
  if (means.length < given.length) return given;
  [...given.keys()]
    .sort((a, b) => given[a] - given[b])
    .forEach((cluster, rank) => (given[cluster] = means[rank]));
  return given;
}
