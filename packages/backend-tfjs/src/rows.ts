// Rows held in a tensor. A tile of distances is one matrix product: (x, ‖x‖², 1) · (−2c, 1, ‖c‖²).
import {
  type DenseMatrix,
  type DeviceRows,
  float32Copy,
  float32Error,
  type Float32Frame,
  float32Frame,
  KMeansError,
} from '@kmeans-kit/core';
import { powerOfTwoAbove } from '@kmeans-kit/core/internal';
import type { Tensor2D } from '@tensorflow/tfjs';
import type { TensorFlow } from './load';
import { onRuntime } from './runtime';

/** A processor wants tiles that stay in its cache; a GPU wants few round trips. */
const TILE_SIZES = { processor: 2 ** 16, gpu: 2 ** 22 };

/** How many rows, or centroids, fit in a tensor. */
export function mostPoints(cols: number, tensorSize: number): number {
  if (cols + 2 <= tensorSize) return Math.floor(tensorSize / (cols + 2));
  const message = `A row of ${cols} columns needs a tensor of ${cols + 2} values, and the limit is ${tensorSize}.`;
  throw new KMeansError('too-large', message);
}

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
  return tf.keep(tf.tensor2d(factors, [cols + 2, k]));
}

/** No tensor has more than `tensorSize` values. Each is kept, or a scope that the caller ends would dispose of it. */
export function uploadRows(
  tf: TensorFlow,
  matrix: DenseMatrix,
  largest: number,
  tensorSize: number,
): DeviceRows {
  const { cols } = matrix;
  const frame = float32Frame(matrix, largest);
  const copy = float32Copy(frame, matrix.data);
  const points = tf.keep(tf.tensor2d(copy, [matrix.rows, cols + 2]));
  const onGpu = tf.getBackend().startsWith('web');
  const mostCentroids = mostPoints(cols, tensorSize);
  let pass: { centroids: Float64Array; blocks: Tensor2D[] } | undefined;

  function blocksOf(centroids: Float64Array): Tensor2D[] {
    if (pass?.centroids === centroids) return pass.blocks;
    tf.dispose(pass?.blocks);
    pass = { centroids, blocks: [] };
    for (let at = 0; at < centroids.length; at += mostCentroids * cols)
      pass.blocks.push(factorsOf(tf, frame, centroids.subarray(at, at + mostCentroids * cols)));
    return pass.blocks;
  }

  async function multiply(rows: Int32Array, factors: Tensor2D, mostRows: number): Promise<Float32Array> {
    // A GPU runtime compiles a shader for each shape, so the rows are padded to one of a few counts.
    const padded = Math.min(powerOfTwoAbove(Math.max(rows.length - 1, 32)), mostRows);
    const picked = new Int32Array(onGpu ? padded : rows.length);
    picked.set(rows);
    const product = tf.tidy(() =>
      tf.keep(tf.matMul(tf.gatherND(points, tf.tensor2d(picked, [picked.length, 1], 'int32')), factors)),
    );
    try {
      return await onRuntime(tf, () => product.data<'float32'>());
    } finally {
      product.dispose();
    }
  }

  async function distances(rows: Int32Array, centroids: Float64Array): Promise<Float32Array> {
    const k = centroids.length / cols;
    const blocks = blocksOf(centroids);
    const step = Math.floor(tensorSize / Math.max(cols + 2, blocks[0].shape[1]));
    if (blocks.length === 1 && rows.length <= step) return multiply(rows, blocks[0], step);
    const tile = new Float32Array(rows.length * k);
    for (let start = 0; start < rows.length; start += step) {
      const some = rows.subarray(start, start + step);
      for (const [index, block] of blocks.entries()) {
        const [, width] = block.shape;
        const part = await multiply(some, block, step);
        for (let row = 0; row < some.length; row++)
          tile.set(part.subarray(row * width, (row + 1) * width), (start + row) * k + index * mostCentroids);
      }
    }
    return tile;
  }

  return {
    error: float32Error(frame, copy),
    tileSize: Math.min(onGpu ? TILE_SIZES.gpu : TILE_SIZES.processor, tensorSize),
    distances: (rows, centroids) => onRuntime(tf, () => distances(rows, centroids)),
    dispose: () => tf.dispose([points, ...(pass?.blocks ?? [])]),
  };
}
