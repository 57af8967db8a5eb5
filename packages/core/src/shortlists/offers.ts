// Finds which centroids lie near which, and so what to offer to each cluster's rows.
import { type Dataset, withRows } from '../data/dataset';

/** The `width` nearest of `centroids` to each of the points, nearest first. */
export function nearestTo(
  dataset: Dataset,
  points: Float64Array,
  centroids: Float64Array,
  width: number,
): Promise<Int32Array> {
  const { cols } = dataset;
  return withRows(
    dataset,
    { data: points, rows: points.length / cols, cols },
    undefined,
    async ({ tensor }) => (await tensor.nearestN(centroids, width)).labels,
  );
}
