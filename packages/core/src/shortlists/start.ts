// Gives every row a shortlist of seeds, without comparing it with them all.
// The seeds are clustered into about √k cells, and a row is offered the seeds that lie around its own cell.
import { rowsByLabel } from '../data/by-label';
import type { Job } from '../job';
import { converge } from '../lloyd/converge';
import { withSideJob } from '../refine/side-job';
import { withClustering } from '../refine/with-clustering';
import { seedPlusPlus } from '../seeding/plus-plus';
import { drawRows } from '../seeding/random-rows';
import { nearestTo } from './offers';
import type { Shortlisted } from './shortlisted';

const CELL_ITERATIONS = 5;
const CELLS_PER_ROOT = 0.8;
/** Each seed is offered to this many of the cells nearest to it. */
const CELLS_PER_SEED = 2;
/** In many dimensions, the few random rows that lie near the middle would take most of the others. */
const SHRINKAGE = 0.5;

function cellsOf(job: Job, seeds: Float64Array): Promise<Float64Array> {
  const { dataset, settings } = job;
  const rows = seeds.length / dataset.cols;
  const k = Math.ceil(Math.sqrt(rows) * CELLS_PER_ROOT);
  const cellJob: Job = {
    ...job,
    settings: { ...settings, k, maxIterations: CELL_ITERATIONS, tolerance: 0 },
    // The seeds' own J says nothing about the data's, so it is not reported.
    monitor: () => void settings.signal?.throwIfAborted(),
  };
  return withSideJob(cellJob, { data: seeds, rows, cols: dataset.cols }, undefined, async (side) =>
    withClustering(side.dataset, await seedPlusPlus(side, k), async (clustering) => {
      await converge(clustering, side);
      return clustering.centroids;
    }),
  );
}

/** Each seed first goes the share `shrinkage` of the way to the middle of its cell. */
export async function startFrom(
  clusters: Shortlisted,
  job: Job,
  seeds: Float64Array,
  shrinkage = 0,
): Promise<void> {
  const { dataset } = job;
  const { cols } = dataset;
  const cells = await cellsOf(job, seeds);
  const width = Math.min(CELLS_PER_SEED, cells.length / cols);
  // No cell is empty, so each is the nearest to some seed.
  const homes = await nearestTo(dataset, seeds, cells, width);
  const { starts, rows: places } = rowsByLabel(homes, cells.length / cols);
  const centroids = new Float64Array(seeds.length);
  for (let seed = 0, at = 0; at < seeds.length; seed++)
    for (let column = 0, home = homes[seed * width] * cols; column < cols; column++, at++)
      centroids[at] = seeds[at] + shrinkage * (cells[home + column] - seeds[at]);
  await clusters.shortlist(cells, 1);
  await clusters.reassign(centroids, new Float64Array(seeds.length / cols), {
    starts,
    clusters: places.map((place) => Math.floor(place / width)),
  });
}

/** Starts from `count` rows, or from fewer if fewer have any weight. */
export async function startAtRandom(clusters: Shortlisted, job: Job, count: number): Promise<void> {
  const rows = Int32Array.from(drawRows(job.dataset, count, job.random)).sort();
  await startFrom(clusters, job, await job.dataset.tensor.gather(rows), SHRINKAGE);
}
