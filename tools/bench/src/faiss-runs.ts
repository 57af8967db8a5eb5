// Our whole calls beside faiss's default call.
import type { Workload } from './data/matrix.js';
import type { KMeansOptions } from './jobs/fit.js';
import type wholeCalls from './jobs/whole-calls.js';
import type { WholeCall } from './jobs/whole-calls.js';
import { runJob } from './node-job.js';
import { runPeers } from './python.js';

export type Figures = Omit<WholeCall, 'bytes'>;

export const UNMEASURED: Figures = { seconds: NaN, inertia: NaN, squaredSizes: NaN };

/** From this k up a call takes seconds, and is timed once. */
export const LARGE_K = 1000;

export function ourCalls(
  workload: Workload,
  calls: Partial<KMeansOptions>[],
  { predicting = false, once = workload.k >= LARGE_K } = {},
): ReturnType<typeof wholeCalls> {
  return runJob<typeof wholeCalls>('whole-calls', { workload, calls, predicting, once });
}

export async function faissCall(
  workload: Workload,
): Promise<{ faiss: Figures; versions: Record<string, string> }> {
  const { output, versions } = await runPeers<Figures>('faiss_default', {
    workload,
    once: workload.k >= LARGE_K,
  });
  return { faiss: output ?? UNMEASURED, versions };
}

export interface Standing {
  seconds: number;
  speedUp: number;
  /** Our inertia over faiss's, less 1. */
  excess: number;
  /** Our k Σ size² / rows² over faiss's: below 1 is more even. */
  imbalance: number;
}

export function standing(ours: Figures, faiss: Figures): Standing {
  return {
    seconds: ours.seconds,
    speedUp: faiss.seconds / ours.seconds,
    excess: ours.inertia / faiss.inertia - 1,
    imbalance: ours.squaredSizes / faiss.squaredSizes,
  };
}
