// The calling thread's working lists. Each thread has its own instance, so these globals are its own.
import { BATCH_LIST_BYTES } from './constants';
import { Centroids } from './structs';

/** The rows of the current batch, and what a search found for each. */
export let batchRows: usize = 0;
export let batchLabels: usize = 0;
export let batchUpper: usize = 0;
export let batchLower: usize = 0;
/** Rows of the batch that are set aside for a search of all centroids. */
export let deferredRows: usize = 0;
/** The centroids in question for one row, and a lower bound on the distance to each. */
export let candidateList: usize = 0;
export let candidateLower: usize = 0;
/** The rows of a window that need a search, their places in the batch, and a bit for each of their groups. */
export let windowList: usize = 0;
export let windowPlaces: usize = 0;
export let failedGroups: usize = 0;
/** Eight rows' scores for every centroid, and their copies, transposed. */
export let scores: usize = 0;
export let tile: usize = 0;
/** Four groups of eight lanes about those rows, and then their int8 copies. */
export let coarseRows: usize = 0;

/** For a row's n nearest: their exact squares, with room for one more, and eight rows' folded scores. */
export let rankedSquares: usize = 0;
export let maxima: usize = 0;

export function useRankScratch(at: usize, n: i32): void {
  rankedSquares = at;
  maxima = at + (((n + 2) as usize) >> 1) * 16;
}

export function useScratch(centroids: Centroids, thread: i32): void {
  batchRows = centroids.scratch + (thread as usize) * centroids.scratchBytes;
  batchLabels = batchRows + BATCH_LIST_BYTES;
  batchUpper = batchLabels + BATCH_LIST_BYTES;
  batchLower = batchUpper + BATCH_LIST_BYTES;
  deferredRows = batchLower + BATCH_LIST_BYTES;
  windowList = deferredRows + BATCH_LIST_BYTES;
  windowPlaces = windowList + BATCH_LIST_BYTES / 2;
  candidateList = windowList + BATCH_LIST_BYTES;
  candidateLower = candidateList + centroids.listBytes;
  failedGroups = candidateLower + centroids.listBytes;
  scores = failedGroups + centroids.listBytes + BATCH_LIST_BYTES;
  tile = scores + 8 * centroids.listBytes;
  coarseRows = tile + 8 * centroids.copyBytes;
}
