// Finds a WebGPU device: the browser's, or in Node that of the `webgpu` package.
import { KMeansError } from '@kmeans-kit/core';

export interface Connection {
  device: GPUDevice;
  /** The adapter's name, if it only imitates a GPU on the processor. */
  software?: string;
}

/** Kept in a variable, so that a bundler for browsers does not follow the import. */
const NODE_PACKAGE = 'webgpu';

// Dawn shuts down when this object is collected, even under a device that is in use.
let dawn: GPU | undefined;
let shared: Promise<Connection> | undefined;

async function findGpu(): Promise<GPU> {
  if (globalThis.navigator?.gpu) return navigator.gpu;
  if (!globalThis.process?.versions?.node) {
    throw new KMeansError(
      'backend',
      'WebGPU is not available. It needs a browser that has it, and a page on HTTPS or localhost.',
    );
  }
  const { create }: typeof import('webgpu') = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ NODE_PACKAGE
  ).catch((cause: NodeJS.ErrnoException) => {
    const message = cause.code?.endsWith('MODULE_NOT_FOUND')
      ? 'The webgpu backend needs the package webgpu. Install it: npm install webgpu'
      : `The webgpu backend could not load the package webgpu: ${cause.message}`;
    throw new KMeansError('backend', message, { cause });
  });
  return (dawn ??= create([]));
}

function softwareName(info?: GPUAdapterInfo): string | undefined {
  return info?.isFallbackAdapter ? info.description || info.architecture || 'unnamed' : undefined;
}

export function connectTo(device: GPUDevice): Connection {
  return { device, software: softwareName(device.adapterInfo) };
}

async function connect(): Promise<Connection> {
  const adapter = await (await findGpu()).requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) {
    throw new KMeansError(
      'backend',
      'WebGPU found no adapter. Check the graphics driver, or use the default backend.',
    );
  }
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
  const device = await adapter
    .requestDevice({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } })
    .catch((cause: Error) => {
      throw new KMeansError('backend', `WebGPU could not open the device: ${cause.message}`, { cause });
    });
  void device.lost.then(() => (shared = undefined));
  return { device, software: softwareName(adapter.info) };
}

/** One device serves all fits, so that kernels compile once. After a failure or a loss, the next fit tries anew. */
export function sharedConnection(): Promise<Connection> {
  return (shared ??= connect().catch((error: unknown) => {
    shared = undefined;
    throw error;
  }));
}
