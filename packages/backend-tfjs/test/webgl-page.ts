import { conformanceCases } from '@kmeans-kit/conformance';
import * as tf from '@tensorflow/tfjs';
import { tfjsBackend } from '../src';

export const cases = conformanceCases(
  async () => {
    // Left alone, tfjs runs small operations on the processor.
    tf.env().setFlags({ WEBGL_CPU_FORWARD: false });
    if (!(await tf.setBackend('webgl'))) throw new Error('WebGL did not start.');
    return tfjsBackend();
  },
  { propertyCases: 1, largeRows: 2001 },
);
