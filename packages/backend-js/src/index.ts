// The reference backend, in plain TypeScript and float64, and the example to copy for a new one.
import {
  type DenseMatrix,
  type DeviceRows,
  kernelBackend,
  sparseTensor,
  type TensorBackend,
} from '@kmeans-kit/core';

/** Squared distances from the listed rows to every centroid, two rows by four centroids at a time. */
function fillTile(
  { data, cols }: DenseMatrix,
  rows: Int32Array,
  centroids: Float64Array,
  tile: Float64Array,
): void {
  const k = centroids.length / cols;
  for (let a = 0; a < k; a += 4) {
    // Places past the last centroid or row repeat it.
    const [b, c, d] = [Math.min(a + 1, k - 1), Math.min(a + 2, k - 1), Math.min(a + 3, k - 1)];
    const [aStart, bStart, cStart, dStart] = [a * cols, b * cols, c * cols, d * cols];
    for (let x = 0; x < rows.length; x += 2) {
      const y = Math.min(x + 1, rows.length - 1);
      const xStart = rows[x] * cols;
      const yStart = rows[y] * cols;
      // prettier-ignore
      let xa = 0, xb = 0, xc = 0, xd = 0, ya = 0, yb = 0, yc = 0, yd = 0;
      for (let column = 0; column < cols; column++) {
        const xValue = data[xStart + column];
        const yValue = data[yStart + column];
        const aValue = centroids[aStart + column];
        xa += square(xValue - aValue);
        ya += square(yValue - aValue);
        const bValue = centroids[bStart + column];
        xb += square(xValue - bValue);
        yb += square(yValue - bValue);
        const cValue = centroids[cStart + column];
        xc += square(xValue - cValue);
        yc += square(yValue - cValue);
        const dValue = centroids[dStart + column];
        xd += square(xValue - dValue);
        yd += square(yValue - dValue);
      }
      tile[x * k + a] = xa;
      tile[x * k + b] = xb;
      tile[x * k + c] = xc;
      tile[x * k + d] = xd;
      tile[y * k + a] = ya;
      tile[y * k + b] = yb;
      tile[y * k + c] = yc;
      tile[y * k + d] = yd;
    }
  }
}

const square = (value: number): number => value * value;

function upload(matrix: DenseMatrix): DeviceRows {
  let tile = new Float64Array(0);
  return {
    // Each term is rounded three times, and once more for each addition that follows it.
    error: { relative: (matrix.cols + 3) * Number.EPSILON },
    // With few columns, a distance costs little more than the bound that would save it.
    groupSize: matrix.cols < 8 ? 16 : 8,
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
  return { ...kernelBackend({ name: 'js', upload }), sliceValues: 2e6, uploadSparse: sparseTensor };
}
