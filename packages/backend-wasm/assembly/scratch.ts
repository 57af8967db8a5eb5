// The calling thread's working lists. Each thread has its own instance, so these globals are its own.
import { BATCH_LIST_BYTES } from './constants';
import { Centroids } from './structs';

/** The rows of the current batch, and what a search found for each. */
export let batchRows: usize = 0;
export let batchLabels: usize = 0;
export let batchUpper: usize = 0;
export let batchLower: usize = 0;
/** The centroids in question for one row, and a lower bound on the distance to each. */
export let shortlist: usize = 0;
export let shortlistLower: usize = 0;
/** Eight rows' copies, transposed. */
export let tile: usize = 0;

export function useScratch(centroids: Centroids, thread: i32): void {
  batchRows = centroids.scratch + (thread as usize) * centroids.scratchBytes;
  batchLabels = batchRows + BATCH_LIST_BYTES;
  batchUpper = batchLabels + BATCH_LIST_BYTES;
  batchLower = batchUpper + BATCH_LIST_BYTES;
  shortlist = batchLower + BATCH_LIST_BYTES;
  shortlistLower = shortlist + centroids.listBytes;
  tile = shortlistLower + centroids.listBytes;
}
