// Files as the partitioned data that `kmeans` takes.
import type { Partition, PartitionedData } from '@kmeans-kit/core';
import { parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { fold, listed, quoted } from '../cells';
import { dataError, optionError } from '../errors';
import { prepareShape } from '../prepare/options';
import { columnNames } from '../table-builder';
import { partitionFiles } from './partition-files';
import type { FeatureStep, ReadRecipe } from './recipes';
import { openRowFile, type RowFile } from './row-file';

export interface PartitionOptions {
  /** The features, by default every column. The name of a column of vectors stands for all their values. */
  columns?: readonly string[];
}

const schema = z.strictObject({ columns: prepareShape.columns });

export async function openRowFiles(paths: readonly string[]): Promise<RowFile[]> {
  const files: RowFile[] = [];
  for (const path of paths) files.push(await openRowFile(path));
  // Tools that write a file for each task leave some with no rows.
  const filled = files.filter(({ rows }) => rows > 0);
  if (filled.length > 0) return filled;
  throw dataError(
    paths.length === 0 ? 'There is no file to read.' : `${listed(paths)}: there are no data rows.`,
  );
}

export function fitFloat32(files: readonly RowFile[], steps: readonly FeatureStep[]): boolean {
  return files.every((file) => steps.every(({ column }) => file.fitsFloat32(column)));
}

export function toPartitions(
  files: readonly RowFile[],
  steps: readonly FeatureStep[],
  float32: boolean,
): PartitionedData {
  const features = steps.map(({ column, offset, scale }) => ({ column, offset, scale }));
  const partitions = files.map(({ path, stamp, rows, grain }): Partition => {
    const recipe: ReadRecipe = { steps: features, stamp, float32 };
    return {
      name: path,
      rows,
      grain,
      file: { path, recipe },
      read: (start, end) => partitionFiles.read(path, recipe, start, end),
    };
  });
  return { partitions, cols: steps.length, float32 };
}

async function namesOf(file: RowFile): Promise<string[]> {
  for await (const { header } of file.blocks(0, 1)) return columnNames(header);
  return [];
}

/** Opens .npy or Parquet files as one dataset, whose rows are read only when a fit needs them. Nothing is rescaled. */
export async function openPartitions(
  paths: readonly string[],
  options?: PartitionOptions,
): Promise<PartitionedData> {
  const { columns } = parseOptions(schema, options);
  const files = await openRowFiles([paths].flat());
  const [first] = files;
  const other = files.find(({ width }) => width !== first.width);
  if (other && !columns) {
    throw dataError(
      `${other.path} has ${other.width} numbers in a row, but ${first.path} has ${first.width}.`,
    );
  }
  const names = await namesOf(first);
  const chosen = columns?.flatMap((wanted) => {
    const matches = names.filter((name) => `${fold(name)}.`.startsWith(`${fold(wanted)}.`));
    if (matches.length > 0) return matches;
    throw optionError(
      `Option columns names ${quoted(wanted)}, but the columns of ${first.path} are ${listed(names)}.`,
    );
  });
  const steps = (chosen ?? names).map((column) => ({ column, offset: 0, scale: 1 }));
  return toPartitions(files, steps, fitFloat32(files, steps));
}
