// Supplies the backend that callers get when they name none.
import { jsBackend } from '@kmeans-kit/backend-js';
import { wasmAvailable, wasmBackend } from '@kmeans-kit/backend-wasm';
import type { TensorBackend } from '@kmeans-kit/core';

let chosen: TensorBackend | undefined;

/** The wasm backend where it can run, and otherwise the js one. */
export function defaultBackend(): TensorBackend {
  return (chosen ??= wasmAvailable() ? wasmBackend() : jsBackend());
}

/** A member's options as this package takes them. */
export type BackendOptional<Options> = Omit<Options, 'backend'> & {
  /** Where to compute. Default: the wasm backend where it can run, and otherwise the js one. */
  backend?: TensorBackend;
};

/** The options with a backend in them. Anything but an object is left for their own check to refuse. */
export function withBackend<T extends { backend?: TensorBackend }>(
  options: T | undefined,
): T & { backend: TensorBackend } {
  const lacksOne = options === undefined || (typeof options === 'object' && options?.backend === undefined);
  return (lacksOne ? Object.assign({}, options, { backend: defaultBackend() }) : options) as T & {
    backend: TensorBackend;
  };
}
