import { jsBackend } from '@kmeans-kit/backend-js';
import { describeConformance } from '@kmeans-kit/conformance';
import type { TensorBackend } from '@kmeans-kit/core';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { skipWithoutRedis, startRedis, type RedisServer } from '../../../test/support/redis';
import { bullmqBackend, startWorker, type RunningWorker } from '../src';

describe.skipIf(skipWithoutRedis)('on two workers', () => {
  let server: RedisServer;
  let workers: RunningWorker[];
  beforeAll(async () => {
    server = await startRedis();
    workers = await Promise.all([1, 2].map(() => startWorker({ redis: server.url, backend: jsBackend() })));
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
  describeConformance('bullmq', backend, { describe, it, propertyCases: 3, largeRows: 5001 });
});
