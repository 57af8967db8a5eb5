// The readable account of a fit.
import { type ClusterProfile, counted, type Measure, onlyPlace } from '@kmeans-kit/tables';
import type { FitReport } from './fit-report';
import { worded } from './notices';
import { aligned, percent, rounded, widthOf } from './terminal';

const MOST_FEATURES = 30;
const MOST_DESCRIBED = 60;
const MOST_DRAWN = 64;
const WIDTH_IN_A_FILE = 110;
const UNKNOWN = '–';

/** Four significant digits, or as many more as it takes to tell the clusters apart, as with timestamps. */
function withDigits(values: readonly number[]): string[] {
  const known = values.filter(Number.isFinite);
  const largest = known.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const span = known.reduce((most, value) => Math.max(most, Math.abs(value - known[0])), 0);
  const wanted = Math.max(
    3 - Math.floor(Math.log10(largest)),
    span > 1e-13 * largest ? 2 - Math.floor(Math.log10(span)) : 0,
    0,
  );
  const places = known.every(Number.isInteger) ? 0 : wanted;
  const show = (value: number): string =>
    largest >= 1e15 || largest < 1e-4 ? rounded(value) : value.toFixed(places).replace(/^-(?=[0.]+$)/, '');
  return values.map((value) => (Number.isFinite(value) ? show(value) : UNKNOWN));
}

function figuresOf({ statistic }: Measure, values: number[]): string[] {
  return statistic === 'share'
    ? values.map((share) => (Number.isNaN(share) ? UNKNOWN : percent(share)))
    : withDigits(values);
}

/** Lays out a table in as many blocks of columns as the terminal's width calls for, each behind the first two. */
function inBlocks(rows: string[][]): string[] {
  const widths = rows[0].map(
    (_, col) => 2 + rows.reduce((most, row) => Math.max(most, widthOf(row[col])), 0),
  );
  const blocks: number[][] = [];
  let used = Infinity;
  for (let col = 2; col < widths.length; used += widths[col++]) {
    if (used + widths[col] > (process.stdout.columns || WIDTH_IN_A_FILE))
      [blocks[blocks.length], used] = [[0, 1], widths[0] + widths[1]];
    blocks[blocks.length - 1].push(col);
  }
  return blocks.flatMap((block) => [
    ...aligned(
      rows.map((row) => block.map((col) => row[col])),
      [0],
    ),
    '',
  ]);
}

/** Each measure over all rows and in each cluster. Of many features, those that set the clusters apart most. */
function profileLines({ measures, clusters }: FitReport, order: number[]): string[] {
  const strength = measures.map((_, at) =>
    clusters.reduce((most, { scores }) => Math.max(most, Math.abs(scores[at] ?? 0)), 0),
  );
  const pick = (described: boolean, most: number, by: (at: number) => number): number[] =>
    measures
      .flatMap((measure, at) => (!!measure.described === described ? at : []))
      .sort((a, b) => by(b) - by(a))
      .slice(0, most)
      .sort((a, b) => a - b);
  const [features, described] = [
    pick(false, MOST_FEATURES, (at) => strength[at]),
    pick(true, MOST_DESCRIBED, (at) => (measures[at].statistic === 'share' ? measures[at].all : 1)),
  ];
  const line = (at: number): string[] => [
    measures[at].name + (measures[at].statistic === 'median' ? ' (median)' : ''),
    ...figuresOf(measures[at], [measures[at].all, ...order.map((cluster) => clusters[cluster].figures[at])]),
  ];
  const blank = ['', ...order.map(() => '')];
  const rows = [['Cluster', 'All rows', ...order.map(String)], ...features.map(line)];
  if (described.length > 0)
    rows.push(['', ...blank], ['Not clustered on:', ...blank], ...described.map(line));
  const hidden = measures.length - features.length - described.length;
  return [
    ...inBlocks(rows),
    ...(hidden > 0 ? [`--json also gives the other ${counted(hidden, 'figure')}.`, ''] : []),
  ];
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

/** Each cluster's size and share, beside more columns under their headings. A heading in `left` is that of text. */
export function sizeLines(
  sizes: readonly number[],
  more: Record<string, string[]> = {},
  order = [...sizes.keys()],
  left = '',
  unit = 'Rows',
): string[] {
  const total = sizes.reduce((sum, size) => sum + size);
  const lines = order.map((at) => [
    String(at),
    rounded(sizes[at]),
    percent(sizes[at] / total || 0),
    ...Object.values(more).map((cells) => cells[at]),
  ]);
  const head = ['Cluster', unit, 'Share', ...Object.keys(more)];
  return aligned([head, ...lines], [head.indexOf(left)]);
}

function overviewLines({ clusters, plan, result }: FitReport, order: number[]): string[] {
  const [{ weightShare, stability }] = clusters;
  const range = clusters.some((cluster) => cluster.range);
  const each = (cell: (cluster: ClusterProfile) => string): string[] => clusters.map(cell);
  const ends = withDigits(clusters.flatMap((cluster) => cluster.range ?? [NaN, NaN]));
  const heading =
    plan.steps.length === 0 ? 'Highest columns' : onlyPlace(plan) ? 'Where' : 'What sets it apart';
  const more = {
    ...(weightShare !== undefined && { Weight: each((cluster) => percent(cluster.weightShare ?? 0)) }),
    ...(stability !== undefined && {
      Stability: each((cluster) => cluster.stability?.toFixed(2) ?? UNKNOWN),
    }),
    ...(range && { From: ends.filter((_, at) => at % 2 === 0), To: ends.filter((_, at) => at % 2 === 1) }),
    ...(!range &&
      (result.sizes || plan.steps.length === 0) && {
        [heading]: each(({ traits }) => traits.join(', ') || 'near the average'),
      }),
  };
  return sizeLines(
    clusters.map(({ size }) => size),
    more,
    order,
    heading,
    result.sizes ? 'Rows' : 'Weight',
  );
}

export function summaryLines(report: FitReport): string[] {
  const { name, rows, plan, measures, clusters, result, silhouette, verdict } = report;
  const order = [...clusters.keys()];
  if (clusters.some(({ range }) => range))
    order.sort((a, b) => result.centroids[a][0] - result.centroids[b][0]);
  const figures = [
    result.inertia !== undefined &&
      `Inertia ${rounded(result.inertia, 6)}${plan.scaled ? ' (standardised)' : ''}.`,
    typeof silhouette === 'number' && `Silhouette ${silhouette.toFixed(2)}.`,
    result.converged === false && 'It stopped short of converging: raise --max-iterations.',
  ];
  const ending = [
    figures.filter(Boolean).join(' '),
    clusters[0].stability !== undefined &&
      'Stability is how well a cluster comes back when the rows are resampled: 0.75 or more is reliable.',
    verdict,
  ];
  return [
    `${name}: ${counted(rows, 'row')}, ${counted(plan.features.length, 'feature')}, ${counted(clusters.length, 'cluster')}`,
    ...worded(plan.notices),
    '',
    ...overviewLines(report, order),
    '',
    ...(measures.length > 0
      ? [`${result.sizes ? 'Averages' : 'Centres'}, in the file's own units`, ...profileLines(report, order)]
      : []),
    ...ending.filter((line): line is string => !!line),
    ...treeLines(result),
  ];
}
