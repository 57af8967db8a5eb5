// `compare`, with the default contenders filled in.
import { jsBackend } from '@kmeans-kit/backend-js';
import type { Data } from '@kmeans-kit/core';
import * as selection from '@kmeans-kit/model-selection';
import { defaultBackend } from './default-backend';

export type { BackendLoader, Comparison, ComparisonEntry, Timing } from '@kmeans-kit/model-selection';

export type CompareOptions = Omit<selection.CompareOptions, 'backends'> &
  Partial<Pick<selection.CompareOptions, 'backends'>>;

/**
 * Times backends, efforts or algorithms on the same data, and says which is fastest, or that it is too close to call.
 * Without `backends`, efforts and algorithms run on the default backend; with none of the three, it is set against the
 * js backend, and ml-kmeans and skmeans where they are installed.
 *
 * @example
 * ```ts
 * const { entries, summary } = await compare(points, { k: 8, backends: [wasmBackend(), jsBackend()] });
 * ```
 */
export function compare(data: Data, options: CompareOptions): Promise<selection.Comparison> {
  if (options?.backends) return selection.compare(data, { ...options, backends: options.backends });
  const wide = !options?.efforts && !options?.algorithms;
  const backends =
    wide && defaultBackend().name !== 'js' ? [defaultBackend(), jsBackend()] : [defaultBackend()];
  return selection.compare(data, { peers: wide, ...options, backends });
}
