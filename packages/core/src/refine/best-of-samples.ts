// One sample's luck decides between optima that lie too far apart for breathing to bridge, so the best effort draws several.
import { clearlyLess } from '../exact/cost';
import type { Job } from '../job';
import type { Clustering } from '../lloyd/clustering';
import { converge } from '../lloyd/converge';
import { withClustering } from './with-clustering';

const SAMPLES = 10;

/** `find` searches a new sample each time. Lloyd on all the rows is the judge. */
export async function bestOfSamples(job: Job, find: () => Promise<Float64Array>): Promise<Float64Array> {
  const attempt = async (): Promise<Pick<Clustering, 'centroids' | 'cost'>> =>
    withClustering(job.dataset, await find(), async (clustering) => {
      await converge(clustering, job);
      return { centroids: clustering.centroids, cost: (await clustering.audit()).total };
    });
  let best = await attempt();
  for (let tried = 1; tried < SAMPLES; tried++) {
    const next = await attempt();
    if (clearlyLess(next.cost, best.cost)) best = next;
  }
  return best.centroids;
}
