// The way of sparse rows to a backend.
import { KMeansError } from '../errors';
import type { SparsePoints, Tensor, TensorBackend } from '../tensor/backend';
import type { SparseKernel } from './sparse-kernel';

export function uploadSparse(backend: TensorBackend, points: SparsePoints): Promise<Tensor> {
  if (backend.uploadSparse) return backend.uploadSparse(points);
  const message = `The ${backend.name} backend cannot take sparse rows. Use the wasm or js backend, or pass dense rows.`;
  throw new KMeansError('invalid-option', message, { option: 'backend' });
}

/** A backend that runs in this process takes sparse rows by giving this as its `uploadSparse`. */
export async function sparseTensor(points: SparsePoints, kernel?: SparseKernel): Promise<Tensor> {
  // Loaded on first use, so that a page with dense rows never fetches it.
  return (await import('./sparse-tensor')).createSparseTensor(points, kernel);
}
