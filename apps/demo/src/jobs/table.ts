// The work behind the Your data view.
import {
  type ColumnVerdict,
  fitTable,
  judgeColumns,
  KMeansError,
  labelledCsv,
  type Notice,
  prepareTable,
  readTable,
  reportData,
  tableModel,
} from 'kmeans-kit';
import { project, type SectionData } from 'kmeans-kit/charts';
import { columnOptions, type Uses } from '../column-uses';
import type { OpenFile } from '../files';
import type { FitSettings, ReadSettings } from '../table-controls';
import { keepLast } from '../worker/keep-last';
import { onProgress, reportProgress } from '../worker/progress';

const MAX_BYTES_IN_MEMORY = 2 ** 28;

export interface Source extends OpenFile {
  settings: ReadSettings;
}

/** All that the user has chosen. */
export interface Choices extends FitSettings {
  source: Source;
  uses: Uses;
}

/** The choices that bear on what the library makes of each column. */
export type ColumnChoices = Pick<Choices, 'source' | 'scale' | 'metric' | 'na'>;

export interface Segments extends SectionData {
  notices: Notice[];
}

/** A table is read more than once, in small pieces, and a browser takes a round trip for each piece of a file. */
async function inMemory(file: File): Promise<Parameters<typeof readTable>[0]> {
  if (file.size > MAX_BYTES_IN_MEMORY) return file;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, size: bytes.length, read: async (start, end) => bytes.slice(start, end) };
}

const tableOf = keepLast(async ({ file, settings }: Source) =>
  readTable(await inMemory(file), {
    ...settings,
    onProgress: (fraction) => reportProgress({ text: 'reading', fraction }),
  }),
);

/** What becomes of each column, until the user says otherwise. */
export const readColumns = keepLast(
  async ({ source, ...options }: ColumnChoices): Promise<{ rows: number; verdicts: ColumnVerdict[] }> => {
    const table = await tableOf(source);
    return { rows: table.rows, verdicts: judgeColumns(table, options) };
  },
);

/** It runs under a K of the user's too, for its curves. */
const automaticFitOf = keepLast(async ({ source, uses, scale, metric, na, missing }: Omit<Choices, 'k'>) => {
  const { verdicts } = await readColumns({ source, scale, metric, na });
  const options = columnOptions(verdicts, uses);
  if (options.columns?.length === 0) {
    throw new KMeansError('invalid-option', 'Tick at least one column.');
  }
  const prepared = prepareTable(await tableOf(source), { ...options, scale, metric, na, missing });
  return { prepared, automatic: await fitTable(prepared, { onProgress }) };
});

const fitOf = keepLast(async ({ k, ...choices }: Choices) => {
  const { prepared, automatic } = await automaticFitOf(choices);
  const isAutomatic = k === undefined || k === automatic.k;
  return {
    prepared,
    choice: automatic.choice,
    result: isAutomatic ? automatic : await fitTable(prepared, { k, onProgress }),
  };
});

export async function segment(choices: Choices): Promise<Segments> {
  const { prepared, choice, result } = await fitOf(choices);
  reportProgress({ text: 'profiling' }, true);
  const { points, plane, ...report } = await reportData(prepared, result);
  return {
    ...report,
    verdict: result.choice?.summary ?? `This K is your choice. The automatic one is ${choice?.k}.`,
    basis: result.choice?.basis,
    curve: choice?.curve ?? [],
    projection: project({ ...report, points, plane }),
  };
}

/** The original rows, each with its cluster and distance. */
export async function labelledFile(choices: Choices): Promise<Blob> {
  const { prepared, result } = await fitOf(choices);
  const pieces: Blob[] = [];
  for await (const text of labelledCsv(prepared, result)) pieces.push(new Blob([text]));
  return new Blob(pieces, { type: 'text/csv' });
}

/** The model that `predictTable` and `kmeans predict` take. */
export async function modelFile(choices: Choices): Promise<Blob> {
  const { prepared, result } = await fitOf(choices);
  return new Blob([JSON.stringify(tableModel(prepared, result), null, 2), '\n'], {
    type: 'application/json',
  });
}
