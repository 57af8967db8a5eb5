// The search for a better optimum after Lloyd, and how much of it each level of effort buys.
// Every budget follows from the shape of the data, so that a seed gives one result on every backend.
import type { Job } from '../job';
import type { Clustering } from '../lloyd/clustering';
import type { Effort } from '../options';
import { passWork } from '../shortlists/pays';
import { breathe } from './breathe';
import { searchOnHost } from './host-search';
import { reseed } from './reseed';
import { Search } from './search';

/** The Lloyd iterations for breathing: fewer once they would add up to this many operations without pruning. */
const BREATHING = { most: 200, least: 60, operations: 2e9 };
/** At the best effort, breathing starts again this often, with this many times the budget in all. */
const DEEP_BREATHING = { rounds: 8, budget: 5, operations: 2e11 };

/**
 * Up to `clusters`, a fit gets whole and partial restarts, so many for each cluster. It gets fewer if the work of a pass
 * is above `mostPass`, where they are dear, or below `leastPass`, where swaps do as well.
 */
const RESEEDING = { clusters: 20, whole: 0.5, partial: 5, mostPartial: 48, leastPass: 48_000, mostPass: 4e6 };

const MOST_HOST_VALUES = 2 ** 22;
/** With this few values, swaps alone find more than breathing does in the same time. */
const TINY_VALUES = 1024;
/** Single rows matter where they are few, or their clusters small, unless they only stand in for others. */
const FEW_ROWS = 2000;
const FEW_ROWS_PER_CLUSTER = 200;
const SHORT_SWAPPING = { swapsPerCluster: 10, work: 2e7, slack: 0 };
/** After restarts, swaps find little but in small clusters. Their share of work is this many rows over a cluster's, within limits. */
const LATE_SWAPPING = { rows: 5, least: 0.07, most: 0.3 };
const LONG_SWAPPING = { swapsPerCluster: 500, work: 8e8, slack: 0.1 };

function breathingBudget(
  { k, dataset: { rows, cols } }: Clustering,
  operations = BREATHING.operations,
): number {
  return Math.max(BREATHING.least, Math.min(BREATHING.most, operations / (rows * k * cols)));
}

/** The share of the restarts that a fit gets. */
function restartShare({ k, dataset: { rows, cols } }: Clustering): number {
  const pass = passWork(rows, k, cols);
  const share = Math.min(1, pass / RESEEDING.leastPass, RESEEDING.mostPass / pass);
  return k > RESEEDING.clusters || share < 1 / 8 ? 0 : share;
}

async function searchBriefly(search: Search): Promise<void> {
  const { clustering } = search;
  const { rows, cols } = clustering.dataset;
  const { k } = clustering;
  const share = restartShare(clustering);
  await reseed(search, share * (1 + RESEEDING.whole * k), () => k);
  if (rows * cols > TINY_VALUES) await breathe(search, breathingBudget(clustering));
  const partial = Math.min(RESEEDING.partial * (k - 1), RESEEDING.mostPartial);
  await reseed(search, share * partial, (tried) => 1 + (tried % 2));
  const rowsMatter = !search.job.isSample && rows <= Math.max(FEW_ROWS, FEW_ROWS_PER_CLUSTER * k);
  if (rowsMatter && rows * cols <= MOST_HOST_VALUES) {
    // With few clusters there are few ways to swap them.
    const swapsPerCluster = Math.min(SHORT_SWAPPING.swapsPerCluster, k + 1);
    const late = Math.min(Math.max((LATE_SWAPPING.rows * k) / rows, LATE_SWAPPING.least), LATE_SWAPPING.most);
    const work = SHORT_SWAPPING.work * (share > 0 ? late : 1);
    await searchOnHost(search, { ...SHORT_SWAPPING, swapsPerCluster, work });
  }
}

async function searchAtLength(search: Search): Promise<void> {
  const { clustering } = search;
  const { rows, cols } = clustering.dataset;
  const end =
    search.iterations + DEEP_BREATHING.budget * breathingBudget(clustering, DEEP_BREATHING.operations);
  for (let round = 0; round < DEEP_BREATHING.rounds; round++) await breathe(search, end - search.iterations);
  if (rows * cols <= MOST_HOST_VALUES) await searchOnHost(search, LONG_SWAPPING);
  await search.relax(0);
  await search.keepIfBest();
  await search.returnToBest();
}

/**
 * Leaves the clustering at the best centroids that it finds, and says whether those are new.
 * `'best'` begins as `'balanced'` does, so it is never worse. `'breathing'` is the first stage alone.
 */
export async function refine(
  clustering: Clustering,
  job: Job,
  effort: Effort | 'breathing',
): Promise<boolean> {
  const { k, centroids } = clustering;
  if (effort === 'fast' || k === 1 || (await clustering.audit()).total === 0) return false;
  const search = new Search(clustering, job);
  if (effort === 'breathing') await breathe(search, breathingBudget(clustering));
  else await searchBriefly(search);
  if (effort === 'best') await searchAtLength(search);
  return search.best !== centroids;
}
