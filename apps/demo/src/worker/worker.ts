// The worker's entry. Every fit runs here, so the page never freezes.
import { expose } from 'comlink';
import { type Fault, KMeansError } from 'kmeans-kit';

const GROUPS = {
  learn: () => import('../jobs/learn'),
  chooseK: () => import('../jobs/choose-k'),
  table: () => import('../jobs/table'),
  photo: () => import('../jobs/photo'),
  compare: () => import('../jobs/compare'),
};

/** The modules of jobs, by name. A job takes one input and returns plain data. */
export type JobGroups = { [Name in keyof typeof GROUPS]: Awaited<ReturnType<(typeof GROUPS)[Name]>> };

/** A thrown error would reach the page as its message alone, so the library's are returned as data. */
async function runJob(
  group: keyof JobGroups,
  job: string,
  input: unknown,
): Promise<{ value?: unknown; fault?: Fault }> {
  const jobs = (await GROUPS[group]()) as unknown as Record<string, (input: unknown) => Promise<unknown>>;
  try {
    return { value: await jobs[job](input) };
  } catch (error) {
    if (error instanceof KMeansError) return { fault: error.toJSON() };
    throw error;
  }
}

export type RunJob = typeof runJob;

expose(runJob);
