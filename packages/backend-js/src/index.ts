// The reference backend, in plain TypeScript and float64, and the example to copy for a new one.
import {
  type DenseMatrix,
  type DeviceRows,
  kernelBackend,
  sparseTensor,
  type TensorBackend,
} from '@kmeans-kit/core';

/** Squared distances from the listed rows to every centroid, two rows by two centroids at a time. */
function fillTile(
  { data, cols }: DenseMatrix,
  rows: Int32Array,
  centroids: Float64Array,
  tile: Float64Array,
): void {
  const k = centroids.length / cols;
  for (let top = 0; top < rows.length; top += 2) {
    // An odd row or centroid at the end is paired with itself.
    const bottom = Math.min(top + 1, rows.length - 1);
    const topStart = rows[top] * cols;
    const bottomStart = rows[bottom] * cols;
    for (let left = 0; left < k; left += 2) {
      const right = Math.min(left + 1, k - 1);
      let topLeft = 0;
      let topRight = 0;
      let bottomLeft = 0;
      let bottomRight = 0;
      for (let column = 0; column < cols; column++) {
        const topValue = data[topStart + column];
        const bottomValue = data[bottomStart + column];
        const leftValue = centroids[left * cols + column];
        const rightValue = centroids[right * cols + column];
        topLeft += (topValue - leftValue) * (topValue - leftValue);
        topRight += (topValue - rightValue) * (topValue - rightValue);
        bottomLeft += (bottomValue - leftValue) * (bottomValue - leftValue);
        bottomRight += (bottomValue - rightValue) * (bottomValue - rightValue);
      }
      tile[top * k + left] = topLeft;
      tile[top * k + right] = topRight;
      tile[bottom * k + left] = bottomLeft;
      tile[bottom * k + right] = bottomRight;
    }
  }
}

function upload(matrix: DenseMatrix): DeviceRows {
  let tile = new Float64Array(0);
  return {
    // Each term is rounded three times, and once more for each addition that follows it.
    error: { relative: (matrix.cols + 3) * Number.EPSILON },
    distances(rows, centroids) {
      const size = (rows.length * centroids.length) / matrix.cols;
      if (tile.length < size) tile = new Float64Array(size);
      fillTile(matrix, rows, centroids, tile);
      return tile;
    },
    dispose() {
      // The rows are the caller's own array, so there is nothing to free.
    },
  };
}

/** Runs anywhere that JavaScript does, on one thread. */
export function jsBackend(): TensorBackend {
  return { ...kernelBackend({ name: 'js', upload }), uploadSparse: sparseTensor };
}
