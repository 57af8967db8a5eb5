// Labels rows a slice at a time, so that a backend's memory does not grow with their number.
import type { DenseMatrix } from '../data/matrix';
import { checkRange } from '../data/range';
import type { TensorBackend } from '../tensor/backend';

/** The centroids are sent again with each slice, which must be long enough for that not to matter. */
const ROWS_PER_CENTROID = 32;

export async function classifyInSlices(
  matrix: DenseMatrix,
  centroids: Float64Array,
  backend: TensorBackend,
  sliceValues: number,
): Promise<Int32Array> {
  const { data, rows, cols } = matrix;
  const step = Math.ceil(Math.max(sliceValues, ROWS_PER_CENTROID * centroids.length) / cols);
  const labels = new Int32Array(rows);
  for (let start = 0; start < rows; start += step) {
    const count = Math.min(step, rows - start);
    const slice = { data: data.subarray(start * cols, (start + count) * cols), rows: count, cols };
    const tensor = await backend.upload({ matrix: slice });
    try {
      checkRange(matrix, tensor.extent.largest);
      labels.set(await tensor.classify(centroids), start);
    } finally {
      await tensor.dispose();
    }
  }
  return labels;
}
