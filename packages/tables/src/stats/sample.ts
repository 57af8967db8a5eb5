// A sample of rows that depends only on their numbers in the table, and not on how it was cut into batches.
// A hash gives each row a level, which half as many rows reach as reach the one before (Gibbons, 2001).
import { concatenate, pickRows } from '@kmeans-kit/core/internal';
import type { Matrix } from './number-stats';

/** Every row of at least the level `least`, in order. */
export interface Sample extends Matrix {
  levels: Int32Array;
  least: number;
}

/** MurmurHash3's finaliser. */
export function levelOf(row: number): number {
  let hash = Math.imul(row ^ (row >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return Math.clz32(hash ^ (hash >>> 16));
}

/** The most rows that a sample of some width holds. */
export const sampleRows = (cols: number): number =>
  Math.max(256, Math.min(2 ** 16, Math.floor(2 ** 21 / cols)));

/** Raises the level until the rows are few enough. A row of level −1 is never taken. */
export function thinned({ data, rows, cols, levels, least: start }: Sample): Sample {
  const reaching = new Int32Array(34);
  for (let row = 0; row < rows; row++) if (levels[row] >= 0) reaching[levels[row]]++;
  for (let level = 32; level >= 0; level--) reaching[level] += reaching[level + 1];
  const least = reaching.findIndex((count, level) => level >= start && count <= sampleRows(cols));
  const picked = new Int32Array(reaching[least]);
  for (let row = 0, count = 0; row < rows; row++) if (levels[row] >= least) picked[count++] = row;
  const values = pickRows(data, cols, picked);
  return { data: values, rows: picked.length, cols, levels: picked.map((row) => levels[row]), least };
}

export function mergeSamples(first: Sample, second: Sample): Sample {
  const levels = new Int32Array(first.rows + second.rows);
  levels.set(first.levels);
  levels.set(second.levels, first.rows);
  const least = Math.max(first.least, second.least);
  const joined = {
    data: concatenate([first.data, second.data]),
    rows: levels.length,
    cols: first.cols,
    levels,
    least,
  };
  return first.least === second.least && joined.rows <= sampleRows(joined.cols) ? joined : thinned(joined);
}

/** Takes in the rows of a matrix that come after `first` others. */
export function addToSample(earlier: Sample | undefined, matrix: Matrix, first: number): Sample {
  const levels = new Int32Array(matrix.rows).map((_, row) => levelOf(first + row));
  const own = thinned({ ...matrix, levels, least: earlier?.least ?? 0 });
  return earlier ? mergeSamples(earlier, own) : own;
}
