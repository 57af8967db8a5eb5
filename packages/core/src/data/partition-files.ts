// What a worker does with files. Core only names it, so that readers and workers need not know each other.
import type { DenseMatrix } from './matrix';

/** Work on files that keeps no state, such as measuring their columns or writing their labels. */
export interface FileTask {
  input: string;
  output?: string;
  /** What to do, as plain data. */
  recipe: unknown;
  /** About how much it goes through, so that work can be shared out evenly. */
  size: { rows: number; cols: number };
}

/** Recipes come from another process, so each method checks its own. No recipe holds a path. */
export interface PartitionFiles {
  /** The rows from `start` up to `end` of the partition whose `file` has this recipe. */
  read(path: string, recipe: unknown, start: number, end: number): Promise<DenseMatrix>;
  run(task: Omit<FileTask, 'size'>): Promise<unknown>;
}
