// The default backend: WebAssembly SIMD kernels, on several threads where memory can be shared.
import type { TensorBackend } from '@kmeans-kit/core';
import { parseOptions, wholeNumber } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { MOST_THREADS } from '../assembly/constants';
import { reserve } from './reservations';
import { searchPassing } from './search';
import { availableThreads, canStartThreads } from './threads';
import { upload } from './upload';

export interface WasmOptions {
  /**
   * The most threads to use, the calling one included. The default is one for each core, or as many as a container's quota. Small inputs use one
   * whatever this says, as does a page that is not cross-origin isolated.
   */
  threads?: number;
}

const schema = z.strictObject({ threads: z.optional(wholeNumber(1)) });

export function wasmBackend(options?: WasmOptions): TensorBackend & { readonly threads: number } {
  const wanted = parseOptions(schema, options).threads ?? availableThreads();
  const threads = canStartThreads() ? Math.min(wanted, MOST_THREADS) : 1;
  return {
    name: 'wasm',
    threads,
    upload: (points) => upload(points, threads),
    sliceValues: 8e6,
    reserve: (length) => reserve(length, threads),
    search: (points, centroids, found) => searchPassing(points, centroids, found, threads),
    // What a plain fit has no use for is loaded on first use.
    allSquares: async (points, centroids, cols) =>
      (await import('./all-squares')).allSquares(points, centroids, cols, threads),
    uploadSparse: async (points) => (await import('./sparse')).uploadSparse(points, threads),
  };
}

export { wasmAvailable } from './kernels';
export { wasmScanner } from './scanner';
