// WebAssembly has no prefetch, and a row fetched from main memory on demand costs more than the work on it.
// Reading one word per cache line of the rows to come, in a tight loop, lets their misses overlap.
import { valueBytes } from './exact';
import { int } from './lanes';
import { Rows } from './structs';

/** About how much to fetch ahead: it must still be in the first cache when its turn comes. */
const WINDOW_BYTES: usize = 16384;

/** Exported only so that the reads are not optimised away. */
export let prefetched: i32 = 0;

/** How many rows of this size make a window; a multiple of eight. */
// @inline
function windowRows(rowBytes: usize): i32 {
  return (((WINDOW_BYTES / max<usize>(rowBytes, 64)) as i32) + 8) & ~7;
}

/** The processor fetches ahead by itself, and at no cost, where nearly every row is read. */
// @inline
export function isScattered(picked: i32, among: i32): bool {
  return picked < among - (among >> 3);
}

/** Fetches the rows at `list[start..end]`. */
export function prefetchRows(base: usize, rowBytes: usize, list: usize, start: i32, end: i32): void {
  let sum = 0;
  for (let index = start; index < end; index++) {
    const row = base + (int(list, index) as usize) * rowBytes;
    const last = row + rowBytes - 4;
    for (let at = row; at < last; at += 64) sum ^= load<i32>(at);
    sum ^= load<i32>(last);
  }
  prefetched = sum;
}

/** For a loop over a list: once `index` reaches `fetched`, fetches the next rows' values. Gives the new `fetched`. */
// @inline
export function prefetchValues(rows: Rows, list: usize, index: i32, fetched: i32, end: i32): i32 {
  if (index < fetched) return fetched;
  const next = min(index + windowRows(valueBytes(rows)), end);
  if (isScattered(next - index, int(list, next - 1) - int(list, index)))
    prefetchRows(rows.values, valueBytes(rows), list, index, next);
  return next;
}
