// Float32 rows that already lie around zero can serve as their own copy, which halves the memory that they take.
import { type DenseMatrix, type Float32Frame, squaredDistance } from '@kmeans-kit/core';

const SAMPLED_ROWS = 31;

/** The frame that changes no value, if it would filter about as well as the centred one. */
export function plainFrame(
  { data, rows, cols }: DenseMatrix,
  centred: Float32Frame,
  largest: number,
): Float32Frame | undefined {
  if (largest < 2 ** -20 || largest > 2 ** 30) return undefined;
  const origin = new Float64Array(cols);
  const spreads = new Float64Array(SAMPLED_ROWS).map((_, index) =>
    squaredDistance(data, Math.floor((index * rows) / SAMPLED_ROWS) * cols, centred.origin, 0, cols),
  );
  const offset = squaredDistance(origin, 0, centred.origin, 0, cols);
  return 4 * offset <= spreads.sort()[SAMPLED_ROWS >> 1] ? { ...centred, origin, unit: 1 } : undefined;
}
