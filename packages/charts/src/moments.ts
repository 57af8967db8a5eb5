// Each column's mean and spread, and where the centroids stand against them.
import type { PointMatrix } from './types';

/** Each column's weighted mean and population variance. */
export function columnMoments(
  { data, rows, cols }: PointMatrix,
  weights?: ArrayLike<number>,
): { means: number[]; variances: number[] } {
  const means = new Array<number>(cols).fill(0);
  const variances = new Array<number>(cols).fill(0);
  let total = 0;
  // Summing from the first row keeps a constant column's variance at exactly zero.
  for (let row = 0; row < rows; row++) {
    const weight = weights?.[row] ?? 1;
    total += weight;
    for (let col = 0; col < cols; col++) means[col] += weight * (data[row * cols + col] - data[col]);
  }
  for (let col = 0; col < cols; col++) means[col] = data[col] + means[col] / total;
  for (let row = 0; row < rows; row++) {
    const weight = weights?.[row] ?? 1;
    for (let col = 0; col < cols; col++)
      variances[col] += weight * (data[row * cols + col] - means[col]) ** 2;
  }
  return { means, variances: variances.map((sum) => sum / total) };
}

/** For each centroid and column, how many standard deviations it lies above the column's mean. */
export function standardScores(points: PointMatrix, centroids: readonly (readonly number[])[]): number[][] {
  const { means, variances } = columnMoments(points);
  return centroids.map((centroid) =>
    centroid.map((value, col) => (variances[col] > 0 ? (value - means[col]) / Math.sqrt(variances[col]) : 0)),
  );
}
