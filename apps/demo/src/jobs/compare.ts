// The work behind the Compare view.
import {
  type BackendLoader,
  compare,
  type Comparison,
  jsBackend,
  KMeansError,
  type TensorBackend,
  wasmBackend,
} from 'kmeans-kit';
import { project, type Projection } from 'kmeans-kit/charts';
import { type CloudShape, sampleCloud } from '../samples/cloud';
import { reportProgress } from '../worker/progress';

const SIDE_BY_SIDE = {
  backends: { effort: 'fast' },
  efforts: { efforts: ['fast', 'balanced', 'best'] },
  algorithms: { algorithms: ['lloyd', 'mini-batch', 'bisecting'], effort: 'fast' },
} as const;

export interface Race extends CloudShape {
  seed: number;
  backends: BackendName[];
  sideBySide: keyof typeof SIDE_BY_SIDE;
  /** Without it, the best that the browser has. */
  tfjsRuntime?: 'webgl' | 'cpu';
}

function notDownloaded(): never {
  throw new KMeansError('backend', 'Its code could not be downloaded. “Time again” tries once more.');
}

const BACKENDS = {
  js: async () => jsBackend(),
  async wasm() {
    const backend = wasmBackend();
    const why = crossOriginIsolated ? '' : ', as the page is not cross-origin isolated';
    return { ...backend, runtime: backend.threads > 1 ? `${backend.threads} threads` : `one thread${why}` };
  },
  async tfjs({ tfjsRuntime }: Race) {
    const [{ tfjsBackend }, tf] = await Promise.all([
      import('kmeans-kit/tfjs'),
      import('@tensorflow/tfjs'),
    ]).catch(notDownloaded);
    if (tfjsRuntime && !(await tf.setBackend(tfjsRuntime))) {
      throw new KMeansError('backend', `Its ${tfjsRuntime} runtime did not start.`);
    }
    return tfjsBackend();
  },
  async WebGPU() {
    const { webgpuBackend } = await import('kmeans-kit/webgpu').catch(notDownloaded);
    const onWarning = (): void => void Object.assign(backend, { runtime: 'a software adapter, not a GPU' });
    const backend: TensorBackend = webgpuBackend({ onWarning });
    return backend;
  },
} satisfies Record<string, (race: Race) => Promise<TensorBackend>>;

export type BackendName = 'js' | 'wasm' | 'tfjs' | 'WebGPU';

export async function run(race: Race): Promise<Comparison & { projection: Projection }> {
  const { rows, cols, k, seed } = race;
  const points = { data: sampleCloud(race), rows, cols };
  const comparison = await compare(points, {
    k,
    seed,
    ...SIDE_BY_SIDE[race.sideBySide],
    backends: race.backends.map((name): BackendLoader => ({ name, load: () => BACKENDS[name](race) })),
    onProgress: ({ name, round }) =>
      reportProgress({ text: `${name}: ${round ? `run ${round}` : 'warming up'}` }, true),
  });
  const { centroids } = comparison.reference;
  return { ...comparison, projection: project({ points, centroids, features: ['x', 'y'] }) };
}
