// Starts a helper thread, in Node or in a browser. Its script is a string, so bundlers need no set-up.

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

/** Unlike an import, this means nothing to a bundler. */
const getBuiltinModule = globalThis.process?.getBuiltinModule;

/** A page's main thread may not block; Node's and a dedicated worker's may. */
export const MAY_SLEEP = Boolean(getBuiltinModule) || 'DedicatedWorkerGlobalScope' in globalThis;

/** How many threads can run here; 1 on a page that may not share memory. */
export function availableThreads(): number {
  if (getBuiltinModule) return getBuiltinModule('node:os').availableParallelism();
  return globalThis.crossOriginIsolated ? navigator.hardwareConcurrency : 1;
}

export function canStartThreads(): boolean {
  return Boolean(getBuiltinModule ?? globalThis.crossOriginIsolated);
}

/** The thread never keeps the process alive. `onEnd` is called if it fails or stops. */
export function startThread(data: ThreadData, onEnd: (cause: unknown) => void): Thread {
  if (getBuiltinModule) {
    const { Worker } = getBuiltinModule('node:worker_threads');
    const script = `(${SERVE})(process.getBuiltinModule('node:worker_threads').workerData)`;
    const worker = new Worker(script, { eval: true, workerData: data, execArgv: [], env: {} });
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
