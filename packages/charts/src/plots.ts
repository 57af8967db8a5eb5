// The style that all the SVG plots share, and the plots of a run's cost. They take their colours from the variables of CHART_STYLES.
import * as Plot from '@observablehq/plot';
import { formatTick } from './format';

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

export const ACCENT = 'var(--accent)';
export const INK = 'var(--ink)';
export const MUTED = 'var(--muted)';
export const SURFACE = 'var(--surface)';

/** A plot in the shared style. `description` names it for screen readers. */
export function plot(description: string, options: PlotOptions, spec: Plot.PlotOptions): PlotElement {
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
export function countAxis(label: string, first: number, last: number, width = 460): Plot.ScaleOptions {
  const step = Math.max(1, Math.ceil((last - first) / (width / 30)));
  const ticks = Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => first + i * step);
  return { label, ticks, tickFormat: 'd', domain: [first, last], inset: 10 };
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
