// `kmeans-kit/bullmq`: fits on workers, with the default backend and the readers of files filled in.
import * as bullmq from '@kmeans-kit/backend-bullmq';
import { partitionFiles } from '@kmeans-kit/tables/node';
import { type BackendOptional, defaultBackend, withBackend } from './default-backend';

export type { BullmqBackend, BullmqOptions, RunningWorker } from '@kmeans-kit/backend-bullmq';

export type WorkerOptions = BackendOptional<bullmq.WorkerOptions>;

/**
 * Computes on the workers that are connected to a Redis or Valkey server. It connects for each fit, and needs no closing.
 *
 * @example
 * ```ts
 * // On each machine: kmeans worker --redis redis://127.0.0.1:6379
 * const backend = bullmqBackend({ redis: 'redis://127.0.0.1:6379' });
 * const { centroids } = await kmeans(points, { k: 1000, backend });
 * ```
 */
export function bullmqBackend(options: bullmq.BullmqOptions): bullmq.BullmqBackend {
  return bullmq.bullmqBackend(
    typeof options === 'object' ? { ...options, local: options?.local ?? defaultBackend() } : options,
  );
}

/**
 * Starts a worker in this process, as `kmeans worker` does.
 *
 * @example
 * ```ts
 * const worker = await startWorker({ redis: 'redis://127.0.0.1:6379' });
 * await worker.close();
 * ```
 */
export function startWorker(options: WorkerOptions): Promise<bullmq.RunningWorker> {
  const filledIn = typeof options === 'object' ? { files: partitionFiles, ...withBackend(options) } : options;
  return bullmq.startWorker(filledIn as bullmq.WorkerOptions);
}
