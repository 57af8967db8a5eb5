// The two loops over all the non-zeros, which a backend may supply itself, and their plain TypeScript form.
import type { SparseMatrix } from './sparse-matrix';

/** A table's width is a multiple of this. */
export const SPARSE_PANEL = 4;

/** All in float64, with any order of adding. An array that is returned may be reused by the next call. */
export interface SparseKernel {
  /**
   * The listed rows times a table of cols × `width`, as rows × `width`. The tiles of one pass are all given the
   * same `table` object, unchanged.
   */
  multiply(rows: Int32Array, table: Float64Array, width: number): Float64Array | Promise<Float64Array>;
  /** For every row, the sum of |value| × its column's factor. */
  weighMagnitudes(factors: Float64Array): Float64Array | Promise<Float64Array>;
  dispose(): void;
}

export function plainSparseKernel({ data, indices, indptr, rows: count }: SparseMatrix): SparseKernel {
  return {
    multiply(rows, table, width) {
      const products = new Float64Array(rows.length * width);
      for (let index = 0; index < rows.length; index++) {
        const end = indptr[rows[index] + 1];
        for (let first = 0, out = index * width; first < width; first += SPARSE_PANEL) {
          let dot0 = 0;
          let dot1 = 0;
          let dot2 = 0;
          let dot3 = 0;
          for (let at = indptr[rows[index]]; at < end; at++) {
            const value = data[at];
            const base = indices[at] * width + first;
            dot0 += value * table[base];
            dot1 += value * table[base + 1];
            dot2 += value * table[base + 2];
            dot3 += value * table[base + 3];
          }
          products[out++] = dot0;
          products[out++] = dot1;
          products[out++] = dot2;
          products[out++] = dot3;
        }
      }
      return products;
    },
    weighMagnitudes(factors) {
      const sums = new Float64Array(count);
      for (let row = 0; row < count; row++) {
        let sum = 0;
        for (let at = indptr[row], end = indptr[row + 1]; at < end; at++)
          sum += Math.abs(data[at]) * factors[indices[at]];
        sums[row] = sum;
      }
      return sums;
    },
    dispose() {
      // Everything here is ordinary host memory.
    },
  };
}
