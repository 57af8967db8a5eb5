// The readable account of a fit.
import { counted, type ClusterProfile } from '@kmeans-kit/tables';
import type { FitReport } from './fit-report';
import { worded } from './notices';
import { aligned, percent, rounded, widthOf } from './terminal';

const MOST_FEATURES = 24;
const MOST_DRAWN = 64;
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

/** Bisecting's splits. */
function treeLines({ tree, k }: FitReport['result']): string[] {
  if (!tree || k < 2) return [];
  if (k > MOST_DRAWN) return ['', '--json also gives the tree of splits.'];
  const draw = (index: number, branch: string, indent: string): string[] => {
    const { children, cluster, size } = tree[index];
    if (!children) return [`${branch}cluster ${cluster}: ${counted(size, 'row')}`];
    return [
      `${branch}split ${(children[0] + 1) / 2}: ${counted(size, 'row')}`,
      ...draw(children[0], `${indent}├─ `, `${indent}│  `),
      ...draw(children[1], `${indent}└─ `, `${indent}   `),
    ];
  };
  return ['', ...draw(0, '', '')];
}

/** Each cluster's size and share, and the text beside them. */
export function sizeLines(
  sizes: readonly number[],
  heading = '',
  texts: readonly string[] = [],
  unit = 'Rows',
): string[] {
  const total = sizes.reduce((sum, size) => sum + size);
  const lines = sizes.map((size, cluster) => [
    String(cluster),
    rounded(size),
    percent(size / total || 0),
    texts[cluster] ?? '',
  ]);
  return aligned([['Cluster', unit, 'Share', heading], ...lines], [3]);
}

export function summaryLines({
  name,
  rows,
  plan,
  clusters,
  result,
  silhouette,
  verdict,
}: FitReport): string[] {
  const { features, scaled, steps, notices } = plan;
  const { inertia, converged, iterations = 0, sizes, model } = result;
  const traits = clusters.map((cluster) => cluster.traits.join(', ') || 'near the average');
  const ending = `${converged ? 'converged' : 'stopped short of converging'} after ${counted(iterations, 'iteration')}`;
  return [
    `${name}: ${counted(rows, 'row')}, ${counted(features.length, 'feature')}, ${counted(clusters.length, 'cluster')}`,
    ...worded(notices),
    '',
    ...(sizes
      ? sizeLines(sizes, steps.length > 0 ? 'What sets it apart' : 'Highest columns', traits)
      : sizeLines(model.weights ?? [], '', [], 'Weight')),
    '',
    ...(steps.length > 0 ? ["Centres, in the file's own units", ...centreLines(features, clusters)] : []),
    ...(inertia === undefined
      ? []
      : [`Inertia ${rounded(inertia, 6)}${scaled ? ' (standardised)' : ''}, ${ending}.`]),
    ...(typeof silhouette === 'number'
      ? [`Silhouette ${silhouette.toFixed(2)}: ${readingOf(silhouette)}.`]
      : []),
    ...(verdict ? [verdict] : []),
    ...treeLines(result),
  ];
}
