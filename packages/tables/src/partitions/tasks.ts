// Splits work on partitions into tasks, for workers or for this process.
import { type FileTask, planShards } from '@kmeans-kit/core/internal';
import { partitionFiles } from './partition-files';
import type { RowFile } from './row-file';

/** Gives the tasks' results in order. */
export type TaskRunner = (tasks: readonly FileTask[]) => Promise<unknown[]>;

export function runHere(onProgress?: (share: number) => void): TaskRunner {
  return async (tasks) => {
    const results: unknown[] = [];
    for (const task of tasks) {
      onProgress?.(results.length / tasks.length);
      results.push(await partitionFiles.run(task));
    }
    return results;
  };
}

export interface RowRange {
  file: RowFile;
  start: number;
  end: number;
  /** Among the rows of all the files. */
  firstRow: number;
}

const RANGE_VALUES = 2 ** 24;

/** The ranges depend on the files alone, so what is merged from them does not depend on the workers. */
export function rangesOf(files: readonly RowFile[]): RowRange[] {
  let before = 0;
  return files.flatMap((file) => {
    const shards = planShards([file], Math.ceil(RANGE_VALUES / file.width));
    before += file.rows;
    return shards.map(({ firstRow: start, rows }) => ({
      file,
      start,
      end: start + rows,
      firstRow: before - file.rows + start,
    }));
  });
}

export function taskOn({ file, start, end }: RowRange, recipe: object, output?: string): FileTask {
  const size = { rows: end - start, cols: file.width };
  return { input: file.path, output, recipe: { ...recipe, stamp: file.stamp, start, end }, size };
}
