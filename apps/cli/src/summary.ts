// The readable account of a fit.
import type { KMeansResult } from '@kmeans-kit/core';
import { counted, type ClusterProfile } from '@kmeans-kit/tables';
import { aligned, percent, rounded, widthOf } from './terminal';

/** What a summary tells. */
export interface Findings {
  name: string;
  rows: number;
  features: readonly string[];
  scaled: boolean;
  notes: readonly string[];
  clusters: readonly ClusterProfile[];
  result: Pick<KMeansResult, 'inertia' | 'iterations' | 'converged'>;
  silhouette?: number;
  /** How K came about, and how sure it is. */
  verdict: string;
}

const MOST_FEATURES = 24;
const WIDTH_IN_A_FILE = 110;

/** Four significant digits, or as many more as it takes to tell the clusters apart, as with timestamps. */
function centreColumn(values: readonly number[]): string[] {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const span = values.reduce((most, value) => Math.max(most, Math.abs(value - values[0])), 0);
  if (largest >= 1e15 || largest < 1e-4) return values.map((value) => rounded(value));
  const places = Math.max(
    3 - Math.floor(Math.log10(largest)),
    span > 1e-13 * largest ? 2 - Math.floor(Math.log10(span)) : 0,
    0,
  );
  return values.map((value) => value.toFixed(places).replace(/^-(?=[0.]+$)/, ''));
}

/** The centres, in as many blocks of columns as the terminal's width calls for. */
function centreLines(features: readonly string[], clusters: readonly ClusterProfile[]): string[] {
  const width = process.stdout.columns || WIDTH_IN_A_FILE;
  const labels = ['Cluster', ...clusters.map((_, cluster) => String(cluster))];
  const blocks: string[][][] = [];
  let used = Infinity;
  features.slice(0, MOST_FEATURES).forEach((name, col) => {
    const column = [name, ...centreColumn(clusters.map(({ centre }) => centre[col]))];
    const needed = 2 + column.reduce((most, cell) => Math.max(most, widthOf(cell)), 0);
    if (used + needed > width) {
      blocks.push([labels]);
      used = labels[0].length;
    }
    blocks[blocks.length - 1].push(column);
    used += needed;
  });
  const lines = blocks.flatMap((block) => [
    ...aligned(labels.map((_, row) => block.map((column) => column[row]))),
    '',
  ]);
  const hidden = features.length - MOST_FEATURES;
  return hidden > 0 ? [...lines, `--json also gives the other ${counted(hidden, 'feature')}.`, ''] : lines;
}

/** The bands are Kaufman and Rousseeuw's, from Finding Groups in Data (1990). */
function readingOf(silhouette: number): string {
  if (silhouette > 0.7) return 'the clusters are well apart';
  if (silhouette > 0.5) return 'the clusters are fairly distinct';
  return silhouette > 0.25 ? 'the clusters touch or overlap' : 'the clusters are slices of one cloud';
}

export function summaryLines(findings: Findings): string[] {
  const { name, rows, features, scaled, notes, clusters, result, silhouette, verdict } = findings;
  const overview = clusters.map(({ size, traits }, cluster) => [
    String(cluster),
    String(size),
    percent(size / rows),
    traits.join(', ') || 'near the average',
  ]);
  const ending = result.converged ? 'converged' : 'stopped short of converging';
  return [
    `${name}: ${counted(rows, 'row')}, ${counted(features.length, 'feature')}, ${counted(clusters.length, 'cluster')}`,
    ...notes,
    '',
    ...aligned([['Cluster', 'Rows', 'Share', 'What sets it apart'], ...overview], [3]),
    '',
    "Centres, in the file's own units",
    ...centreLines(features, clusters),
    `Inertia ${rounded(result.inertia, 6)}${scaled ? ' (standardised)' : ''}, ${ending} after ${counted(result.iterations, 'iteration')}.`,
    ...(silhouette === undefined ? [] : [`Silhouette ${silhouette.toFixed(2)}: ${readingOf(silhouette)}.`]),
    verdict,
  ];
}
