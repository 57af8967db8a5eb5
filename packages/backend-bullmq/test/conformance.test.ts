import { jsBackend } from '@kmeans-kit/backend-js';
import { describeConformance } from '@kmeans-kit/conformance';
import type { TensorBackend } from '@kmeans-kit/core';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { skipWithoutRedis, startRedis, type RedisServer } from '@kmeans-kit/tests/support/redis';
import { bullmqBackend, startWorker, type RunningWorker } from '../src';
import { beforeEachPass } from './fleet';

describe.skipIf(skipWithoutRedis)('on two workers', () => {
  let server: RedisServer;
  let workers: RunningWorker[];
  let gate: Promise<void> | undefined;
  let open: () => void;
  const hire = async () => {
    const backend = beforeEachPass(() => gate);
    workers = await Promise.all([1, 2].map(() => startWorker({ redis: server.url, backend })));
  };
  beforeAll(async () => {
    server = await startRedis();
    await hire();
  });
  afterAll(async () => {
    await Promise.all(workers.map((worker) => worker.close()));
    await server.stop();
  });

  // Even the smallest inputs are cut in three, so that every case crosses shards and workers.
  const backend = () => {
    const over = (rows: number) =>
      bullmqBackend({ redis: server.url, shardRows: Math.max(1, Math.ceil(rows / 3)) });
    return {
      name: 'bullmq',
      local: jsBackend(),
      upload: (points) => over(points.matrix.rows).upload(points),
    } satisfies TensorBackend;
  };
  const outages = {
    stall: () => ((gate = new Promise((resolve) => (open = resolve))), () => open()),
    sever() {
      const gone = Promise.all(workers.map((worker) => worker.close()));
      return () => gone.then(hire);
    },
  };
  describeConformance('bullmq', backend, { describe, it, propertyCases: 3, largeRows: 5001, outages });
});
