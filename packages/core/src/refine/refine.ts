// The search for a better optimum after Lloyd, and how much of it each level of effort buys.
import type { Job } from '../job';
import type { Clustering } from '../lloyd/clustering';
import type { Effort } from '../options';
import { breathe } from './breathe';
import { searchOnHost } from './host-search';
import { Search } from './search';

const T = (globalThis as any).TUNE ?? {};

/** Leaves the clustering at the best centroids that it finds, and says whether those are new. */
export async function refine(clustering: Clustering, job: Job, effort: Effort): Promise<boolean> {
  const { k, centroids } = clustering;
  const { rows, cols } = job.dataset;
  if (effort === 'fast' || k === 1 || (await clustering.audit()).total === 0) return false;
  const search = new Search(clustering, job);
  const best = effort === 'best';
  await breathe(search, {
    depth: Math.max(T.depth ?? 5, Math.round(k / (T.kdiv ?? 10))),
    tolerance: T.tol ?? 1e-3 / Math.max(1, k / 10),
    leastGain: T.gain ?? 0.01 / k,
    iterations: best ? 2000 : (T.its ?? 200),
  });
  if (rows * cols <= 2 ** 22 && (best || rows <= 200 * k)) {
    await searchOnHost(
      search,
      best
        ? { swaps: (T.swapsPerK ?? 1000) * k, work: T.work ?? 1e9, slack: T.slack ?? 0.1 }
        : { swaps: (T.bs ?? 10) * k, work: T.bw ?? 2e7, slack: T.bslack ?? 0 },
    );
  }
  return search.best !== centroids;
}
