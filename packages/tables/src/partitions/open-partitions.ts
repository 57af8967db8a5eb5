// Files as the partitioned data that `kmeans` takes.
import { type Partition, type PartitionedData, phrase } from '@kmeans-kit/core';
import { optionShape, parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { fold, listed, quoted } from '../cells';
import { dataError, option, optionError } from '../errors';
import { fileSources } from '../files/parquet-folder';
import { prepareShape } from '../plan/options';
import { columnsOf, plainSteps, type Recipe } from '../plan/steps';
import { columnNames } from '../table/columns';
import { perColumn } from '../table/text-vectors';
import { openRowFile, type RowFile, withRows } from './row-files';
import { type Scan, scanFiles } from './scan';
import { partitionFiles } from './tasks';

export interface PartitionOptions {
  /** The features, by default every column. The name of a column of vectors stands for all their values. */
  columns?: readonly string[];
  signal?: AbortSignal;
}

const schema = z.strictObject({ columns: prepareShape.columns, signal: optionShape.signal });

export function fitFloat32(files: readonly RowFile[], { steps }: Recipe): boolean {
  return files.every((file) => steps.flatMap(columnsOf).every(file.fitsFloat32));
}

/** A partition for each file, or, given how many rows each range keeps, for each range, which is read whole. */
export function toPartitions(
  ranges: Required<Scan>['ranges'],
  recipe: Recipe,
  float32: boolean,
  keptRows?: number[],
): Partition[] {
  return ranges.flatMap(({ file: { path, rows: all, grain }, start, request: range }, at) => {
    const rows = keptRows?.[at] ?? (start === 0 ? all : 0);
    const request = { range, recipe, float32, skips: keptRows !== undefined };
    const read: Partition['read'] = (from, to) => partitionFiles.read(path, request, from, to);
    return rows > 0
      ? { name: path, rows, grain: keptRows ? rows : grain, file: { path, recipe: request }, read }
      : [];
  });
}

/**
 * Opens .npy or Parquet files, or folders of Parquet parts, as one dataset, whose rows are read only when a fit needs them. Nothing is rescaled.
 *
 * @example
 * ```ts
 * const result = await kmeans(await openPartitions(['a.parquet', 'b.parquet'], { columns: ['embedding'] }), { k: 256 });
 * ```
 */
export async function openPartitions(
  paths: readonly string[],
  options?: PartitionOptions,
): Promise<PartitionedData> {
  const { columns, signal } = parseOptions(schema, options);
  const sources = (await Promise.all([paths].flat().map(fileSources))).flat();
  const files = withRows(await Promise.all(sources.map((source) => openRowFile(source.name, source))));
  signal?.throwIfAborted();
  const [first] = files;
  const other = files.find(({ width }) => width !== first.width);
  if (other && !columns)
    throw dataError(
      `${other.path} has ${other.width} numbers in a row, but ${first.path} has ${first.width}.`,
    );
  const { ranges } = await scanFiles(files);
  const { header, lengths } = ranges[0].request.layout;
  const names = perColumn({ lengths }, columnNames(header), (name, index) => `${name}.${index}`);
  const chosen = columns?.flatMap((wanted) => {
    const matches = names.filter((name) => `${fold(name)}.`.startsWith(`${fold(wanted)}.`));
    if (matches.length > 0) return matches;
    throw optionError(
      phrase`${option('columns')} names ${quoted(wanted)}, but the columns of ${first.path} are ${listed(names)}.`,
    );
  });
  const recipe: Recipe = { steps: plainSteps(chosen ?? names), missing: 'error' };
  const float32 = fitFloat32(files, recipe);
  return { partitions: toPartitions(ranges, recipe, float32), cols: recipe.steps.length, float32 };
}
