// The TensorFlow.js backend.
import { kernelBackend, type TensorBackend } from '@kmeans-kit/core';
import { parseOptions, wholeNumber } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { loadTensorFlow } from './load';
import { uploadRows } from './rows';

export interface TfjsOptions {
  /** The most values in one tensor; larger data is held in several. The default is 2^24. */
  maxTensorSize?: number;
}

const schema = z.strictObject({ maxTensorSize: z.optional(wholeNumber(1)) });

/** It fits a 4,096 × 4,096 texture, and float32 can count that far. */
const DEFAULT_TENSOR_SIZE = 2 ** 24;

/** Runs on whichever runtime `tf.setBackend` has chosen. It needs the package `@tensorflow/tfjs`. */
export function tfjsBackend(options: TfjsOptions = {}): TensorBackend {
  const { maxTensorSize = DEFAULT_TENSOR_SIZE } = parseOptions(schema, options);
  return kernelBackend({
    name: 'tfjs',
    mostRows: (cols) => Math.max(1, Math.floor(maxTensorSize / (cols + 2))),
    upload: async (matrix, largest) => uploadRows(await loadTensorFlow(), matrix, largest, maxTensorSize),
  });
}
