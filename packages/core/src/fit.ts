// Runs the algorithm that the settings ask for, on data that is already uploaded.
import type { Job } from './job';
import { fitLloyd } from './lloyd/fit-lloyd';
import type { KMeansResult } from './result';

export function fit(job: Job): Promise<KMeansResult> {
  return fitLloyd(job);
}
