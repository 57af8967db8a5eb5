// Loads TensorFlow.js on first use, since it is an optional peer dependency.
import { KMeansError } from '@kmeans-kit/core';

export type TensorFlow = typeof import('@tensorflow/tfjs');

/** On a recent GPU, TensorFlow multiplies matrices with 10 bits of each fraction (TF32), unless it is told not to. */
function multipliesInFull(tf: TensorFlow): boolean {
  const fine = 1 + 2 ** -20;
  return tf.tidy(() => tf.matMul(tf.fill([128, 128], fine), tf.eye(128)).dataSync()[0] === fine);
}

export async function loadTensorFlow(): Promise<TensorFlow> {
  const tf = await import('@tensorflow/tfjs').catch((cause: unknown) => {
    const message = 'The tfjs backend could not load TensorFlow.js. Install it: npm install @tensorflow/tfjs';
    throw new KMeansError('backend', message, { cause });
  });
  await tf.ready();
  // The runtime's own `floatPrecision` says 16 even where it renders float32.
  if (tf.getBackend() === 'webgl' && !tf.env().getBool('WEBGL_RENDER_FLOAT32_ENABLED')) {
    const message = `TensorFlow.js's webgl runtime has only 16-bit floats here, too few to bound its errors. Choose another with tf.setBackend.`;
    throw new KMeansError('backend', message);
  }
  if (tf.getBackend() === 'tensorflow' && !multipliesInFull(tf)) {
    const message = `TensorFlow multiplies in less than float32 here, too coarsely to bound its errors. Set NVIDIA_TF32_OVERRIDE=0 in the environment.`;
    throw new KMeansError('backend', message);
  }
  return tf;
}
