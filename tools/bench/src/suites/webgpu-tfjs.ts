// The WebGPU backend against the tfjs backend on TensorFlow.js's own WebGPU runtime.
import { blobs, noise } from '../data/generated.js';
import { customWorkload, type Recipe } from '../data/workloads.js';
import type gpuFit from '../jobs/gpu-fit.js';
import type { GpuFit } from '../jobs/gpu-fit.js';
import { runJob } from '../node-job.js';
import { formatSeconds, formatShape } from '../report/format.js';
import { npmVersions } from '../report/machine.js';
import { atLeast } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Suite } from '../suite.js';

const ITERATIONS = 20;
const RECIPES: Record<string, Recipe> = {
  small: { k: 32, make: () => blobs(20_000, 16) },
  narrow: { k: 64, make: () => blobs(250_000, 3) },
  noise: { k: 64, make: () => noise(100_000, 32) },
  wide: { k: 10, make: () => blobs(60_000, 784) },
  many: { k: 1024, make: () => blobs(100_000, 128, 1536) },
};

export default {
  title: 'WebGPU against TensorFlow.js',
  onRequest: true,
  method: `The webgpu backend and the tfjs backend on its WebGPU runtime, on one adapter in Node. Both run Lloyd on generated
float32 rows from the same centroids, with tolerance 0 and at most ${ITERATIONS} iterations, and must give the same labels and
centroids, bit for bit. Times are of the whole call.`,

  async run() {
    const runs = [];
    for (const name of selected(Object.keys(RECIPES))) {
      const workload = await customWorkload(`gpu-${name}`, RECIPES[name]);
      const time = (backend: 'webgpu' | 'tfjs'): Promise<GpuFit> =>
        runJob<typeof gpuFit>('gpu-fit', { workload, backend, maxIterations: ITERATIONS });
      runs.push({ name, workload, ours: await time('webgpu'), tfjs: await time('tfjs') });
    }
    return {
      versions: { ...npmVersions('@tensorflow/tfjs-backend-webgpu', 'webgpu'), GPU: runs[0]?.ours.adapter },
      tables: [
        {
          columns: ['Data', 'Shape', 'Iterations', 'webgpu', 'tfjs', 'Speed-up'],
          rows: runs.map(({ name, workload, ours, tfjs }) => [
            name,
            formatShape(workload),
            ours.iterations,
            formatSeconds(ours.seconds),
            formatSeconds(tfjs.seconds),
            atLeast(tfjs.seconds / ours.seconds, 2),
          ]),
        },
      ],
      disagreements: runs
        .filter(({ ours, tfjs }) => ours.digest !== tfjs.digest)
        .map(({ name }) => `On ${name}, the webgpu and tfjs backends differ.`),
    };
  },
} satisfies Suite;
