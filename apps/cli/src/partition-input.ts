// Fits .npy and Parquet files without reading them into one table: on workers, or here if they are large.
import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { KMeansError, type KMeansResult, type Tensor, type TensorBackend } from '@kmeans-kit/core';
import { checkMemory, uploadPartitions } from '@kmeans-kit/core/internal';
import { limits } from '@kmeans-kit/tables';
import * as files from '@kmeans-kit/tables/node';
import { silhouetteRows } from './analysis';
import { usageError } from './failure';
import type { FitInput } from './fit-input';
import type { TableFlags } from './flags';
import { splitNames, STANDARD_STREAM } from './inputs';
import { catchInterrupts } from './interrupt';
import { checkCsvOutput } from './outputs';
import { showProgress } from './progress';
import { warn } from './terminal';
import { isOnWorkers } from './workers';

export interface InputFlags extends TableFlags {
  out?: string;
  report?: string;
  checkpoint?: string;
}

export interface Partitions {
  prepared: files.PreparedPartitions;
  run: files.TaskRunner;
  isRemote: boolean;
}

/** `--out` names a folder by ending in a slash. */
export const isFolder = (out: string): boolean => /[\\/]$/.test(out);
const isNpy = (out: string): boolean => /\.npy$/i.test(out);

function checkFolder(out: string): void {
  try {
    accessSync(dirname(out), constants.W_OK);
    if (!statSync(out, { throwIfNoEntry: false }) || readdirSync(out).length === 0) return;
  } catch (error) {
    throw files.fileError('write', out, error);
  }
  throw usageError(`--out ${out} must be a new or empty folder.`);
}

/** What it takes a whole table to do, if the flags ask for any of it. */
function needForTable({ categorical, report, out, skip }: InputFlags): string | undefined {
  const flags = {
    '--categorical': categorical,
    '--report': report,
    '--skip': skip,
    '--out -': out === STANDARD_STREAM || undefined,
  };
  const flag = Object.entries(flags).find(([, value]) => value !== undefined)?.[0];
  return flag && `${flag} needs the whole table`;
}

async function areRowFiles(paths: readonly string[]): Promise<boolean> {
  for (const path of paths) if (path === STANDARD_STREAM || !(await files.isRowFile(path))) return false;
  return true;
}

/** The files as partitions, or nothing if they are to be read as one table. */
export async function partitionsOf(
  paths: readonly string[],
  flags: InputFlags,
  backend: TensorBackend,
  signal?: AbortSignal,
): Promise<Partitions | undefined> {
  const { out, weights, scale, metric } = flags;
  const isRemote = isOnWorkers(backend);
  const outNeedsThem = out !== undefined && (isFolder(out) || isNpy(out));
  const opened = (await areRowFiles(paths)) ? await files.openRowFiles(paths) : [];
  if (!isRemote && !outNeedsThem && !files.areLarge(opened)) return undefined;
  const rows = opened.reduce((sum, file) => sum + file.rows, 0);

  function asTable(why: string): undefined {
    if (outNeedsThem)
      throw usageError(`--out ${out} is for partitions, and ${why}. End its name in .csv or .tsv.`);
    if (opened.length > 0 && rows * opened[0].width > limits.cells) {
      throw new KMeansError(
        'too-large',
        `These files are too large for one table, so they are read as partitions, but ${why}.`,
      );
    }
    if (isRemote) warn(`This process reads the rows and sends them to the workers, as ${why}.`);
    return undefined;
  }

  if (opened.length === 0) return asTable('only .npy and Parquet files can be partitions');
  const need = needForTable(flags);
  if (need) return asTable(need);
  if (!outNeedsThem) checkCsvOutput(flags);
  if (out !== undefined && isFolder(out)) checkFolder(out);
  // Once the features are known, the fit checks again.
  if (!isRemote && !flags.columns && !flags.exclude)
    checkMemory({ rows, cols: opened[0].width, float32: true });

  const run: files.TaskRunner = isRemote
    ? (tasks) => backend.runTasks(tasks, signal)
    : files.runHere((share) => showProgress('reading', share));
  if (out !== undefined && !isNpy(out)) await files.tryOutput(opened, { path: out, run });
  showProgress('reading');
  const surveyed = await files.surveyFiles(opened, run, weights);
  const [columns, exclude] = [flags.columns, flags.exclude].map((lists) => splitNames(surveyed.head, lists));
  const prepared = files.preparePartitions(surveyed, { columns, exclude, weights, scale, metric });
  if (!('gap' in prepared)) return { prepared, run, isRemote };
  if (flags.missing === 'error') throw new KMeansError('invalid-data', `${prepared.gap}.`);
  return asTable(`${prepared.gap}, and a gap can be filled or dropped only in a whole table`);
}

/** The library counts a partition's rows from 0. */
function restate(error: unknown): never {
  if (!(error instanceof KMeansError) || error.row === undefined) throw error;
  const message = error.message.replace(
    /\b(row|column) (\d+)/gi,
    (_, noun: string, index: string) => `${noun === 'column' ? 'feature' : noun} ${Number(index) + 1}`,
  );
  throw new KMeansError(error.code, message);
}

/** The partitions are loaded once, however many fits `use` runs, and stay until it ends. */
export async function withPartitions(
  { prepared, run, isRemote }: Partitions,
  backend: TensorBackend,
  use: (input: FitInput) => Promise<void>,
): Promise<void> {
  let resident: Tensor | undefined;
  const keeping: TensorBackend = {
    ...backend,
    async uploadPartitions(points) {
      showProgress('loading');
      resident ??= await uploadPartitions(backend, points);
      return { ...resident, dispose: () => Promise.resolve() };
    },
  };

  async function describe(result: KMeansResult): ReturnType<FitInput['describe']> {
    const rows = silhouetteRows(result);
    const values = (await resident?.gather(rows))?.slice() ?? new Float64Array(0);
    await resident?.dispose();
    resident = undefined;
    const labelled = { ...result, labels: rows.map((row) => result.labels[row]) };
    return { prepared: await files.sampleTable(prepared, { rows, values }, result, run), labelled };
  }

  async function outputsFor(path: string, result: KMeansResult): ReturnType<FitInput['outputsFor']> {
    if (isNpy(path)) return [{ path, content: await files.labelsAsNpy(result) }];
    // Ending by `process.exit` removes the drafts.
    if (!isRemote) catchInterrupts(0);
    const output = { path, run: isRemote ? run : files.runHere((share) => showProgress('writing', share)) };
    if (!isFolder(path)) return [{ path, content: files.joinedLabelledCsv(prepared, result, output) }];
    await files.writeLabelledFolder(prepared, result, output);
    return [];
  }

  try {
    const { data, table, weights } = prepared;
    await use({ data, rows: table.rows, weights, backend: keeping, restate, describe, outputsFor });
  } finally {
    await resident?.dispose();
  }
}
