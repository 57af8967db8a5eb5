// Starts a helper thread, in Node or in a browser. Its script is a string, so bundlers need no set-up.
import type * as Fs from 'node:fs';
import type * as Os from 'node:os';
import type * as WorkerThreads from 'node:worker_threads';
import { builtin } from '@kmeans-kit/core/internal';
import { cpuQuota } from './cpu-quota';

export interface ThreadData {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  thread: number;
}

export interface Thread {
  terminate(): unknown;
}

const SERVE =
  '({ module, memory, thread }) => new WebAssembly.Instance(module, { env: { memory } }).exports.serve(thread)';

/** Node's, and that of Bun and Deno. */
const nodeThreads = (): typeof WorkerThreads | undefined => builtin('node:worker_threads');

/** A page's main thread may not block; Node's and a dedicated worker's may. */
export function maySleep(): boolean {
  return Boolean(nodeThreads()) || 'DedicatedWorkerGlobalScope' in globalThis;
}

function readSystemFile(path: string): string {
  try {
    // Deno would ask the user's leave, and counts the quota itself.
    return 'Deno' in globalThis ? '' : (builtin<typeof Fs>('node:fs')?.readFileSync(path, 'utf8') ?? '');
  } catch {
    return '';
  }
}

let quota: number | undefined;

/** How many threads can safely run here; 1 on a page that may not share memory. */
export function availableThreads(): number {
  const os = builtin<typeof Os>('node:os');
  if (os) return Math.min(os.availableParallelism(), (quota ??= cpuQuota(readSystemFile)));
  if (!globalThis.crossOriginIsolated) return 1;
  // Now and then, `new Worker` never returns in a worker of Firefox. Nothing can try it safely, or recover from it.
  return maySleep() && navigator.userAgent.includes('Firefox/') ? 1 : navigator.hardwareConcurrency;
}

export function canStartThreads(): boolean {
  return Boolean(nodeThreads() ?? globalThis.crossOriginIsolated);
}

/** The thread never keeps the process alive. `onEnd` is called if it fails or stops. */
export function startThread(data: ThreadData, onEnd: (cause: unknown) => void): Thread {
  const threads = nodeThreads();
  if (threads) {
    const script = `(${SERVE})(process.getBuiltinModule('node:worker_threads').workerData)`;
    const worker = new threads.Worker(script, { eval: true, workerData: data, execArgv: [], env: {} });
    worker.on('error', onEnd).on('exit', onEnd).unref();
    return worker;
  }
  const url = URL.createObjectURL(
    new Blob([`onmessage = ({ data }) => (${SERVE})(data)`], { type: 'text/javascript' }),
  );
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  worker.onerror = onEnd;
  worker.postMessage(data);
  return worker;
}
