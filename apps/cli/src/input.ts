// The one way from the files on the command line to rows: prepared for a fit, or encoded batch by batch.
import { KMeansError, type Tensor, type TensorBackend } from '@kmeans-kit/core';
import { uploadPartitions } from '@kmeans-kit/core/internal';
import * as tables from '@kmeans-kit/tables';
import {
  fileSource,
  fileSources,
  type PrepareFilesOptions,
  prepareSources,
  readBatches,
  streamSource,
  withCheckpoint,
} from '@kmeans-kit/tables/node';
import { openBackend } from './backends';
import type { TableFlags } from './flags';
import { catchInterrupts } from './interrupt';
import { inFileTerms, usageError, worded } from './notices';
import { showProgress } from './progress';
import { sparseFile, sparseRowBatches } from './sparse-input';
import { warn } from './terminal';
import { isOnWorkers } from './workers';

export const STANDARD_STREAM = '-';

export const FILES_HELP =
  'CSV, TSV, JSON, JSON Lines, xlsx, Parquet, Arrow or .npy, also in gzip, zip or .npz; a folder of Parquet parts; - or none for standard input';

/** Time for the workers to free an interrupted fit's shards. */
const GRACE_MS = 3000;

export interface InputFlags extends TableFlags {
  out?: string;
  checkpoint?: string;
}

/** `--out` names a folder by ending in a slash. */
export const isFolder = (out = ''): boolean => /[\\/]$/.test(out);
export const isNpy = (out = ''): boolean => /\.npy$/i.test(out);

/** The files to read: standard input if there are none. */
export function inputPaths(files: readonly string[]): readonly string[] {
  if (files.filter((path) => path === STANDARD_STREAM).length > 1)
    throw usageError('Standard input can be read only once.');
  if (files.length > 0) return files;
  if (process.stdin.isTTY) throw usageError('Name a file, or pipe one in. For examples: kmeans --help');
  return [STANDARD_STREAM];
}

export async function openSource(path: string): Promise<tables.Source> {
  return path === STANDARD_STREAM ? streamSource(process.stdin, 'standard input') : fileSource(path);
}

/** A folder stands for the Parquet parts in it. */
export async function openSources(paths: readonly string[]): Promise<tables.Source[]> {
  const opened = paths.map((path) => (path === STANDARD_STREAM ? openSource(path) : fileSources(path)));
  return (await Promise.all(opened)).flat();
}

/** The library's options for the flags. */
export function fileOptions(
  flags: InputFlags,
  backend?: TensorBackend,
  signal?: AbortSignal,
): Required<Pick<PrepareFilesOptions, 'read' | 'prepare'>> & PrepareFilesOptions {
  const { format, delimiter, decimal, header, skip, encoding, sheet, out } = flags;
  const { columns, exclude, categorical, describe, na, weights, missing, scale, metric } = flags;
  // Read into the backend's own memory, the numbers are held once. They are needed until the process ends.
  const allocate: tables.ReadOptions['allocate'] = async (length) =>
    (await backend?.reserve?.(length))?.values;
  const onProgress = (share: number): void => showProgress('reading', share || undefined);
  return {
    read: { format, delimiter, decimal, header, skip, encoding, sheet, allocate, onProgress, signal },
    prepare: { columns, exclude, categorical, describe, na, weights, missing, scale, metric },
    workers: backend && isOnWorkers(backend) ? (tasks) => backend.runTasks(tasks, signal) : undefined,
    output: out === STANDARD_STREAM || isNpy(out) ? undefined : out,
    inBatches: isFolder(out),
  };
}

export async function openRows(
  paths: readonly string[],
  flags: InputFlags,
  backend: TensorBackend,
  signal?: AbortSignal,
): Promise<tables.PreparedRows> {
  const sources = await openSources(paths);
  const file = sparseFile(sources, flags);
  if (!file) return prepareSources(sources, fileOptions(flags, backend, signal));
  const rows: tables.PreparedRows = (await sparseRowBatches(file, flags, backend, Infinity).next()).value;
  if (rows.kept?.length !== 0) return rows;
  throw new KMeansError('invalid-data', `Every row of ${rows.name} is all zeros, and so has no direction.`);
}

/** Partitions are loaded once, however many fits there are, and stay until others take their place or `use` ends. */
async function keepingLoaded(
  backend: TensorBackend,
  use: (backend: TensorBackend) => Promise<void>,
): Promise<void> {
  let loaded: { partitions: unknown; tensor: Tensor } | undefined;
  const load: TensorBackend['uploadPartitions'] = async (points) => {
    if (loaded?.partitions !== points.partitions) {
      showProgress('loading');
      await loaded?.tensor.dispose();
      loaded = undefined;
    }
    loaded ??= { partitions: points.partitions, tensor: await uploadPartitions(backend, points) };
    return { ...loaded.tensor, dispose: () => Promise.resolve() };
  };
  await use({ ...backend, uploadPartitions: load }).finally(() => loaded?.tensor.dispose());
}

/** Opens the backend, the checkpoint and the files, for as long as `use` runs. */
export async function withRows(
  paths: readonly string[],
  flags: InputFlags,
  use: (rows: tables.PreparedRows, on: { backend: TensorBackend; signal?: AbortSignal }) => Promise<void>,
): Promise<void> {
  const chosen = await openBackend(flags);
  const interrupt = isOnWorkers(chosen) ? catchInterrupts(GRACE_MS) : undefined;
  const signal = interrupt?.signal;
  async function useOn(saving: TensorBackend, resumes = false, startsOver = false): Promise<void> {
    if (startsOver) warn(`The checkpoint ${flags.checkpoint} is of another release, so the fit starts over.`);
    if (resumes) warn(`Resuming from the checkpoint ${flags.checkpoint}.`);
    const rows = await openRows(paths, flags, chosen, signal);
    warn(...worded(rows.notices));
    await keepingLoaded(saving, (backend) => use(rows, { backend, signal })).catch((error) =>
      inFileTerms(error, rows),
    );
  }
  try {
    await (flags.checkpoint === undefined ? useOn(chosen) : withCheckpoint(flags.checkpoint, chosen, useOn));
  } finally {
    interrupt?.exitIfSignalled();
  }
}

/** The rows in bounded memory, under the recipe that `recipeFor` gives for the first batch. At the end it tells of their gaps. */
export async function* encodedBatches(
  sources: readonly tables.Source[],
  flags: InputFlags,
  recipeFor: (first: tables.Table) => tables.Recipe,
  keepsText = false,
): AsyncGenerator<tables.Encoded> {
  let recipe: tables.Recipe | undefined;
  let counts: tables.Counts | undefined;
  for await (const table of readBatches(sources, fileOptions(flags).read, keepsText)) {
    warn(...worded(table.notices));
    const encoded = tables.encode(table, (recipe ??= recipeFor(table)));
    if (!counts) warn(...worded(encoded.notices));
    counts = tables.addCounts(counts, encoded.counts);
    yield encoded;
  }
  if (recipe && counts) warn(...worded(tables.gapNotices(recipe.missing, counts).notices));
}
