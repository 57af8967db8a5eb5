// Rows held in a tensor. A tile of distances is one matrix product: (x, ‖x‖², 1) · (−2c, 1, ‖c‖²).
import {
  type DenseMatrix,
  type DeviceRows,
  float32Copy,
  float32Error,
  type Float32Frame,
  float32Frame,
} from '@kmeans-kit/core';
import { powerOfTwoAbove } from '@kmeans-kit/core/internal';
import type { Tensor2D } from '@tensorflow/tfjs';
import type { TensorFlow } from './load';

/** A processor wants tiles that stay in its cache; a GPU wants few round trips. */
const TILE_SIZES = { processor: 2 ** 16, gpu: 2 ** 22 };

/** A column of (−2c, 1, ‖c‖²) for each centroid. */
function factorsOf(tf: TensorFlow, frame: Float32Frame, centroids: Float64Array): Tensor2D {
  const cols = frame.origin.length;
  const k = centroids.length / cols;
  const copy = float32Copy(frame, centroids);
  const factors = new Float32Array(copy.length);
  for (let cluster = 0, at = 0; cluster < k; cluster++, at += cols + 2) {
    for (let column = 0; column < cols; column++) factors[column * k + cluster] = -2 * copy[at + column];
    factors[cols * k + cluster] = 1;
    factors[(cols + 1) * k + cluster] = copy[at + cols];
  }
  return tf.tensor2d(factors, [cols + 2, k]);
}

export function uploadRows(
  tf: TensorFlow,
  matrix: DenseMatrix,
  largest: number,
  maxTensorSize: number,
): DeviceRows {
  const frame = float32Frame(matrix, largest);
  const copy = float32Copy(frame, matrix.data);
  const points = tf.tensor2d(copy, [matrix.rows, matrix.cols + 2]);
  const onGpu = tf.getBackend().startsWith('web');
  let pass: { centroids: Float64Array; factors: Tensor2D } | undefined;
  return {
    error: float32Error(frame, copy),
    tileSize: Math.min(onGpu ? TILE_SIZES.gpu : TILE_SIZES.processor, maxTensorSize),
    async distances(rows, centroids) {
      if (pass?.centroids !== centroids) {
        pass?.factors.dispose();
        pass = { centroids, factors: factorsOf(tf, frame, centroids) };
      }
      const { factors } = pass;
      // A GPU runtime compiles a shader for each shape, so the rows are padded to one of a few counts.
      const picked = new Int32Array(onGpu ? powerOfTwoAbove(Math.max(rows.length - 1, 32)) : rows.length);
      picked.set(rows);
      const tile = tf.tidy(() =>
        tf.matMul(tf.gatherND(points, tf.tensor2d(picked, [picked.length, 1], 'int32')), factors),
      );
      try {
        return await tile.data<'float32'>();
      } finally {
        tile.dispose();
      }
    },
    dispose() {
      points.dispose();
      pass?.factors.dispose();
    },
  };
}
