// The default algorithm: seed, then run Lloyd.
import type { Job } from '../job';
import { finish, type KMeansResult } from '../result';
import { seed } from '../seeding/seed';
import { Clustering } from './clustering';
import { converge } from './converge';

export async function fitLloyd(job: Job): Promise<KMeansResult> {
  const centroids = await seed(job);
  const clustering = new Clustering(job.dataset);
  try {
    await clustering.place(centroids);
    return await finish(clustering, await converge(clustering, job), job);
  } finally {
    await clustering.dispose();
  }
}
