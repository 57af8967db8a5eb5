// What a command found, which it prints as a summary, as JSON or as a page.
import { basename } from 'node:path';
import type { KMeansOptions, KMeansResult } from '@kmeans-kit/core';
import { pickRows } from '@kmeans-kit/core/internal';
import { type ChooseKResult, silhouette } from '@kmeans-kit/model-selection';
import {
  inOwnUnits,
  type LabelledSample,
  type Plan,
  type PreparedRows,
  type Profile,
  reportData,
  type TableFit,
} from '@kmeans-kit/tables';
import { worded } from './notices';
import { showProgress } from './progress';

export type SharedOptions = Pick<
  KMeansOptions,
  'seed' | 'effort' | 'metric' | 'backend' | 'onProgress' | 'signal'
>;

export interface FitReport extends Profile {
  name: string;
  /** The rows that were clustered. */
  rows: number;
  plan: Pick<Plan, 'steps' | 'features' | 'scaled' | 'notices'> & Partial<Plan>;
  /** That of a stream has no labels, and none of the figures that come from them. */
  result: Pick<KMeansResult, 'k' | 'centroids' | 'warnings' | 'model'> & Partial<KMeansResult>;
  silhouette?: number | null;
  /** The sweep that chose K, if one did. */
  choice?: Omit<ChooseKResult, 'clustering'>;
  /** How K came about, and how sure it is. */
  verdict?: string;
}

/** Up to this many rows, the silhouette is exact. */
const EXACT_ROWS = 3000;
/** Past that, this many rows are each measured against an even share of every cluster. */
const MEASURED_ROWS = 1000;
const REFERENCE_ROWS = 6000;

/** The silhouette at a cost that stops growing with the rows. */
async function quickSilhouette(
  { points, labels, weights }: LabelledSample,
  k: number,
  options: SharedOptions,
): Promise<number | null> {
  if (k < 2 || k >= points.rows) return null;
  const { seed, metric, backend } = options;
  const stride = Math.ceil(points.rows / Math.max(REFERENCE_ROWS, 30 * k));
  const seen = new Int32Array(k);
  const rows = labels.map((_, row) => row).filter((row) => seen[labels[row]]++ % stride === 0);
  const sample = { data: pickRows(points.data, points.cols, rows), rows: rows.length, cols: points.cols };
  return silhouette(
    sample,
    rows.map((row) => labels[row]),
    {
      ...(points.rows > EXACT_ROWS && { sampleSize: MEASURED_ROWS, seed }),
      metric,
      weights: weights && pickRows(weights, 1, rows),
      backend: backend.local ?? backend,
    },
  );
}

export async function reportOn(
  { name, plan }: PreparedRows,
  result: TableFit,
  options: SharedOptions,
): Promise<FitReport> {
  const { profile, choice, labels, k } = result;
  const score = profile.sample && (await quickSilhouette(profile.sample, k, options));
  return {
    ...profile,
    name,
    rows: labels.length,
    plan,
    result,
    choice,
    verdict: choice?.summary,
    silhouette: score,
  };
}

export function asJson({
  rows,
  plan,
  result,
  measures,
  clusters,
  silhouette,
  choice,
  verdict,
}: FitReport): object {
  const { features, scaled, setAside, gaps, filled, dropped } = plan;
  const { k, inertia, distortion, sizes, iterations, converged, warnings, model, tree } = result;
  return {
    ...{ k, rows, features, scaled, inertia, distortion, sizes },
    centroids: inOwnUnits(plan, result.centroids),
    ...(sizes
      ? {
          iterations,
          converged,
          traits: clusters.map(({ traits }) => traits),
          silhouette,
          confidence: choice?.confidence ?? null,
          verdict,
          ...(measures.length > 0 && { measures, clusters }),
          setAside,
          gaps,
          filled,
          dropped,
        }
      : { weights: model.weights }),
    warnings,
    tree: tree?.map((node) => ({ ...node, centroid: inOwnUnits(plan, [node.centroid])[0] })),
  };
}

/** The HTML report. It is passed around, so it names its files but not the folders that they were in. */
export async function asPage(
  report: FitReport,
  rows: PreparedRows,
  result: TableFit,
  curve = report.choice?.curve ?? [],
): Promise<string> {
  showProgress('drawing the report');
  const { renderReport } = await import('@kmeans-kit/charts');
  const { title, notices, ...data } = await reportData(rows, result);
  const notes = worded(notices.map((notice) => ({ ...notice, file: notice.file && basename(notice.file) })));
  return renderReport({
    ...data,
    title: basename(title),
    notes,
    curve,
    basis: report.choice?.basis,
    verdict: report.verdict,
    silhouette: report.silhouette,
  });
}
