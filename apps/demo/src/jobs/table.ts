// The work behind the Your data view.
import {
  chooseK,
  type ColumnVerdict,
  judgeColumns,
  kmeans,
  labelledCsv,
  type PrepareOptions,
  prepareTable,
  type ReadOptions,
  readTable,
  reportData,
  tableModel,
} from 'kmeans-kit';
import { type Profiles, project, type Projection, type ReportData, standardScores } from 'kmeans-kit/charts';
import type { OpenFile } from '../files';
import { keepLast } from '../worker/keep-last';
import { onProgress, reportProgress } from '../worker/progress';

const MAX_BYTES_IN_MEMORY = 2 ** 28;

export type FileSettings = Omit<ReadOptions, 'signal' | 'onProgress'>;

export interface Source extends OpenFile {
  settings: FileSettings;
}

export interface Selection {
  source: Source;
  options: PrepareOptions;
}

export interface SegmentRequest {
  selection: Selection;
  /** Without it, K is chosen. */
  k?: number;
}

export interface Segments extends Omit<ReportData, 'points'>, Pick<Profiles, 'scores'> {
  projection: Projection;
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

const preparedOf = keepLast(async ({ source, options }: Selection) =>
  prepareTable(await tableOf(source), options),
);

const choiceOf = keepLast(async (selection: Selection) => {
  const { matrix } = await preparedOf(selection);
  // Someone who brings a table wants segments, so it is split even where the verdict is that it has none.
  return chooseK(matrix, { kMin: Math.min(2, matrix.rows), onProgress });
});

const fitOf = keepLast(async ({ selection, k }: SegmentRequest) => {
  const prepared = await preparedOf(selection);
  const choice = await choiceOf(selection);
  const result =
    k === undefined || k === choice.k ? choice.clustering : await kmeans(prepared.matrix, { k, onProgress });
  return { prepared, choice, result };
});

/** What becomes of each column by default. */
export async function readColumns(source: Source): Promise<{ rows: number; verdicts: ColumnVerdict[] }> {
  const table = await tableOf(source);
  return { rows: table.rows, verdicts: judgeColumns(table) };
}

export async function segment(request: SegmentRequest): Promise<Segments> {
  const { prepared, choice, result } = await fitOf(request);
  reportProgress({ text: 'profiling' }, true);
  const { points, ...report } = await reportData(prepared, result);
  return {
    ...report,
    verdict: choice.summary,
    curve: choice.curve,
    scores: standardScores(points, report.centroids),
    projection: project({ ...report, points }),
  };
}

/** The original rows, each with its cluster and distance. */
export async function labelledFile(request: SegmentRequest): Promise<Blob> {
  const { prepared, result } = await fitOf(request);
  const pieces: Blob[] = [];
  for await (const text of labelledCsv(prepared, result)) pieces.push(new Blob([text]));
  return new Blob(pieces, { type: 'text/csv' });
}

/** The model that `predictTable` and `kmeans predict` take. */
export async function modelFile(request: SegmentRequest): Promise<Blob> {
  const { prepared, result } = await fitOf(request);
  return new Blob([JSON.stringify(tableModel(prepared, result.model), null, 2), '\n'], {
    type: 'application/json',
  });
}
