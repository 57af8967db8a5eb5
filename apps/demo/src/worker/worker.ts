// The worker's entry. Every fit runs here, so the page never freezes.
import { expose } from 'comlink';

const GROUPS = {
  learn: () => import('../jobs/learn'),
  chooseK: () => import('../jobs/choose-k'),
  table: () => import('../jobs/table'),
  photo: () => import('../jobs/photo'),
  compare: () => import('../jobs/compare'),
};

/** The modules of jobs, by name. A job takes one input and returns plain data. */
export type JobGroups = { [Name in keyof typeof GROUPS]: Awaited<ReturnType<(typeof GROUPS)[Name]>> };

async function runJob(group: keyof JobGroups, job: string, input: unknown): Promise<unknown> {
  const jobs = (await GROUPS[group]()) as unknown as Record<string, (input: unknown) => Promise<unknown>>;
  return jobs[job](input);
}

export type RunJob = typeof runJob;

expose(runJob);
