// Loads BullMQ and ioredis on first use, since `kmeans-kit` has them as optional peer dependencies.
import { KMeansError } from '@kmeans-kit/core';

export type Libraries = Pick<typeof import('bullmq'), 'Queue' | 'UnrecoverableError' | 'Worker'> &
  Pick<typeof import('ioredis'), 'Redis'>;

export async function loadLibraries(): Promise<Libraries> {
  try {
    const { Redis } = await import('ioredis');
    const { Queue, UnrecoverableError, Worker } = await import('bullmq');
    return { Queue, Redis, UnrecoverableError, Worker };
  } catch (cause) {
    const message =
      'The bullmq backend could not load its libraries. Install them: npm install bullmq ioredis';
    throw new KMeansError('backend', message, { cause });
  }
}
