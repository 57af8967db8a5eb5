// The WebGPU backend against PyTorch, on one card.
import { blobs, noise } from '../data/generated.js';
import { customWorkload, type Recipe } from '../data/workloads.js';
import type gpuFit from '../jobs/gpu-fit.js';
import type { GpuFit, GpuFitInput } from '../jobs/gpu-fit.js';
import { MAX_ITERATIONS } from '../lloyd-runs.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatSeconds } from '../report/format.js';
import { npmVersions } from '../report/machine.js';
import { atLeast, inertiaDisagreements } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Suite } from '../suite.js';

const [ROWS, COLS, K] = [1_000_000, 128, 1024];
const RECIPES: Record<string, Recipe> = {
  blobs: { k: K, make: () => blobs(ROWS, COLS, 1.5 * K) },
  noise: { k: K, make: () => noise(ROWS, COLS) },
};
const REPEATS = { least: 7, most: 7 };
const ONCE = { least: 1, most: 1, warmUp: false };

type TorchFit = Omit<GpuFit, 'digest' | 'adapter'>;

function perIteration(fit?: TorchFit): number {
  return fit ? (fit.seconds - fit.uploadSeconds) / fit.iterations : NaN;
}

export default {
  title: 'WebGPU against PyTorch',
  onRequest: true,
  method: `Lloyd on 1,000,000×128 float32 rows with k = 1,024, from the same centroids, with tolerance 0 and at most
${MAX_ITERATIONS} iterations. The blobs are 1,536 Gaussians with σ = 3, centred within ±10; the noise is uniform. The peer is a
[chunked float32 loop](../tools/bench/python/torch_lloyd.py) on the same card, with TF32 off and the best of three chunk
sizes. A call starts and ends in host memory, and is the median of ${REPEATS.least} after a warm-up. The time per iteration is
the call less the upload, over the iterations. Our labels and centroids must be those of the wasm backend, bit for bit; it
is timed once. The suite needs a CUDA card, and a Python with PyTorch passed as \`--python\`.`,

  async run() {
    const runs = [];
    for (const name of selected(Object.keys(RECIPES))) {
      const workload = await customWorkload(`${name}-${ROWS}x${COLS}-${K}`, RECIPES[name]);
      const input = { workload, maxIterations: MAX_ITERATIONS, repeats: REPEATS };
      const time = (changes: Pick<GpuFitInput, 'backend' | 'repeats'>): Promise<GpuFit> =>
        runJob<typeof gpuFit>('gpu-fit', { ...input, ...changes });
      const ours = await time({ backend: 'webgpu' });
      const { output: torch, versions } = await runPeers<TorchFit>('torch_lloyd', input);
      runs.push({ name, ours, torch, versions, wasm: await time({ backend: 'wasm', repeats: ONCE }) });
    }
    const row = (name: string, label: string, fit?: TorchFit): (string | number)[] => [
      name,
      label,
      fit?.iterations ?? '',
      ...[fit?.seconds, fit?.uploadSeconds, perIteration(fit)].map((seconds) => formatSeconds(seconds)),
    ];
    return {
      versions: { ...runs[0]?.versions, ...npmVersions('webgpu'), GPU: runs[0]?.ours.adapter },
      tables: [
        {
          columns: ['Data', 'Speed-up, whole call', 'Speed-up, per iteration'],
          rows: runs.map(({ name, ours, torch }) => [
            name,
            atLeast((torch?.seconds ?? NaN) / ours.seconds, 2),
            atLeast(perIteration(torch) / perIteration(ours), 2),
          ]),
        },
        {
          columns: ['Data', 'Run', 'Iterations', 'Whole call', 'Upload', 'Per iteration'],
          rows: runs.flatMap(({ name, ours, torch, wasm }) => [
            row(name, 'webgpu', ours),
            row(name, 'PyTorch', torch),
            row(name, 'wasm', wasm),
          ]),
        },
      ],
      disagreements: runs.flatMap(({ name, ours, torch, wasm }) => [
        ...(ours.digest === wasm.digest ? [] : [`On ${name}, the webgpu and wasm backends differ.`]),
        ...inertiaDisagreements(name, ours.inertia, torch ? [{ name: 'PyTorch', ...torch }] : []),
      ]),
    };
  },
} satisfies Suite;
