// The work behind the Compare view.
import { jsBackend, kmeans, type Progress, type TensorBackend, wasmBackend } from 'kmeans-kit';
import { project, type Projection } from 'kmeans-kit/charts';
import { type CloudShape, sampleCloud } from '../samples/cloud';
import { keepLast } from '../worker/keep-last';
import { describe, reportProgress } from '../worker/progress';

/** Compiling code and starting threads would be much of a fit this short, so it is timed a second time. */
const REPEAT_UNDER_MS = 2000;

interface Entrant {
  backend: TensorBackend;
  /** A few words on how it runs in this browser. */
  detail: string;
}

const BACKENDS = {
  js: async () => ({ backend: jsBackend(), detail: 'Plain float64, one thread' }),
  wasm: async () => ({
    backend: wasmBackend(),
    detail: crossOriginIsolated
      ? 'SIMD, with threads'
      : 'SIMD; no threads, as this page is not cross-origin isolated',
  }),
  async tfjs() {
    const [{ tfjsBackend }, tf] = await Promise.all([import('kmeans-kit/tfjs'), import('@tensorflow/tfjs')]);
    await tf.ready();
    return { backend: tfjsBackend(), detail: `On its ${tf.getBackend()} runtime` };
  },
  async WebGPU() {
    const { webgpuBackend } = await import('kmeans-kit/webgpu');
    const onWarning = (): void => void (entrant.detail = 'On a software adapter, not a GPU');
    const entrant: Entrant = { backend: webgpuBackend({ onWarning }), detail: 'Compute shaders' };
    return entrant;
  },
} satisfies Record<string, () => Promise<Entrant>>;

export type BackendName = keyof typeof BACKENDS;

export interface Race extends CloudShape {
  seed: number;
}

export interface Lap {
  detail: string;
  milliseconds: number;
  inertia: number;
  labels: Int32Array;
  centroids: number[][];
}

const loaded: Partial<Record<BackendName, Promise<Entrant>>> = {};
const cloudOf = keepLast((shape: CloudShape) => ({
  data: sampleCloud(shape),
  rows: shape.rows,
  cols: shape.cols,
}));

async function runLap({ seed, ...shape }: Race, name: BackendName): Promise<Lap> {
  reportProgress({ text: `${name}: starting` }, true);
  const entrant = await (loaded[name] ??= BACKENDS[name]());
  const points = cloudOf(shape);
  const onProgress = (progress: Progress): void => reportProgress({ text: `${name}: ${describe(progress)}` });
  const timeFit = async (): Promise<Lap> => {
    const started = performance.now();
    const { inertia, labels, centroids } = await kmeans(points, {
      k: shape.k,
      seed,
      effort: 'fast',
      backend: entrant.backend,
      onProgress,
    });
    return { detail: entrant.detail, milliseconds: performance.now() - started, inertia, labels, centroids };
  };
  const first = await timeFit();
  return first.milliseconds < REPEAT_UNDER_MS ? timeFit() : first;
}

/** One backend's fit, or the reason why it cannot run here. */
export function timeBackend({
  race,
  backend,
}: {
  race: Race;
  backend: BackendName;
}): Promise<Lap | { reason: string }> {
  return runLap(race, backend).catch((error: Error) => ({ reason: error.message }));
}

export async function projectCloud({
  race,
  centroids,
}: {
  race: Race;
  centroids: number[][];
}): Promise<Projection> {
  const { seed, ...shape } = race;
  return project({ points: cloudOf(shape), centroids, features: ['x', 'y'] });
}
