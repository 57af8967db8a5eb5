// A real server, and workers in this process, that end with the test.
import { jsBackend } from '@kmeans-kit/backend-js';
import type { TensorBackend } from '@kmeans-kit/core';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { startRedis } from '@kmeans-kit/tests/support/redis';
import { bullmqBackend, startWorker, type BullmqOptions, type WorkerOptions } from '../src';

export const points = {
  data: Float32Array.from({ length: 3600 }, (_, at) => Math.sin(at * at) + 1.1),
  rows: 1200,
  cols: 3,
};

/** The js backend, which calls `wait` with the number of rows before each assignment. */
export function beforeEachPass(wait: (rows: number) => unknown): TensorBackend {
  return {
    name: 'slow',
    async upload(given) {
      const tensor = await jsBackend().upload(given);
      const startRun: typeof tensor.startRun = (grid) => {
        const run = tensor.startRun(grid);
        const assign = run.assign.bind(run);
        run.assign = async (...args) => (await wait(tensor.rows), assign(...args));
        return run;
      };
      return { ...tensor, startRun };
    },
  };
}

export async function fleet(serverArgs: string[] = []) {
  const server = await startRedis(serverArgs);
  onTestFinished(async () => void (await server.stop()));
  const notices: string[] = [];
  return {
    server,
    notices,
    backend: (options?: Partial<BullmqOptions>) =>
      bullmqBackend({
        redis: server.url,
        shardRows: 200,
        local: jsBackend(),
        onNotice: (notice) => notices.push(notice),
        ...options,
      }),
    async worker(options?: Partial<WorkerOptions>) {
      const log: string[] = [];
      const worker = await startWorker({
        redis: server.url,
        backend: jsBackend(),
        onNotice: (line) => log.push(line),
        ...options,
      });
      onTestFinished(() => worker.close());
      return { ...worker, count: (start: string) => log.filter((line) => line.startsWith(start)).length };
    },
    client() {
      const redis = new Redis(server.url);
      onTestFinished(() => redis.disconnect());
      return redis;
    },
  };
}
