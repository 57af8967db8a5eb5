// Times Lloyd on WebGPU, through our own backend or through TensorFlow.js's runtime.
import { createHash } from 'node:crypto';
import { kmeans, type TensorBackend, wasmBackend } from 'kmeans-kit';
import { create, globals } from 'webgpu';
import { loadPoints, loadStart, type Workload } from '../data/matrix.js';
import { type Repeats, timeMedian } from '../timing.js';
import type { Fit } from './fit.js';

export interface GpuFitInput {
  workload: Workload;
  backend: 'webgpu' | 'tfjs' | 'wasm';
  maxIterations: number;
  repeats?: Repeats;
}

export interface GpuFit extends Fit {
  /** Of the call that only sends the rows to the backend, and frees them. */
  uploadSeconds: number;
  /** Of the labels and centroids. */
  digest: string;
  adapter: string;
}

async function makeBackend(name: GpuFitInput['backend']): Promise<TensorBackend> {
  if (name === 'wasm') return wasmBackend();
  if (name === 'webgpu') return (await import('kmeans-kit/webgpu')).webgpuBackend({ onWarning() {} });
  const tf = await import('@tensorflow/tfjs');
  await import('@tensorflow/tfjs-backend-webgpu');
  if (!(await tf.setBackend('webgpu'))) throw new Error("TensorFlow.js's WebGPU runtime did not start.");
  return (await import('kmeans-kit/tfjs')).tfjsBackend();
}

export default async function gpuFit(input: GpuFitInput): Promise<GpuFit> {
  const { workload, maxIterations, repeats } = input;
  // Both backends find their adapter here, as they would in a browser.
  const gpu = create([]);
  Object.assign(globalThis, globals);
  Object.defineProperty(globalThis, 'navigator', { value: { gpu, userAgent: '' } });
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('WebGPU found no adapter.');

  const matrix = loadPoints(workload);
  const backend = await makeBackend(input.backend);
  const options = { k: workload.k, init: loadStart(workload), tolerance: 0, maxIterations, backend };
  const { seconds, result } = await timeMedian(() => kmeans(matrix, options), repeats);
  const upload = await timeMedian(async () => (await backend.upload({ matrix })).dispose(), repeats);
  return {
    seconds,
    uploadSeconds: upload.seconds,
    inertia: result.inertia,
    iterations: result.iterations,
    digest: createHash('sha256').update(result.labels).update(JSON.stringify(result.centroids)).digest('hex'),
    adapter: `${adapter.info.device} (${adapter.info.description})`,
  };
}
