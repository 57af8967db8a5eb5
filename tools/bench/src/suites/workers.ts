import { execa } from 'execa';
import { mean, median } from 'd3-array';
import { type RedisServer, start, type Started, startRedis } from '@kmeans-kit/tests/support/redis';
import { withPartitions } from '../data/partitions.js';
import type { default as fitPartitions, PartitionFit, PartitionFitInput } from '../jobs/fit-partitions.js';
import { builtEntry, runJob } from '../node-job.js';
import { runPython } from '../python.js';
import { formatBytes, formatSeconds, formatShape } from '../report/format.js';
import { atLeast, atMost, exactDisagreements } from '../report/targets.js';
import { scaleEstimate, type UnitCosts } from '../scale-estimate.js';
import { settings } from '../settings.js';
import type { Report, Suite } from '../suite.js';
import { condaProgram } from '../tools.js';

const SHAPE = { rows: 10_000_000, cols: 32, files: 8, k: 256 };
/** Spark's default. Spark counts the assignment to the starting centroids as an iteration, and we do not. */
const PASSES = 20;
const SPARK_ITERATIONS = 3;
const SPARK_PACKAGES = ['python=3.12', 'pyspark', 'openjdk=17', 'numpy', 'pyarrow'];
const MANY_SHARDS = 400;

function fit(
  paths: string[],
  backend: PartitionFitInput['backend'],
  options?: object,
): Promise<PartitionFit> {
  const lloyd = {
    k: SHAPE.k,
    init: 'random',
    effort: 'fast',
    tolerance: 0,
    maxIterations: PASSES - 1,
  } as const;
  return runJob<typeof fitPartitions>('fit-partitions', {
    paths,
    backend,
    options: { ...lloyd, ...options },
  });
}

const perIteration = ({ iterationSeconds }: PartitionFit): number => mean(iterationSeconds) ?? NaN;

/** New workers for each fit, so that none starts with memory that is already paged in. */
async function onWorkers<Result>(
  count: number,
  folder: string,
  use: (server: RedisServer) => Promise<Result>,
): Promise<Result> {
  const server = await startRedis();
  const workers: Started[] = [];
  try {
    const command = [
      builtEntry('cli'),
      'worker',
      '--redis',
      server.url,
      '--threads',
      '1',
      '--data-dir',
      folder,
    ];
    while (workers.length < count) workers.push(start(process.execPath, command));
    for (const worker of workers) await worker.prints(/is ready/);
    return await use(server);
  } finally {
    await Promise.all([...workers, server].map((started) => started.stop()));
  }
}

async function sentBytes({ port }: RedisServer): Promise<number> {
  const { stdout } = await execa('redis-cli', ['-h', '127.0.0.1', '-p', String(port), 'info', 'stats']);
  return Number(/total_net_output_bytes:(\d+)/.exec(stdout)?.[1]);
}

/** The costs of coordinating, from fits of a small file. The difference of two leaves out what is sent only once. */
function coordinationCosts(): Promise<Omit<UnitCosts, 'rowSeconds' | 'cols'>> {
  const rows = 250 * MANY_SHARDS;
  return withPartitions({ rows, cols: SHAPE.cols, files: 1 }, (paths, folder) =>
    onWorkers(1, folder, async (server) => {
      const many = { redis: server.url, shardRows: rows / MANY_SHARDS };
      await fit(paths, many, { maxIterations: 1 });
      const once = await sentBytes(server);
      const { iterationCpuSeconds } = await fit(paths, many, { maxIterations: 6 });
      const shardBytes = ((await sentBytes(server)) - 2 * once) / iterationCpuSeconds.length / MANY_SHARDS;
      const idle = await fit(paths, { redis: server.url, shardRows: rows }, { k: 4, maxIterations: 100 });
      return {
        shardSeconds: (median(iterationCpuSeconds) ?? NaN) / MANY_SHARDS,
        shardBytes,
        roundSeconds: median(idle.iterationSeconds) ?? NaN,
      };
    }),
  );
}

async function compare(paths: string[], folder: string): Promise<Report> {
  const one = await onWorkers(1, folder, ({ url }) => fit(paths, { redis: url }));
  const two = await onWorkers(2, folder, ({ url }) => fit(paths, { redis: url }));
  const local = await fit(paths, { threads: 2 });
  const sparkInput = { paths, k: SHAPE.k, iterations: SPARK_ITERATIONS, cores: 2, solver: 'block' };
  const spark = settings.peers
    ? await runPython<{ seconds: number }>(
        'spark',
        sparkInput,
        await condaProgram('spark', 'python', SPARK_PACKAGES),
      )
    : undefined;
  const sparkSeconds = spark?.output.seconds ?? NaN;
  const costs = {
    ...(await coordinationCosts()),
    rowSeconds: perIteration(one) / SHAPE.rows,
    cols: SHAPE.cols,
  };
  const fits = { 'One worker': one, 'Two workers': two, 'One process, two threads': local };
  return {
    summary: `Two workers are ${atLeast(one.seconds / two.seconds, 1.7)} as fast as one, and take ${atMost(two.seconds / local.seconds, 1.3)} as long as two threads. Per iteration
they are ${atLeast(sparkSeconds / (two.seconds / PASSES), 5)} as fast as Spark. A round with little work takes ${formatSeconds(costs.roundSeconds)}, and each shard costs the coordinator
${formatSeconds(costs.shardSeconds)} and ${formatBytes(costs.shardBytes)} of traffic.`,
    tables: [
      {
        columns: [
          'Where',
          'Whole fit',
          `Whole fit over ${PASSES} passes`,
          'Slowest iteration',
          'Quickest iteration',
        ],
        rows: [
          ...Object.entries(fits).map(([name, each]) => [
            name,
            ...[
              each.seconds,
              each.seconds / PASSES,
              Math.max(...each.iterationSeconds),
              Math.min(...each.iterationSeconds),
            ].map(formatSeconds),
          ]),
          ['Spark MLlib, two cores', ...[NaN, NaN, NaN, sparkSeconds].map(formatSeconds)],
        ],
      },
      scaleEstimate(costs),
    ],
    disagreements: exactDisagreements('workers', Object.values(fits)),
    versions: spark?.versions,
  };
}

export default {
  title: 'Workers',
  method: `${formatShape(SHAPE)}: 48 Gaussian blobs in ${SHAPE.files} float32 .npy files, read and fitted once from random rows, for ${PASSES} passes. Each
worker is a process with one thread; they share the cores with Redis and the coordinator, on loopback. Spark runs in local
mode with its block solver and OpenBLAS, on the same rows once cached, from random rows of its own. That solver prunes
nothing, so it runs only ${SPARK_ITERATIONS} iterations, and the quickest is set against our whole fit over its passes. It needs \`redis-server\`.`,
  onRequest: true,
  run: () => withPartitions(SHAPE, compare),
} satisfies Suite;
