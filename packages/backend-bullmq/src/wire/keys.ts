// Where things are in Redis. Each worker has a queue of its own, named by its id, as it holds its own shards.
import type { JobsOptions } from 'bullmq';

export const PREFIX = 'kmeans';

/** Begins the name of a worker's connections. It is the form in which BullMQ lists the workers of a queue, `workers`. */
export const ROSTER_CLIENT = `${PREFIX}:${Buffer.from('workers').toString('base64')}:w:`;

/** Keys last this long unless their owner renews them, so that a killed process leaves none behind. */
export const LEASE_MS = 20_000;

export const JOB_OPTIONS: JobsOptions = { attempts: 3, removeOnComplete: true, removeOnFail: true };

/** A hash that exists while the fit does, and holds its unanswered requests by number, and the pieces of long messages. */
export function requestsKey(fit: string): string {
  return `${PREFIX}:fit:${fit}:requests`;
}

export function repliesKey(fit: string): string {
  return `${PREFIX}:fit:${fit}:replies`;
}
