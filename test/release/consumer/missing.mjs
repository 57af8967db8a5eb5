// Prints what a user hears who asks for a backend without its library.
import { kmeans } from 'kmeans-kit';
import { bullmqBackend } from 'kmeans-kit/bullmq';
import { tfjsBackend } from 'kmeans-kit/tfjs';
import { webgpuBackend } from 'kmeans-kit/webgpu';

for (const backend of [tfjsBackend(), webgpuBackend(), bullmqBackend({ redis: process.argv[2] })])
  await kmeans([1, 2, 3], { k: 2, backend }).catch((error) => console.log(error.message));
