// The backend that callers pass to `kmeans`.
import { relative, resolve } from 'node:path';
import {
  KMeansError,
  type PartitionedPoints,
  type Points,
  type Tensor,
  type TensorBackend,
} from '@kmeans-kit/core';
import {
  type FileTask,
  inWholeMatrix,
  optionShape,
  parseOptions,
  wholeNumber,
} from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { Server, type ServerOptions, serverShape } from '../wire/server';
import { Placement } from './placement';
import { remoteTensor } from './remote-tensor';
import { Session } from './session';
import { partitionShards, type ShardOptions, type ShardSource, sparseShards } from './shard-sources';

export interface BullmqOptions extends ServerOptions {
  /**
   * Where this machine has the folder that is the workers' `dataDir`. Files are then named relative to it.
   * By default they are named by their absolute paths, which must be the same on every machine.
   */
  dataDir?: string;
  /** The most rows that a worker holds as one shard. By default, each worker gets four shards or more. */
  shardRows?: number;
  /** Seconds to wait for a worker when there is none, at the start or later. Default 3. */
  waitForWorkers?: number;
  /** Seconds of silence after which a worker is given up. One that is busy is not silent. Default 15. */
  silenceLimit?: number;
  /** Hears of workers that join or leave during a fit. */
  onNotice?: (message: string) => void;
  /** Takes the samples and other small side jobs of a fit, in this process. */
  local?: TensorBackend;
}

export interface BullmqBackend extends TensorBackend {
  /** Shares tasks out among the workers, and gives their results in order. */
  runTasks(tasks: readonly FileTask[], signal?: AbortSignal): Promise<unknown[]>;
}

const SECONDS = 'a number of seconds, 0 or more';
const schema = z.strictObject({
  ...serverShape,
  dataDir: z.optional(z.string('a path')),
  shardRows: z.optional(wholeNumber(1)),
  waitForWorkers: z._default(z.number(SECONDS).check(z.gte(0, SECONDS)), 3),
  silenceLimit: z._default(wholeNumber(2), 15),
  onNotice: z.optional(
    z.custom<(message: string) => void>((hear) => typeof hear === 'function', 'a function'),
  ),
  local: z.optional(optionShape.backend),
});

/** A matrix as one partition. It has been measured by the metric already. */
function asPartition({ matrix: { data, rows, cols }, weights, signal }: Points): PartitionedPoints {
  const read = async (start: number, end: number): Promise<Points['matrix']> => ({
    data: data.subarray(start * cols, end * cols),
    rows: end - start,
    cols,
  });
  const float32 = data instanceof Float32Array || data.BYTES_PER_ELEMENT <= 2;
  return {
    partitions: [{ name: 'in memory', rows, read }],
    rows,
    cols,
    float32,
    metric: 'euclidean',
    weights,
    signal,
  };
}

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
export function bullmqBackend(options: BullmqOptions): BullmqBackend {
  // The message for options of the wrong type would repeat them, and so the password.
  if (typeof options === 'string') throw new KMeansError('invalid-option', 'Pass the URL as { redis: url }.');
  const { dataDir, shardRows, local, waitForWorkers, silenceLimit, onNotice } = parseOptions(schema, options);
  const sessionOptions = { server: new Server(options ?? {}), waitForWorkers, silenceLimit, onNotice };
  const locate = (path: string): string => (dataDir === undefined ? resolve(path) : relative(dataDir, path));

  async function distribute<Rows extends { signal?: AbortSignal }>(
    points: Rows,
    cut: (session: Session, points: Rows, options: ShardOptions) => ShardSource[],
  ): Promise<Tensor> {
    const session = await Session.open({ ...sessionOptions, signal: points.signal });
    try {
      return await remoteTensor(session, cut(session, points, { shardRows, locate }));
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  return {
    name: 'bullmq',
    local,
    upload: (points) => distribute(asPartition(points), partitionShards).catch(inWholeMatrix(points.matrix)),
    uploadPartitions: (points) => distribute(points, partitionShards),
    uploadSparse: (points) => distribute(points, sparseShards),
    async runTasks(tasks, signal) {
      const session = await Session.open({ ...sessionOptions, signal });
      const placement = new Placement(session);
      const burdens = tasks.map(({ size }) => ({ size: size.rows + 1 }));
      placement.spread(burdens);
      try {
        return await Promise.all(
          tasks.map(async ({ input, output, recipe, size }, index) => {
            const task = { input: locate(input), output: output && locate(output), recipe };
            const { answer } = await placement.run(burdens[index], () => ({
              item: () => ({ kind: 'task', task }),
              bytes: 8 * size.rows,
            }));
            return answer;
          }),
        );
      } finally {
        await session.close();
      }
    },
  };
}
