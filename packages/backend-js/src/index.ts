// The reference backend, in plain TypeScript and float64, and the example to copy for a new one.
import {
  type DenseMatrix,
  type DeviceRows,
  kernelBackend,
  sparseTensor,
  type TensorBackend,
} from '@kmeans-kit/core';

/** Squared distances from the listed rows to every centroid. Four centroids at a time share each value read. */
function fillTile(
  { data, cols }: DenseMatrix,
  rows: Int32Array,
  centroids: Float64Array,
  tile: Float64Array,
): void {
  const k = centroids.length / cols;
  for (let first = 0; first < k; first += 4) {
    // Places past the last centroid repeat it.
    const second = Math.min(first + 1, k - 1);
    const third = Math.min(first + 2, k - 1);
    const fourth = Math.min(first + 3, k - 1);
    const [start1, start2, start3, start4] = [first * cols, second * cols, third * cols, fourth * cols];
    for (let index = 0; index < rows.length; index++) {
      const start = rows[index] * cols;
      let sum1 = 0;
      let sum2 = 0;
      let sum3 = 0;
      let sum4 = 0;
      for (let column = 0; column < cols; column++) {
        const value = data[start + column];
        const gap1 = value - centroids[start1 + column];
        const gap2 = value - centroids[start2 + column];
        const gap3 = value - centroids[start3 + column];
        const gap4 = value - centroids[start4 + column];
        sum1 += gap1 * gap1;
        sum2 += gap2 * gap2;
        sum3 += gap3 * gap3;
        sum4 += gap4 * gap4;
      }
      tile[index * k + first] = sum1;
      tile[index * k + second] = sum2;
      tile[index * k + third] = sum3;
      tile[index * k + fourth] = sum4;
    }
  }
}

function upload(matrix: DenseMatrix): DeviceRows {
  let tile = new Float64Array(0);
  return {
    // Each term is rounded three times, and once more for each addition that follows it.
    error: { relative: (matrix.cols + 3) * Number.EPSILON },
    // With few columns, a distance costs little more than the bound that would save it.
    groupSize: matrix.cols < 8 ? 12 : 4,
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
