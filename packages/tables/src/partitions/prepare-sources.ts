// Chooses the route for some sources: one table in memory, or batches. The route changes no number.
import { checkMemory } from '@kmeans-kit/core/internal';
import type { PrepareOptions } from '../plan/options';
import type { Plan } from '../plan/plan';
import { prepareTable } from '../prepare-table';
import { type PreparedRows, rowsOf } from '../prepared-rows';
import { openPart } from '../source/open';
import type { ReadOptions } from '../source/options';
import type { Part } from '../source/part';
import { sized, type Source } from '../source/source';
import { buildTable, nameOf, remembered } from '../table/read-table';
import { areLarge, planScan, type PreparedPartitions, preparePartitions } from './prepare-partitions';
import { seekFiles } from './row-files';
import { scanFiles, scanSources, type TaskRunner } from './scan';
import { tryOutput } from './write-labels';

export interface PrepareFilesOptions {
  read?: ReadOptions;
  prepare?: PrepareOptions;
  /** They read .npy and Parquet files themselves. This process reads any other format. */
  workers?: TaskRunner;
  /** Where the workers will be asked to write. */
  output?: string;
  /** Read in batches, however small the table. */
  inBatches?: boolean;
}

/** Text is slow to read again, so it is held whole up to this many cells. */
const MOST_HELD_CELLS = 2 ** 28;

/** The plan for sources that can be read again, in bounded memory. */
export async function planSources(
  sources: readonly Source[],
  { read = {}, prepare = {}, workers }: PrepareFilesOptions,
): Promise<Plan> {
  const files = await seekFiles(sources);
  const scan = files ? await scanFiles(files, read, workers) : scanSources(sources, read);
  return { ...(await planScan(scan, nameOf(sources), prepare)).plan, read: remembered(read) };
}

/** Sources of any size and format, made ready for a fit. */
export async function prepareSources(
  given: readonly Source[],
  options: PrepareFilesOptions = {},
): Promise<PreparedRows | PreparedPartitions> {
  const { read = {}, prepare = {}, workers, output, inBatches } = options;
  const name = nameOf(given);
  const files = await seekFiles(given);
  if (files && (workers || inBatches || areLarge(files))) {
    const rows = files.reduce((sum, file) => sum + file.rows, 0);
    // Once the features are known, the fit checks again.
    if (!workers && !prepare.columns && !prepare.exclude)
      checkMemory({ rows, cols: files[0].width, float32: true });
    if (workers && output !== undefined) await tryOutput(workers, files[0].path, output);
    return preparePartitions(await scanFiles(files, read, workers), name, prepare);
  }
  const sources = await Promise.all(given.map(sized));
  const parts: Part[] = [];
  for (const source of inBatches ? [] : sources) parts.push(await openPart(source, read));
  const cells = parts.reduce((sum, part) => sum + part.expectedRows * part.header.length, 0);
  if (inBatches || cells > MOST_HELD_CELLS)
    return preparePartitions(scanSources(sources, read), name, prepare, remembered(read));
  return rowsOf(prepareTable(await buildTable(parts, read), { ...prepare, inPlace: true }));
}
