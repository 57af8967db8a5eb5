// The backends by name. Each is loaded only when it is asked for.
import type { TensorBackend } from '@kmeans-kit/core';
import { usageError } from './notices';
import { warn } from './terminal';
import { openWorkers, type WorkerFlags } from './workers';

export const backendNames = ['wasm', 'js', 'tfjs', 'webgpu', 'bullmq'] as const;

export type BackendName = (typeof backendNames)[number];

export interface BackendFlags extends WorkerFlags {
  backend?: BackendName;
  threads?: number;
}

// A backend whose library is missing says what to install when it is first used.
const LOADERS: Record<BackendName, (flags: BackendFlags) => Promise<TensorBackend>> = {
  async wasm({ backend, threads }) {
    const { wasmAvailable, wasmBackend } = await import('@kmeans-kit/backend-wasm');
    return backend === 'wasm' || wasmAvailable() ? wasmBackend({ threads }) : LOADERS.js({});
  },
  js: async () => (await import('@kmeans-kit/backend-js')).jsBackend(),
  tfjs: async () => (await import('@kmeans-kit/backend-tfjs')).tfjsBackend(),
  webgpu: async () => (await import('@kmeans-kit/backend-webgpu')).webgpuBackend({ onWarning: warn }),
  bullmq: async (flags) => openWorkers(flags, await LOADERS.wasm({})),
};

/** The backend that the flags name. A flag that belongs to another one is refused. */
export function openBackend(flags: BackendFlags): Promise<TensorBackend> {
  const { backend = 'wasm', threads, redis, dataDir } = flags;
  if (threads !== undefined && backend !== 'wasm')
    throw usageError('--threads goes only with --backend wasm.');
  if (redis !== undefined && backend !== 'bullmq')
    throw usageError('--redis goes only with --backend bullmq.');
  if (dataDir !== undefined && backend !== 'bullmq')
    throw usageError('--data-dir goes only with --backend bullmq.');
  return LOADERS[backend](flags);
}
