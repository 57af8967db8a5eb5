import { conformanceCases } from '@kmeans-kit/conformance';
import { kmeans } from '@kmeans-kit/core';
import * as tf from '@tensorflow/tfjs';
import { tfjsBackend } from '../src';

const gl = () => (tf.backend() as unknown as { gpgpu: { gl: WebGL2RenderingContext } }).gpgpu.gl;

async function start() {
  // Left alone, tfjs runs small operations on the processor.
  tf.env().setFlags({ WEBGL_CPU_FORWARD: false });
  if (!(await tf.setBackend('webgl'))) throw new Error('WebGL did not start.');
  return tfjsBackend();
}

const outages = {
  stall() {
    const context = gl();
    context.clientWaitSync = () => context.TIMEOUT_EXPIRED;
    return () => Reflect.deleteProperty(context, 'clientWaitSync');
  },
  // The context goes while a read is waiting for its fence.
  sever() {
    const context = gl();
    context.clientWaitSync = () => (
      context.getExtension('WEBGL_lose_context')?.loseContext(),
      context.WAIT_FAILED
    );
    return () => {
      const factory = tf.findBackendFactory('webgl');
      tf.removeBackend('webgl');
      tf.registerBackend('webgl', factory, 2);
      return start();
    };
  },
};

async function fitsSmallTextures() {
  const backend = await start();
  const data = { data: new Float32Array(3000 * 48).map((_, at) => Math.sin(at * at)), rows: 3000, cols: 48 };
  const options = { k: 5, init: 'random', effort: 'fast', maxIterations: 1, backend } as const;
  const expected = await kmeans(data, options);
  tf.env().set('WEBGL_MAX_TEXTURE_SIZE', 256);
  const { inertia } = await kmeans(data, options);
  if (inertia !== expected.inertia) throw new Error(`The inertia is ${inertia}, not ${expected.inertia}.`);
}

export const cases = [
  ...conformanceCases(start, { propertyCases: 1, largeRows: 2001, outages }),
  { run: fitsSmallTextures },
];
