// The search for many centroids. It starts with a surplus of them and thins it out breath by breath, while
// each row is compared with only a few.
import { clearlyLess } from '../exact/cost';
import { distortionOf, type Job } from '../job';
import type { Effort } from '../options';
import { padCentroids } from '../refine/side-job';
import { withClustering } from '../refine/with-clustering';
import { type Audit, SHORTLIST_LENGTH } from '../tensor/backend';
import { breathe } from './breath';
import { breathWork, passWork } from './pays';
import { Shortlisted } from './shortlisted';
import { startAtRandom, startFrom } from './start';

interface Plan {
  /** The extra centroids at the start, as a share of k. */
  surplus: number;
  /** There are as many breaths as the work of `passes` full passes buys, within these limits; and `extra` where they pay. */
  breaths: { least: number; most: number; passes: number; extra: number };
  /** The rounds of moves after the start, after each breath, and after the last. */
  rounds: { first: number; between: number; last: number };
  /** Every row is compared with every centroid after each this many breaths. */
  fullEvery: number;
}

const PLANS: Record<Effort, Plan> = {
  fast: {
    surplus: 0.4,
    breaths: { least: 1, most: 3, passes: 1 / 3, extra: 3 },
    rounds: { first: 2, between: 2, last: 3 },
    fullEvery: Infinity,
  },
  balanced: {
    surplus: 0.6,
    breaths: { least: 3, most: 8, passes: 1, extra: 6 },
    rounds: { first: 1, between: 2, last: 4 },
    fullEvery: Infinity,
  },
  best: {
    surplus: 1,
    breaths: { least: 12, most: 20, passes: 5, extra: 8 },
    rounds: { first: 2, between: 3, last: 12 },
    fullEvery: 4,
  },
};

/**
 * A pass counts as at least this much work, so that a fit that keeps nobody waiting searches for longer.
 * Past this k it shrinks: the luck of single clusters then evens out, and more breaths gain less.
 */
const ALLOWANCE = { work: 5.5e10, k: 300 };
/** The most centroids that one breath adds, as a share of k. */
const BIRTHS = 0.15;
const MOST_OFFERS = 128;
/** While a breath gains this share of the cost, true clusters are still being found, and the surplus is kept. */
const LARGE_GAIN = 0.02;
/** At an optimum the clusters' errors are much alike. This uneven at the start, they show clusters yet to be found. */
const UNEVEN_ERRORS = 3;

/** k Σ error² / (Σ error)², which is 1 when all are equal. */
function unevenness({ errors, total }: Audit): number {
  return errors.length * errors.reduce((sum, error) => sum + (error / total) * (error / total), 0);
}

async function follow(plan: Plan, clusters: Shortlisted, job: Job): Promise<void> {
  const { dataset, settings, random, monitor } = job;
  const { k } = settings;
  const { rounds, breaths: budget } = plan;
  const { rows, cols } = dataset;
  const pass = passWork(rows, k, cols);
  const work = budget.passes * Math.max(pass, ALLOWANCE.work * Math.min(1, ALLOWANCE.k / k));
  // A breath also compares the centroids with each other.
  const pairs = passWork(2 * k, k, cols);
  const affordable = Math.floor(work / (breathWork(rows, cols) + pairs));
  const mostExtra = 2 * pairs <= pass ? budget.extra : 0;
  const breaths = Math.max(budget.least, Math.min(budget.most, affordable));
  const surplus = Math.min(plan.surplus * k, rows - k);
  // Ranking a cluster's neighbours is worth it only in step with the rows that they are offered to.
  const width = Math.ceil(Math.min(2 * Math.sqrt(k), 16 + (4 * rows) / k, MOST_OFFERS));

  await startAtRandom(clusters, job, k + Math.floor(surplus));
  await clusters.relax(rounds.first);
  for (let taken = 0, extra = 0; taken - extra < breaths || clusters.k > k; taken++) {
    const before = clusters.cost;
    const audit = await clusters.audit();
    await monitor({ phase: 'seeding', iteration: taken + 1, cost: distortionOf(dataset, audit.total) });
    // The first breath gains a lot on any data, so its gain tells nothing.
    const unsettled = taken < 2 ? unevenness(audit) > UNEVEN_ERRORS : audit.total < (1 - LARGE_GAIN) * before;
    if (unsettled && extra < mostExtra) extra++;
    const toCome = Math.max(0, breaths - (taken - extra) - 1);
    const left = Math.floor((surplus * toCome) / breaths);
    // No more are born than there is a surplus, since a centroid that is dropped for one may be sorely missed.
    const births = Math.min(Math.ceil(BIRTHS * k), left);
    await breathe(clusters, audit, { k: k + left, births, width }, random);
    if ((taken + 1) % plan.fullEvery === 0) await clusters.shortlist(clusters.means(), SHORTLIST_LENGTH);
    await clusters.relax(toCome > 0 ? rounds.between : rounds.last);
  }
}

async function meansAfter(
  { dataset }: Job,
  work: (clusters: Shortlisted) => Promise<void>,
): Promise<Float64Array> {
  const clusters = new Shortlisted(dataset);
  try {
    await work(clusters);
    return clusters.means();
  } finally {
    await clusters.run.dispose();
  }
}

/** Gives fewer than k centroids only if fewer rows have any weight. Some may be repeats. */
export function searchShortlists(job: Job, effort: Effort): Promise<Float64Array> {
  return meansAfter(job, (clusters) => follow(PLANS[effort], clusters, job));
}

/** Stands in for an iteration of Lloyd, at a fraction of its work. The centroids keep their order. */
export function stepOverShortlists(job: Job, centroids: Float64Array): Promise<Float64Array> {
  return meansAfter(job, async (clusters) => {
    await startFrom(clusters, job, centroids);
    await clusters.relax(1);
  });
}

/** Searches afresh and at length, and gives the centroids so far unless it finds better. */
export async function searchAgain(job: Job, soFar: Float64Array): Promise<Float64Array> {
  const costOf = (centroids: Float64Array): Promise<number> =>
    withClustering(job.dataset, centroids, async ({ cost }) => cost, { brief: true });
  const found = padCentroids(await searchShortlists(job, 'best'), job.settings.k, job.dataset.cols);
  return clearlyLess(await costOf(found), await costOf(soFar)) ? found : soFar;
}
