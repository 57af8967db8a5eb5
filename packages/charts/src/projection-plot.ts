// The scatter plot of a projection.
import * as Plot from '@observablehq/plot';
import { placeBadges } from './badges';
import { formatTick } from './format';
import { clusterColour } from './palette';
import { INK, plot, type PlotElement, type PlotOptions, SURFACE } from './plots';
import type { AxisScale, Projection } from './projection';
import { sampleByCluster } from './sample';

/** The most rows that `projectionPlot` draws, give or take those that it adds for small clusters. */
export const PLOTTED_ROWS = 3000;

const BADGE_RADIUS = 12;
const MARGINS = { marginTop: 28, marginRight: 14, marginBottom: 46, marginLeft: 56 };
const INSET = 14;

type Extent = [number, number];

function extentOf(values: readonly number[]): Extent {
  return values.reduce<Extent>(
    ([low, high], value) => [Math.min(low, value), Math.max(high, value)],
    [Infinity, -Infinity],
  );
}

/** Logarithmic but for a stretch around 0, since amounts are often 0, and now and then below it. */
function logAxis(values: readonly number[]): Plot.ScaleOptions {
  const [low, high] = extentOf(values);
  if (low > 0) return { type: 'log', tickFormat: '~s' };
  const [least, most] = extentOf(values.map(Math.abs).filter(Boolean)).map((value) =>
    Math.floor(Math.log10(value)),
  );
  const powers = Array.from({ length: Math.min(5, most - least + 1) }, (_, at) => 10 ** (most - at));
  const ticks = [0, ...powers, ...powers.map((power) => -power)].filter(
    (tick) => tick >= low && tick <= high,
  );
  return { type: 'symlog', constant: (powers.at(-1) ?? 1) / 2, ticks, tickFormat: formatTick };
}

function axisOf(scale: AxisScale, values: readonly number[]): Plot.ScaleOptions {
  if (scale === 'log') return logAxis(values);
  if (scale === 'order') return { ticks: [] };
  if (scale === 'longitude')
    return {
      tickFormat: (degrees: number) => `${Number((degrees > 180 ? degrees - 360 : degrees).toFixed(6))}`,
    };
  return {};
}

/** Widens one range, so that a kilometre is as long across as up at the middle latitude. */
function mapDomains(longitudes: Extent, latitudes: Extent, aspect: number): Extent[] {
  const middle = ([low, high]: Extent): number => (low + high) / 2;
  const around = (extent: Extent, span: number, [least, most]: Extent): Extent => [
    Math.min(extent[0], Math.max(least, middle(extent) - span / 2)),
    Math.max(extent[1], Math.min(most, middle(extent) + span / 2)),
  ];
  const degreesAcross = aspect / Math.max(0.1, Math.cos((middle(latitudes) * Math.PI) / 180));
  const up = Math.max(latitudes[1] - latitudes[0], (longitudes[1] - longitudes[0]) / degreesAcross) || 1;
  return [around(longitudes, up * degreesAcross, [-180, 540]), around(latitudes, up, [-90, 90])];
}

/** Each centroid's number in a ring. One that had to make way is tied to its place by a line. */
function badges(centroids: Projection['centroids'], room: number): Plot.RenderFunction {
  return (_index, { x, y }, _values, box, { document }) => {
    function svg(
      name: string,
      attributes: Record<string, string | number>,
      ...children: (Node | string)[]
    ): SVGElement {
      const element = document.createElementNS('http://www.w3.org/2000/svg', name);
      for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
      element.append(...children);
      return element;
    }
    const pixels = centroids.map(([across, up]): [number, number] => [x?.(across), y?.(up)]);
    const places = placeBadges(pixels, room, box);
    const ties = places.flatMap((place, i) =>
      place === pixels[i]
        ? []
        : svg('path', { d: `M${place}L${pixels[i]}m-3,-3l6,6m0,-6l-6,6`, stroke: INK, 'stroke-width': 1.5 }),
    );
    const rings = places.map((place, i) =>
      svg(
        'g',
        { transform: `translate(${place})` },
        svg('circle', { r: BADGE_RADIUS, fill: SURFACE, stroke: clusterColour(i), 'stroke-width': 3 }),
        svg('text', { y: '0.35em', fill: INK, 'font-weight': 700, 'font-size': 12 }, String(i)),
      ),
    );
    return svg('g', { class: 'centroids' }, ...ties, ...rings);
  };
}

/**
 * A scatter plot of the rows by cluster, or of a sample if they are many, with the centroids numbered.
 * `badgeRoom` is the radius to keep clear around each number, for a page whose style enlarges them.
 */
export function projectionPlot(
  { points, centroids, axes, scales = ['linear', 'linear'] }: Projection,
  labels: ArrayLike<number>,
  options: PlotOptions & { badgeRoom?: number } = {},
): PlotElement {
  const { width = 460, height = 240, badgeRoom = BADGE_RADIUS + 1.5 } = options;
  const rows = sampleByCluster(labels, centroids.length, PLOTTED_ROWS).filter(
    (row) => labels[row] >= 0 && !Number.isNaN(points[2 * row] + points[2 * row + 1]),
  );
  const values = [0, 1].map((axis) => [
    ...rows.map((row) => points[2 * row + axis]),
    ...centroids.map((centroid) => centroid[axis]),
  ]);
  const [across, up] = values.map(extentOf);
  const { marginTop, marginRight, marginBottom, marginLeft } = MARGINS;
  const aspect =
    (width - marginLeft - marginRight - 2 * INSET) / (height - marginTop - marginBottom - 2 * INSET);
  const domains = scales[0] === 'longitude' ? mapDomains(across, up, aspect) : [across, up];
  const [x, y] = [0, 1].map((axis) => ({
    label: axes[axis],
    domain: domains[axis],
    ticks: Math.min(6, width / 90),
    grid: true,
    nice: false,
    inset: INSET,
    ...axisOf(scales[axis], values[axis].slice(0, rows.length)),
  }));
  return plot('The rows on a plane, coloured by cluster', options, {
    ...MARGINS,
    x,
    y,
    color: { type: 'identity' },
    marks: [
      Plot.dot(rows, {
        x: (row: number) => points[2 * row],
        y: (row: number) => points[2 * row + 1],
        fill: (row: number) => clusterColour(labels[row]),
        fillOpacity: 0.75,
        r: rows.length > 1000 ? 2.2 : 3.4,
      }),
      badges(centroids, badgeRoom),
    ],
  });
}
