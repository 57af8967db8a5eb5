// The WebGPU backend.
/// <reference types="@webgpu/types" />
import { type TensorBackend, uploadInShards } from '@kmeans-kit/core';
import { parseOptions, wholeNumber } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { connectTo, sharedConnection } from './gpu/connect';
import { largestBuffer } from './gpu/queue';
import { mostRows, Shard } from './passes/shard';
import { shardTensor } from './passes/tensor';

/** A `GPUDevice`. Only part of it is spelt out, so that callers need no WebGPU typings. */
export interface WebGpuDevice {
  readonly limits: { readonly maxStorageBufferBindingSize: number };
  readonly lost: Promise<unknown>;
}

export interface WebGpuOptions {
  /** A device of your own, which is never destroyed. By default all fits share one from the fastest adapter. */
  device?: WebGpuDevice;
  /** The most bytes of rows in one buffer; more go in several. The default is the device's limit. */
  maxBufferSize?: number;
  /** Told once if the adapter is a software one. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

const isDevice = (value: unknown): boolean => typeof (value as GPUDevice | null)?.createBuffer === 'function';

const schema = z.strictObject({
  device: z.optional(z.custom<GPUDevice>(isDevice, 'a GPUDevice')),
  maxBufferSize: z.optional(wholeNumber(1)),
  onWarning: z.optional(
    z.custom<(message: string) => void>((value) => typeof value === 'function', 'a function'),
  ),
});

/**
 * Runs on a GPU: through `navigator.gpu` in a browser, and in Node through the package `webgpu`.
 *
 * @example
 * ```ts
 * const { centroids } = await kmeans({ data, rows, cols }, { k: 1024, backend: webgpuBackend() });
 * ```
 */
export function webgpuBackend(options: WebGpuOptions = {}): TensorBackend {
  const { device: given, maxBufferSize = Infinity, onWarning = console.warn } = parseOptions(schema, options);
  let hasWarned = false;
  return {
    name: 'webgpu',
    async upload(points) {
      const { device, software } = given ? connectTo(given) : await sharedConnection();
      if (software && !hasWarned) {
        hasWarned = true;
        onWarning(
          `WebGPU is running on a software adapter (${software}). The default backend will be faster.`,
        );
      }
      const shardRows = mostRows(points, Math.min(maxBufferSize, largestBuffer(device)));
      return uploadInShards(points, shardRows, async (part) => shardTensor(await Shard.upload(device, part)));
    },
  };
}
