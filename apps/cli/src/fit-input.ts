// What `kmeans fit` needs of its rows, whether they are one table in this process or partitions.
import type { Data, KMeansResult, TensorBackend } from '@kmeans-kit/core';
import type { PreparedTable } from '@kmeans-kit/tables';
import { type Content, withCheckpoint } from '@kmeans-kit/tables/node';
import { openBackend } from './backends';
import { inFileTerms } from './failure';
import { prepareFiles } from './inputs';
import { catchInterrupts } from './interrupt';
import { checkCsvOutput, labelledRows } from './outputs';
import { type InputFlags, withPartitions, partitionsOf } from './partition-input';
import { warn } from './terminal';
import { isOnWorkers } from './workers';

export interface FitInput {
  data: Data;
  rows: number;
  weights: Float64Array | undefined;
  backend: TensorBackend;
  signal?: AbortSignal;
  /** Restates an error of the fit in the files' terms. */
  restate(error: unknown): never;
  /** The table that the fit is described from, and its labels. Of partitions, only a sample of the rows is in it. */
  describe(result: KMeansResult): Promise<{ prepared: PreparedTable; labelled: KMeansResult }>;
  /** The files to write for `--out`. */
  outputsFor(out: string, result: KMeansResult): Promise<{ path: string; content: Content }[]>;
}

/** Time for the workers to free an interrupted fit's shards. */
const GRACE_MS = 3000;

async function tableInput(
  paths: readonly string[],
  flags: InputFlags,
  backend: TensorBackend,
): Promise<Omit<FitInput, 'backend'>> {
  checkCsvOutput(flags);
  const prepared = await prepareFiles(paths, flags, backend);
  return {
    data: prepared.matrix,
    rows: prepared.matrix.rows,
    weights: prepared.weights,
    restate: inFileTerms(prepared),
    describe: async (labelled) => ({ prepared, labelled }),
    outputsFor: async (path, result) => [{ path, content: labelledRows(path, prepared, result) }],
  };
}

/** Opens the backend, the checkpoint and the files, for as long as `use` runs. */
export async function withFitInput(
  paths: readonly string[],
  flags: InputFlags,
  use: (input: FitInput) => Promise<void>,
): Promise<void> {
  const chosen = await openBackend(flags);
  const interrupt = isOnWorkers(chosen) ? catchInterrupts(GRACE_MS) : undefined;
  const signal = interrupt?.signal;
  async function useOn(backend: TensorBackend, resumes = false): Promise<void> {
    if (resumes) warn(`Resuming from the checkpoint ${flags.checkpoint}.`);
    const partitions = await partitionsOf(paths, flags, chosen, signal);
    if (partitions) return withPartitions(partitions, backend, (input) => use({ ...input, signal }));
    return use({ ...(await tableInput(paths, flags, backend)), backend, signal });
  }
  try {
    await (flags.checkpoint === undefined ? useOn(chosen) : withCheckpoint(flags.checkpoint, chosen, useOn));
  } finally {
    interrupt?.exitIfSignalled();
  }
}
