// The SVG plots. They take their colours from the variables of CHART_STYLES.
import * as Plot from '@observablehq/plot';
import { formatNumber, formatTick } from './format';
import { clusterColour } from './palette';
import type { Projection } from './projection';
import { sampleByCluster } from './sample';
import type { CurvePoint } from './types';

/** What every plot takes. */
export interface PlotOptions {
  /** The document that makes the elements. By default, the page's. */
  document?: Document;
  width?: number;
  height?: number;
}

/** An SVG element, with Observable Plot's `scale` method. */
// Spelt out, since Plot's own typings need those of d3, which it does not install.
export type PlotElement = (SVGSVGElement | HTMLElement) & {
  scale(name: 'x' | 'y'): { apply(value: number): number; invert?(position: number): number } | undefined;
};

/** The most rows that `projectionPlot` draws, give or take those that it adds for small clusters. */
export const PLOTTED_ROWS = 3000;

const ACCENT = 'var(--accent)';
const INK = 'var(--ink)';
const MUTED = 'var(--muted)';
const SURFACE = 'var(--surface)';

function plot(description: string, options: PlotOptions, spec: Plot.PlotOptions): PlotElement {
  const { document, width = 460, height = 240 } = options;
  return Plot.plot({
    document,
    width,
    height,
    className: 'plot',
    ariaLabel: description,
    marginTop: 28,
    marginLeft: 46,
    marginRight: 14,
    marginBottom: 38,
    ...spec,
    x: { labelArrow: 'none', labelAnchor: 'center', tickSize: 0, tickPadding: 8, ...spec.x },
    y: { labelArrow: 'none', tickSize: 0, tickPadding: 8, grid: true, ticks: 4, nice: true, ...spec.y },
  });
}

/** Whole-number ticks, as many as fit. */
function countAxis(label: string, first: number, last: number, width = 460): Plot.ScaleOptions {
  const step = Math.max(1, Math.ceil((last - first) / (width / 30)));
  const ticks = Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => first + i * step);
  return { label, ticks, tickFormat: 'd', domain: [first, last], inset: 10 };
}

function curvePlot(
  curve: readonly CurvePoint[],
  measure: 'inertia' | 'silhouette',
  options: PlotOptions & { k?: number },
): PlotElement {
  const known = curve.filter((point) => Number.isFinite(point[measure]));
  const chosen = known.filter(({ k }) => k === options.k);
  const ks = curve.map(({ k }) => k);
  const at = { x: 'k', y: measure };
  const label = measure === 'inertia' ? 'Inertia' : 'Silhouette';
  const title = (point: CurvePoint): string => `K = ${point.k}: ${formatNumber(Number(point[measure]))}`;
  return plot(`${label} for each number of clusters`, options, {
    x: countAxis('Number of clusters, K', Math.min(...ks), Math.max(...ks), options.width),
    y: { label, zero: true, tickFormat: formatTick },
    marks: [
      Plot.areaY(known, { ...at, fill: ACCENT, fillOpacity: 0.07 }),
      Plot.ruleX(chosen, { x: 'k', stroke: ACCENT, strokeDasharray: '3 3' }),
      Plot.line(known, { ...at, stroke: ACCENT, strokeWidth: 2 }),
      Plot.dot(known, { ...at, r: 3.5, stroke: ACCENT, fill: SURFACE, title }),
      Plot.dot(chosen, { ...at, r: 6.5, fill: ACCENT, stroke: SURFACE, strokeWidth: 2, title }),
    ],
  });
}

/** Inertia against the number of clusters, with `k` marked. */
export function elbowPlot(
  curve: readonly CurvePoint[],
  options: PlotOptions & { k?: number } = {},
): PlotElement {
  return curvePlot(curve, 'inertia', options);
}

/** The silhouette against the number of clusters, with `k` marked. */
export function silhouettePlot(
  curve: readonly CurvePoint[],
  options: PlotOptions & { k?: number } = {},
): PlotElement {
  return curvePlot(curve, 'silhouette', options);
}

/** J after each step of a run. */
export function costPlot(costs: readonly number[], options: PlotOptions = {}): PlotElement {
  const steps = costs.map((cost, index) => ({ step: index + 1, cost }));
  const at = { x: 'step', y: 'cost' };
  return plot('J after each step', options, {
    marginTop: 12,
    x: countAxis('Step', 1, Math.max(8, costs.length), options.width),
    y: {
      label: null,
      domain: [0, Math.max(0, ...costs) || 1],
      tickFormat: costs.length > 0 ? formatTick : () => '',
    },
    marks: [
      Plot.areaY(steps, { ...at, fill: ACCENT, fillOpacity: 0.07 }),
      Plot.line(steps, { ...at, stroke: ACCENT, strokeWidth: 2 }),
      Plot.dot(steps.slice(-1), { ...at, r: 5, fill: ACCENT, stroke: SURFACE, strokeWidth: 2 }),
    ],
  });
}

/** A histogram of the restarts' J, with the best picked out and `marker`, another run's J, beside them. */
export function restartsPlot(
  costs: readonly number[],
  options: PlotOptions & { marker?: { label: string; cost: number } } = {},
): PlotElement {
  const markers = options.marker ? [options.marker] : [];
  const best = Math.min(...costs);
  const worst = Math.max(...costs, ...markers.map(({ cost }) => cost));
  const binWidth = Math.max(worst - best, best / 10) / 23.5 || 1;
  const counts = new Array<number>(24).fill(0);
  for (const cost of costs) counts[Math.floor((cost - best) / binWidth)]++;
  const bins = counts.map((count, bin) => ({
    count,
    from: best + bin * binWidth,
    to: best + (bin + 1) * binWidth,
  }));
  const bar = { x1: 'from', x2: 'to', y: 'count', insetLeft: 0.5, insetRight: 0.5 };
  const note = { textAnchor: 'start', fontWeight: 600 } as const;
  return plot(`J of ${costs.length} restarts`, options, {
    x: { label: 'J where the run ended', ticks: 5, tickFormat: formatTick, inset: 6 },
    y: { label: 'Runs', ticks: 2 },
    marks: [
      Plot.rectY(bins.slice(1), { ...bar, fill: MUTED, fillOpacity: 0.5 }),
      Plot.rectY(bins.slice(0, 1), { ...bar, fill: ACCENT }),
      Plot.text(bins.slice(0, 1), {
        x: 'from',
        y: 'count',
        text: () => 'best',
        dy: -8,
        fill: ACCENT,
        ...note,
      }),
      Plot.ruleX(markers, { x: 'cost', stroke: INK, strokeDasharray: '3 3' }),
      Plot.text(markers, {
        x: 'cost',
        text: 'label',
        frameAnchor: 'top',
        dy: -23,
        fill: INK,
        fontWeight: 600,
        textAnchor: 'end',
      }),
    ],
  });
}

/** A scatter plot of the rows by cluster, or of a sample if they are many, with the centroids numbered. */
export function projectionPlot(
  { points, centroids, axes }: Projection,
  labels: ArrayLike<number>,
  options: PlotOptions = {},
): PlotElement {
  const rows = sampleByCluster(labels, centroids.length, PLOTTED_ROWS);
  const badge = { className: 'centroids', x: ([x]: number[]) => x, y: ([, y]: number[]) => y };
  return plot('The rows on a plane, coloured by cluster', options, {
    marginLeft: 56,
    marginBottom: 46,
    x: { label: axes[0], ticks: 6, grid: true, inset: 14 },
    y: { label: axes[1], ticks: 6, nice: false, inset: 14 },
    color: { type: 'identity' },
    marks: [
      Plot.dot(rows, {
        x: (row: number) => points[2 * row],
        y: (row: number) => points[2 * row + 1],
        fill: (row: number) => clusterColour(labels[row]),
        fillOpacity: 0.75,
        r: rows.length > 1000 ? 2.2 : 3.4,
      }),
      Plot.dot(centroids, {
        ...badge,
        r: 12,
        fill: SURFACE,
        stroke: (_, i) => clusterColour(i),
        strokeWidth: 3,
      }),
      Plot.text(centroids, { ...badge, text: (_, i) => String(i), fill: INK, fontWeight: 700, fontSize: 12 }),
    ],
  });
}
