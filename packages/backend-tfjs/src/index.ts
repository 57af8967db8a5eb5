// The TensorFlow.js backend.
import { kernelBackend, type TensorBackend } from '@kmeans-kit/core';
import { parseOptions, wholeNumber } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { loadTensorFlow, type TensorFlow } from './load';
import { mostPoints, uploadRows } from './rows';
import { largestTensor, onRuntime } from './runtime';

export interface TfjsOptions {
  /** The most values in one tensor; larger data is held in several. The default is 2^24, or WebGL's limit. */
  maxTensorSize?: number;
}

const schema = z.strictObject({ maxTensorSize: z.optional(wholeNumber(1)) });

/** It fits a 4,096 × 4,096 texture, and float32 can count that far. */
const DEFAULT_TENSOR_SIZE = 2 ** 24;

/**
 * Runs on whichever runtime `tf.setBackend` has chosen. It needs the package `@tensorflow/tfjs`.
 *
 * @example
 * ```ts
 * await tf.setBackend('webgl');
 * const { centroids } = await kmeans(points, { k: 8, backend: tfjsBackend() });
 * ```
 */
export function tfjsBackend(options: TfjsOptions = {}): TensorBackend & { readonly runtime?: string } {
  const { maxTensorSize = DEFAULT_TENSOR_SIZE } = parseOptions(schema, options);
  let loaded: TensorFlow | undefined;
  return {
    name: 'tfjs',
    get runtime() {
      return loaded?.getBackend();
    },
    async upload(points) {
      const tf = (loaded = await loadTensorFlow());
      const tensorSize = Math.min(maxTensorSize, largestTensor(tf));
      return kernelBackend({
        name: 'tfjs',
        mostRows: (cols) => mostPoints(cols, tensorSize),
        upload: (matrix, largest) => onRuntime(tf, async () => uploadRows(tf, matrix, largest, tensorSize)),
      }).upload(points);
    },
  };
}
