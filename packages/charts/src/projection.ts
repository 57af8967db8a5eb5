// Lays a clustering of any dimension on a plane.
import { formatShare } from './format';
import { type PrincipalAxis, principalAxes, type RowSource } from './principal-axes';
import { strongest } from './sample';
import type { Plane, ReportData } from './types';

/** An axis is explained by the features that make up this much of it, but by no more than this many. */
const EXPLAINED = { share: 0.8, features: 4 };

/** How an axis is ruled. A longitude may run past 180, so that a group across the date line stays together. */
export type AxisScale = 'linear' | 'log' | 'longitude' | 'order';

/** Points and centroids on a plane. */
export interface Projection {
  /** Each row's x, then its y. A row with NaN is not drawn. */
  points: Float64Array;
  centroids: [number, number][];
  /** The titles of the x and y axes. */
  axes: [string, string];
  /** Both are linear unless this says otherwise. */
  scales?: [AxisScale, AxisScale];
  /** A few sentences on what the picture shows. */
  caption: string;
}

/** What `project` needs. Given `labels`, a gap in a row takes the value of the row's centroid. */
export type ProjectionInput = Pick<
  ReportData,
  'points' | 'centroids' | 'features' | 'metric' | 'weights' | 'plane'
> &
  Partial<Pick<ReportData, 'labels'>>;

/** The rows as the fit measured them, and so in the space of its centroids. */
function measuredRows({ points, centroids, labels, metric, weights }: ProjectionInput): RowSource {
  const { data, rows, cols } = points;
  const values = new Float64Array(cols);
  function read(row: number): Float64Array {
    let squares = 0;
    for (let col = 0; col < cols; col++) {
      const value = data[row * cols + col];
      values[col] = Number.isNaN(value) ? (centroids[labels?.[row] ?? -1]?.[col] ?? 0) : value;
      squares += values[col] ** 2;
    }
    if (metric === 'cosine' && squares > 0)
      for (let col = 0; col < cols; col++) values[col] /= Math.sqrt(squares);
    return values;
  }
  return { rows, cols, weights, read };
}

/** The meridian from which the longitudes span least: that after the widest stretch with no row. */
function westernEdge(values: ArrayLike<number>): number {
  const degrees = new Set<number>();
  for (let at = 0; at < values.length; at += 2)
    if (!Number.isNaN(values[at])) degrees.add(Math.floor(values[at]));
  const sorted = [...degrees].sort((a, b) => a - b);
  const empty = sorted.map((degree, at) => degree - (sorted[at - 1] ?? sorted[sorted.length - 1] - 360));
  const [widest] = strongest(empty, 1);
  // A map of the world is expected to start at the date line, so only a much narrower one is worth turning.
  return empty[widest] > empty[0] + 90 ? sorted[widest] : -Infinity;
}

function onPlane({ axes, place, values, centres }: Plane, units: string): Projection {
  const [x, y] = axes;
  const scaleOf = ({ log }: typeof x): AxisScale => (log ? 'log' : 'linear');
  const titleOf = ({ name, log }: typeof x): string => (log ? `${name} (log scale)` : name);
  if (!y) {
    return {
      points: new Float64Array(values.length * 2).map((_, i) => (i % 2 ? (i + 1) / 2 : values[i / 2])),
      centroids: centres.map(([value]) => [value, (values.length + 1) / 2]),
      axes: [titleOf(x), 'Row'],
      scales: [scaleOf(x), 'order'],
      caption: `The one feature, ${units}, with the rows in their order from the bottom up.`,
    };
  }
  const edge = place ? westernEdge(values) : -Infinity;
  const east = (value: number): number => (value < edge ? value + 360 : value);
  return {
    points: Float64Array.from(values, (value, at) => (at % 2 ? value : east(value))),
    centroids: centres.map(([across, up]) => [east(across), up]),
    axes: [titleOf(x), titleOf(y)],
    scales: [place ? 'longitude' : scaleOf(x), scaleOf(y)],
    caption: place ? 'Longitude across and latitude up, in degrees.' : `Both features, ${units}.`,
  };
}

/** Such as "0.71 × income − 0.55 × age and 3 more". */
function makeUp({ direction, share }: PrincipalAxis, features: readonly string[]): string {
  if (share === 0) return 'nothing, as no variance is left';
  let [text, explained, count] = ['', 0, 0];
  for (const col of strongest(direction, EXPLAINED.features)) {
    if (explained >= EXPLAINED.share) break;
    const sign = direction[col] < 0 ? ' − ' : ' + ';
    text += `${count++ ? sign : ''}${Math.abs(direction[col]).toFixed(2)} × ${features[col]}`;
    explained += direction[col] ** 2;
  }
  return explained > 0.995
    ? text
    : `${text}, and less of the ${features.length - count === 1 ? 'other' : 'others'}`;
}

function onPrincipalAxes(input: ProjectionInput): Projection {
  const source = measuredRows(input);
  const { means, axes } = principalAxes(source);
  function along(axis: number, values: ArrayLike<number>): number {
    const { direction } = axes[axis];
    let sum = 0;
    for (let col = 0; col < source.cols; col++) sum += (values[col] - means[col]) * direction[col];
    return sum;
  }
  const points = new Float64Array(source.rows * 2);
  for (let row = 0; row < source.rows; row++) {
    const values = source.read(row);
    points[2 * row] = along(0, values);
    points[2 * row + 1] = along(1, values);
  }
  const title = (axis: number): string => `Component ${axis + 1} (${formatShare(axes[axis].share)})`;
  return {
    points,
    centroids: input.centroids.map((centroid) => [along(0, centroid), along(1, centroid)]),
    axes: [title(0), title(1)],
    caption:
      `${source.cols} features, as they were clustered${input.metric === 'cosine' ? ' (each row at unit length)' : ''}, ` +
      `on their first two principal components, which hold ${formatShare(axes[0].share + axes[1].share)} of the variance. ` +
      `Across is ${makeUp(axes[0], input.features)}. Up is ${makeUp(axes[1], input.features)}. ` +
      'Clusters that overlap here may be apart in the other directions.',
  };
}

/** Projects onto the first two principal components. A `plane`, or one or two features, are shown as they are. */
export function project(input: ProjectionInput): Projection {
  const { points, centroids, features, metric, plane } = input;
  // A cosine centroid is only a direction, which has no place among rows in their own units.
  if (plane && metric !== 'cosine') return onPlane(plane, 'in the file’s own units');
  if (points.cols > 2) return onPrincipalAxes(input);
  const { rows, cols, read } = measuredRows(input);
  const values = new Float64Array(rows * cols);
  for (let row = 0; row < rows; row++) values.set(read(row), row * cols);
  const suffix = metric === 'cosine' ? ', of a row at unit length' : '';
  const axes = features.slice(0, cols).map((name) => ({ name: name + suffix, log: false }));
  return onPlane({ axes, place: false, values, centres: centroids }, 'as clustered');
}
