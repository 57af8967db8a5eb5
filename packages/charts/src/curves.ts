// The figures of a sweep, plotted against K.
import * as Plot from '@observablehq/plot';
import { formatNumber, formatTick } from './format';
import { ACCENT, countAxis, INK, plot, type PlotElement, type PlotOptions, SURFACE } from './plots';
import type { Basis, CurveFigure, CurvePoint } from './types';

type Figure = CurveFigure | 'inertia';
type CurveOptions = PlotOptions & { k?: number };

const FIGURES: Record<Figure, { label: string; about: string }> = {
  inertia: {
    label: 'Inertia',
    about: 'Inertia falls as clusters are added, and an elbow shows where they stop paying.',
  },
  silhouette: {
    label: 'Silhouette',
    about: 'The silhouette is highest where the clusters stand best apart.',
  },
  stability: {
    label: 'Stability of the least stable cluster',
    about:
      'Stability is how well a cluster comes back when the rows are resampled: 1 is every time, row for row.',
  },
  groups: {
    label: 'Separate groups',
    about:
      'Clusters with no thinning of the rows between them count as one group. Where there are K groups, every cluster stands apart; where fewer, some run into each other.',
  },
  calinskiHarabasz: {
    label: 'Calinski–Harabasz index',
    about: 'The variance between clusters over that within them: higher is better.',
  },
  daviesBouldin: {
    label: 'Davies–Bouldin index',
    about: 'The likeness of each cluster to its nearest: lower is better.',
  },
  gap: {
    label: 'Gap statistic',
    about: 'How much tighter the clusters are than those of noise: higher is better.',
  },
};

function curvePlot(
  curve: readonly CurvePoint[],
  figure: Figure,
  options: CurveOptions,
  threshold?: number | null,
): PlotElement {
  const { label } = FIGURES[figure];
  const known = curve.filter((point) => Number.isFinite(point[figure]));
  const chosen = known.filter(({ k }) => k === options.k);
  const bars = typeof threshold === 'number' ? [threshold] : [];
  const ks = curve.map(({ k }) => k);
  const at = { x: 'k', y: figure };
  const title = (point: CurvePoint): string => `K = ${point.k}: ${formatNumber(Number(point[figure]))}`;
  const note = { fill: INK, stroke: SURFACE, strokeWidth: 4 };
  const isOnTheRight = Number(options.k) > (Math.min(...ks) + Math.max(...ks)) / 2;
  return plot(`${label} for each number of clusters`, options, {
    marginTop: 36,
    x: countAxis('Number of clusters, K', Math.min(...ks), Math.max(...ks), options.width),
    y: {
      label,
      zero: true,
      tickFormat: (value: number) => (figure === 'groups' && value % 1 ? '' : formatTick(value)),
    },
    marks: [
      Plot.areaY(known, { ...at, fill: ACCENT, fillOpacity: 0.07 }),
      Plot.ruleX(
        ks.filter((k) => k === options.k),
        { stroke: ACCENT, strokeDasharray: '3 3' },
      ),
      Plot.ruleY(bars, { stroke: INK, strokeDasharray: '5 3' }),
      Plot.line(known, { ...at, stroke: ACCENT, strokeWidth: 2 }),
      Plot.dot(known, { ...at, r: 3.5, stroke: ACCENT, fill: SURFACE, title }),
      Plot.dot(chosen, { ...at, r: 6.5, fill: ACCENT, stroke: SURFACE, strokeWidth: 2, title }),
      Plot.text(bars, {
        ...note,
        y: Number,
        text: (bar) => `threshold ${formatNumber(bar)}`,
        frameAnchor: isOnTheRight ? 'left' : 'right',
        dy: 9,
      }),
      Plot.text(chosen, {
        ...at,
        ...note,
        text: (point: CurvePoint) => formatNumber(Number(point[figure])),
        fontWeight: 700,
        textAnchor: isOnTheRight ? 'end' : 'start',
        dx: isOnTheRight ? -7 : 7,
        dy: -11,
      }),
    ],
  });
}

/** Inertia against the number of clusters, with `k` marked. */
export function elbowPlot(curve: readonly CurvePoint[], options: CurveOptions = {}): PlotElement {
  return curvePlot(curve, 'inertia', options);
}

/** The silhouette against the number of clusters, with `k` marked. */
export function silhouettePlot(curve: readonly CurvePoint[], options: CurveOptions = {}): PlotElement {
  return curvePlot(curve, 'silhouette', options);
}

export interface Curve {
  /** Whether the choice of K rests on it. */
  isBasis: boolean;
  /** How to read it. */
  about: string;
  draw(options?: CurveOptions): PlotElement;
}

/** The curves worth showing: first the one that the choice rests on, then inertia and the silhouette. */
export function curvesFor(curve: readonly CurvePoint[], basis?: Basis): Curve[] {
  // J is the inertia over a constant, so one curve serves for both.
  const first = basis?.figure === 'distortion' ? 'inertia' : basis?.figure;
  const figures = new Set([first ?? 'inertia', 'inertia', 'silhouette']);
  return [...figures]
    .filter((figure): figure is Figure => figure in FIGURES)
    .filter((figure) => curve.some((point) => Number.isFinite(point[figure])))
    .map((figure) => {
      const isBasis = figure === first;
      const draw = (options = {}): PlotElement =>
        curvePlot(curve, figure, options, figure === basis?.figure ? basis.threshold : null);
      return { isBasis, about: FIGURES[figure].about, draw };
    });
}
