// Loads TensorFlow.js on first use, since it is an optional peer dependency.
import { KMeansError } from '@kmeans-kit/core';

export type TensorFlow = typeof import('@tensorflow/tfjs');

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
  return tf;
}
