// Compiled strictly, as ESM and as CommonJS, with no typings installed but the package's own.
import { chooseK, clusterTable, kernelBackend, kmeans, type TensorBackend } from 'kmeans-kit';
import { bullmqBackend } from 'kmeans-kit/bullmq';
import { renderReport } from 'kmeans-kit/charts';
import { conformanceCases } from 'kmeans-kit/conformance';
import { openPartitions } from 'kmeans-kit/node';
import { kmeansSync } from 'kmeans-kit/sync';
import { tfjsBackend } from 'kmeans-kit/tfjs';
import { webgpuBackend } from 'kmeans-kit/webgpu';

export const backends: TensorBackend[] = [tfjsBackend(), webgpuBackend()];
export const rest = [bullmqBackend, chooseK, clusterTable, kernelBackend, openPartitions, renderReport];
export const cases = conformanceCases(backends[0]);
export const labels: Promise<Int32Array> = kmeans([[1, 2]], { k: 1 }).then((result) => result.labels);
export const now: Int32Array = kmeansSync({ data: new Float32Array(2), dims: [1, 2] }, { k: 1 }).labels;
// @ts-expect-error There is no such effort.
export const refused = kmeans([[1, 2]], { k: 1, effort: 'most' });
