// The conformance suite on over 10,000 random problems. STRESS_SEED draws others.
import '@tensorflow/tfjs-backend-wasm';
import { describeConformance } from 'kmeans-kit/conformance';
import * as tf from '@tensorflow/tfjs';
import { jsBackend, wasmBackend } from 'kmeans-kit';
import { tfjsBackend } from 'kmeans-kit/tfjs';
import { webgpuBackend } from 'kmeans-kit/webgpu';
import { describe, it } from 'vitest';
import { skipWithoutAdapter } from '../support/webgpu';

let seed = Number(process.env.STRESS_SEED ?? 1) * 100;

/** Twelve of the suite's properties are tried on every case, and the rest on a share of them. */
function problems(count: number) {
  return { describe, it, propertyCases: Math.ceil(count / 12), seed: seed++ };
}

async function tfjsOnWasm() {
  await tf.setBackend('wasm');
  return tfjsBackend();
}

describeConformance('wasm on one thread', wasmBackend({ threads: 1 }), problems(3500));
describeConformance('wasm on three threads', wasmBackend({ threads: 3 }), problems(3500));
describeConformance('js', jsBackend(), problems(2800));
describeConformance('tfjs', tfjsOnWasm, { ...problems(200), largeRows: 2001 });
describe.skipIf(skipWithoutAdapter)('in Node', () => {
  describeConformance('webgpu', webgpuBackend(), { ...problems(100), largeRows: 6001 });
});
