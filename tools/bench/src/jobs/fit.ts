// Times `kmeans` on a workload.
import { jsBackend, kmeans, wasmBackend } from 'kmeans-kit';
import { loadPoints, loadStart, toRows, type Workload } from '../data/matrix.js';
import { timeMedian, type Repeats } from '../timing.js';

export type KMeansOptions = Parameters<typeof kmeans>[1];

export interface FitInput {
  workload: Workload;
  /** `k` is the workload's unless given. */
  options?: Partial<KMeansOptions>;
  /** Begin at the workload's starting centroids. */
  fromStart?: boolean;
  /** Left out, the package's default: wasm, on all cores. */
  backend?: 'js' | 'tfjs-wasm' | { threads: number };
  /** Pass `number[][]` rather than a typed array. */
  asRows?: boolean;
  repeats?: Repeats;
}

export interface Fit {
  seconds: number;
  inertia: number;
  iterations: number;
}

async function makeBackend(choice: FitInput['backend']): Promise<KMeansOptions['backend']> {
  if (choice === 'js') return jsBackend();
  if (choice !== 'tfjs-wasm') return choice && wasmBackend(choice);
  const tf = await import('@tensorflow/tfjs');
  await import('@tensorflow/tfjs-backend-wasm');
  if (!(await tf.setBackend('wasm'))) throw new Error("TensorFlow.js's wasm runtime did not start.");
  return (await import('kmeans-kit/tfjs')).tfjsBackend();
}

export default async function fit(input: FitInput): Promise<Fit> {
  const { workload } = input;
  const points = input.asRows ? toRows(loadPoints(workload)) : loadPoints(workload);
  const options = {
    k: workload.k,
    ...(input.fromStart && { init: loadStart(workload) }),
    ...(input.backend && { backend: await makeBackend(input.backend) }),
    ...input.options,
  };
  const { seconds, result } = await timeMedian(() => kmeans(points, options), input.repeats);
  return { seconds, inertia: result.inertia, iterations: result.iterations };
}
