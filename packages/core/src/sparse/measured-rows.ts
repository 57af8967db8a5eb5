// Sparse rows as the metric measures them, and their way to a backend.
import { type Metric, noDirection, normalize } from '../data/metric';
import { LARGEST_VALUE, outOfRange } from '../data/range';
import { KMeansError } from '../errors';
import type { SparsePoints, Tensor, TensorBackend } from '../tensor/backend';
import type { SparseKernel } from './sparse-kernel';
import { type SparseData, type SparseMatrix, toSparseMatrix } from './sparse-matrix';

export function measuredSparseMatrix(sparse: SparseData, metric: Metric): SparseMatrix {
  const matrix = toSparseMatrix(sparse);
  const { data, indices, indptr, rows } = matrix;
  if (metric === 'cosine') {
    const unit = new (data instanceof Float32Array ? Float32Array : Float64Array)(data.length);
    for (let row = 0; row < rows; row++) {
      if (!normalize(data, indptr[row], indptr[row + 1], unit)) throw noDirection(row);
    }
    return { ...matrix, data: unit };
  }
  for (let at = 0; at < data.length; at++) {
    if (Math.abs(data[at]) <= LARGEST_VALUE) continue;
    const [row, column] = [indptr.findIndex((start) => start > at) - 1, indices[at]];
    throw outOfRange(data[at], row, column, 'sparse data');
  }
  return matrix;
}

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
