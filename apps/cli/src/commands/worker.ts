// `kmeans worker`: holds partitions for the fits that run with --backend bullmq.
import { once } from 'node:events';
import { partitionFiles } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { openBackend } from '../backends';
import { threadsFlag } from '../flags';
import { catchInterrupts } from '../interrupt';
import { warn } from '../terminal';
import { REDIS_HELP, redisUrl, type WorkerFlags } from '../workers';

const EXAMPLES = `
Examples:
  kmeans worker --redis redis://127.0.0.1:6379 --data-dir /data      on each machine
  kmeans fit /data/parts/*.parquet -k 1000 --backend bullmq --redis redis://127.0.0.1:6379`;

/** A little longer than the wasm backend keeps an idle engine. */
const COLLECT_AFTER_MS = 3500;
const GRACE_MS = 5000;

/** Only the garbage collector gives WebAssembly's memory back, and an idle process gives it no reason to run. */
async function memoryReturner(): Promise<() => void> {
  (await import('node:v8')).setFlagsFromString('--expose-gc');
  const collect: () => void = (await import('node:vm')).runInNewContext('gc');
  const timer = setTimeout(() => collect(), COLLECT_AFTER_MS);
  return () => timer.refresh();
}

async function run(flags: WorkerFlags & { threads?: number }): Promise<void> {
  const redis = redisUrl(flags);
  const { startWorker } = await import('@kmeans-kit/backend-bullmq');
  const worker = await startWorker({
    redis,
    dataDir: flags.dataDir,
    backend: await openBackend({ threads: flags.threads }),
    files: partitionFiles,
    onNotice: warn,
    onRelease: await memoryReturner(),
  });
  const { signal } = catchInterrupts(GRACE_MS);
  warn(
    `Worker ${worker.id} is ready, on Redis at ${worker.address}, with the files under ${worker.dataDir}.`,
  );
  await once(signal, 'abort');
  await worker.close();
}

export function workerCommand(): Command {
  return new Command('worker')
    .description('hold partitions for the fits that run with --backend bullmq')
    .option('--redis <url>', REDIS_HELP)
    .option('--data-dir <folder>', 'read and write only under this folder; by default the working directory')
    .addOption(threadsFlag())
    .addHelpText('after', EXAMPLES)
    .action(run);
}
