// Generated partitions, which are too large to keep in the cache.
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { runPython } from '../python.js';
import { settings } from '../settings.js';

export interface PartitionShape {
  rows: number;
  cols: number;
  files: number;
}

/** Writes 48 Gaussian blobs as .npy files in a new folder, which is deleted when `use` ends. */
export async function withPartitions<Result>(
  { rows, cols, files }: PartitionShape,
  use: (paths: string[], folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(settings.cache, { recursive: true });
  const folder = await mkdtemp(join(settings.cache, 'partitions-'));
  try {
    const paths = Array.from({ length: files }, (_, index) => join(folder, `part-${index}.npy`));
    await runPython('partitions', { paths, rows, cols });
    return await use(paths, folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}
