// Where things are in Redis. Each worker has a queue of its own, named by its id, as it holds its own shards.
import type { JobsOptions } from 'bullmq';

export const PREFIX = 'kmeans';

/** No job goes to this queue. Its workers, as BullMQ lists them, are the workers that there are. */
export const ROSTER = 'workers';

/** Begins the name of a connection that BullMQ counts as a named worker of the roster. */
export const ROSTER_CLIENT = `${PREFIX}:${Buffer.from(ROSTER).toString('base64')}:w:`;

/** Keys last this long unless their owner renews them, so that a killed process leaves none behind. */
export const LEASE_MS = 20_000;

export const JOB_OPTIONS: JobsOptions = { attempts: 3, removeOnComplete: true, removeOnFail: true };

/** A hash that exists while the fit does, and holds its unanswered requests by number. */
export function requestsKey(fit: string): string {
  return `${PREFIX}:fit:${fit}:requests`;
}

export function repliesKey(fit: string): string {
  return `${PREFIX}:fit:${fit}:replies`;
}
