// A scatter plot: the points on a canvas, under a layer of SVG for cells and centroids.
import { Delaunay } from 'd3-delaunay';
import { clusterColour, formatNumber, placeBadges } from 'kmeans-kit/charts';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Bounds, boundsOf, Frame, type Point } from './frame';
import { type PaintedPoints, paintPoints } from './paint-points';
import { useSize } from './use-size';

const MARKER_RADIUS = 12.5;

interface ScatterProps extends PaintedPoints {
  /** By default, whatever holds the points. */
  bounds?: Bounds;
  axes?: readonly [string, string];
  children?: (frame: Frame) => ComponentChildren;
}

export function Scatter({ points, labels, bounds, axes, children }: ScatterProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(host);
  const frame = useMemo(() => size && new Frame(bounds ?? boundsOf(points), size), [size, bounds ?? points]);
  useLayoutEffect(() => {
    if (frame && canvas.current) paintPoints(canvas.current, frame, { points, labels });
  }, [frame, points, labels]);
  return (
    <div ref={host} class="scatter">
      <canvas ref={canvas} role="img" aria-label={`${formatNumber(points.length / 2)} points`} />
      {axes && <span class="axis x">{axes[0]} →</span>}
      {axes && <span class="axis y">↑ {axes[1]}</span>}
      <svg>{frame && children?.(frame)}</svg>
    </div>
  );
}

interface CentroidsProps {
  frame: Frame;
  centroids: readonly Point[];
}

/** The region nearest each centroid. The frame must have the same scale on both axes. */
export function VoronoiCells({ frame, centroids }: CentroidsProps): JSX.Element | null {
  if (centroids.length === 0) return null;
  const sites = centroids.map((centroid) => frame.toPixel(centroid));
  const voronoi = Delaunay.from(sites).voronoi([-2, -2, frame.size.width + 2, frame.size.height + 2]);
  return (
    <g class="cells">
      {sites.map((_, i) => (
        <path key={i} d={voronoi.renderCell(i)} fill={clusterColour(i)} />
      ))}
    </g>
  );
}

/** A centroid's numbered ring. The number tells clusters apart where colour does not. */
export function Marker({ at, cluster }: { at: Point; cluster: number }): JSX.Element {
  return (
    <g class="marker" transform={`translate(${at})`}>
      <circle class="halo" r="22" />
      <circle r={MARKER_RADIUS} stroke={clusterColour(cluster)} />
      <text>{cluster}</text>
    </g>
  );
}

/** A `Marker` for each centroid. One that had to make way for another is tied to its place by a line. */
export function Markers({ frame, centroids }: CentroidsProps): JSX.Element {
  const pixels = centroids.map((centroid) => frame.toPixel(centroid));
  const places = placeBadges(pixels, MARKER_RADIUS, frame.size);
  return (
    <g>
      <path class="ties" d={places.map((place, i) => `M${place}L${pixels[i]}`).join('')} />
      {places.map((place, i) => (
        <Marker key={i} at={place} cluster={i} />
      ))}
    </g>
  );
}
