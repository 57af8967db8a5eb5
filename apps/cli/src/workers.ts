// The way to the bullmq backend, which is loaded only when it is asked for.
import type * as Bullmq from '@kmeans-kit/backend-bullmq';
import type { TensorBackend } from '@kmeans-kit/core';
import { usageError } from './notices';
import { warn } from './terminal';

export interface WorkerFlags {
  redis?: string;
  dataDir?: string;
}

export const REDIS_HELP = 'redis://[:password@]host:port, or rediss:// for TLS; by default $KMEANS_REDIS_URL';

/** The variable keeps a password out of the list of processes. */
export function redisUrl({ redis = process.env.KMEANS_REDIS_URL }: WorkerFlags): string {
  if (redis) return redis;
  throw usageError('Name the Redis server, as in --redis redis://127.0.0.1:6379, or set KMEANS_REDIS_URL.');
}

export async function openWorkers(flags: WorkerFlags, local: TensorBackend): Promise<TensorBackend> {
  const redis = redisUrl(flags);
  const { bullmqBackend } = await import('@kmeans-kit/backend-bullmq');
  return bullmqBackend({ redis, dataDir: flags.dataDir, local, onNotice: warn });
}

export function isOnWorkers(backend: TensorBackend): backend is Bullmq.BullmqBackend {
  return 'runTasks' in backend;
}
