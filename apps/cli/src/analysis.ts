// The steps that the commands share once a table is prepared: choosing K, the silhouette and the report.
import { basename } from 'node:path';
import type { KMeansOptions, KMeansResult, TensorBackend } from '@kmeans-kit/core';
import { pickRows } from '@kmeans-kit/core/internal';
import { silhouette, type CurvePoint } from '@kmeans-kit/model-selection';
import { reportData, type PreparedTable } from '@kmeans-kit/tables';
import type { SearchFlags } from './flags';
import { showFitProgress, showProgress } from './progress';

/** The options that every search and fit takes. */
export type SharedOptions = Pick<
  KMeansOptions,
  'seed' | 'effort' | 'metric' | 'weights' | 'backend' | 'onProgress' | 'signal'
>;

/** Up to this many rows, the silhouette is exact. */
const EXACT_ROWS = 3000;
/** Past that, this many rows are each measured against an even share of every cluster. */
const MEASURED_ROWS = 1000;
const REFERENCE_ROWS = 6000;

export function sharedOptions(
  { weights, signal }: Pick<SharedOptions, 'weights' | 'signal'>,
  { seed, effort, metric }: SearchFlags,
  backend: TensorBackend,
): SharedOptions {
  return { seed, effort, metric, weights, signal, backend, onProgress: showFitProgress };
}

/** Every nth row of each cluster, from its first on. */
export function silhouetteRows({ labels, k }: KMeansResult): Int32Array {
  const stride = Math.ceil(labels.length / Math.max(REFERENCE_ROWS, 30 * k));
  const seen = new Int32Array(k);
  const rows: number[] = [];
  for (let row = 0; row < labels.length; row++) if (seen[labels[row]]++ % stride === 0) rows.push(row);
  return Int32Array.from(rows);
}

/** The silhouette at a cost that stops growing with the rows. Undefined where there is none. */
export async function quickSilhouette(
  { matrix, weights }: PreparedTable,
  result: KMeansResult,
  options: SharedOptions,
  isSample = false,
): Promise<number | undefined> {
  const { k, labels } = result;
  if (k < 2 || k >= matrix.rows) return undefined;
  const { seed, metric } = options;
  const backend = options.backend?.local ?? options.backend;
  if (matrix.rows <= EXACT_ROWS) return silhouette(matrix, labels, { metric, weights, backend });
  const rows = isSample ? labels.map((_, row) => row) : silhouetteRows(result);
  const sample = { data: pickRows(matrix.data, matrix.cols, rows), rows: rows.length, cols: matrix.cols };
  const sampleWeights = weights && Float64Array.from(rows, (row) => weights[row]);
  const sampleOptions = { sampleSize: MEASURED_ROWS, seed, metric, weights: sampleWeights, backend };
  return silhouette(
    sample,
    rows.map((row) => labels[row]),
    sampleOptions,
  );
}

/** The HTML report of a fit. */
export async function reportPage(
  prepared: PreparedTable,
  result: KMeansResult,
  findings: { curve: CurvePoint[]; verdict: string; silhouette: number | undefined },
): Promise<string> {
  showProgress('drawing the report');
  const { renderReport } = await import('@kmeans-kit/charts');
  const { title, notes, ...data } = await reportData(prepared, result);
  // A report is passed around, so it names its files but not the folders that they were in.
  const withoutFolders = (text: string): string =>
    prepared.table.parts.reduce((rest, { part }) => rest.split(part.name).join(basename(part.name)), text);
  return renderReport({
    ...data,
    ...findings,
    title: withoutFolders(title),
    notes: notes.map(withoutFolders),
  });
}
