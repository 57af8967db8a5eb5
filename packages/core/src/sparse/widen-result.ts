// The result of a fit on the columns in use, as one on all the columns.
import type { KMeansResult } from '../result';
import { type UsedColumns, widenRows } from './used-columns';

/** The centroids are then most of the memory, so the result, its model and its tree share them. */
export function widenResult(result: KMeansResult, used?: UsedColumns): KMeansResult {
  if (!used) return result;
  const centroids = widenRows(result.centroids, used);
  const tree = result.tree?.map((node) => ({
    ...node,
    centroid: node.cluster === undefined ? widenRows([node.centroid], used)[0] : centroids[node.cluster],
  }));
  return { ...result, centroids, model: { ...result.model, centroids }, ...(tree && { tree }) };
}
