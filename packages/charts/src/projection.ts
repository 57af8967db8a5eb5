// Lays a clustering of any dimension on a plane.
import { formatShare } from './format';
import { principalAxes } from './principal-axes';
import type { PointMatrix } from './types';

/** Points and centroids on a plane. */
export interface Projection {
  /** Each row's x, then its y. */
  points: Float64Array;
  centroids: [number, number][];
  /** The titles of the x and y axes. */
  axes: [string, string];
  /** A sentence on what the picture shows. */
  caption: string;
}

/** What `project` needs. `features` names the columns of `points`. */
export interface ProjectionInput {
  points: PointMatrix;
  centroids: readonly (readonly number[])[];
  features: readonly string[];
}

function againstRowNumber({ points, centroids, features }: ProjectionInput): Projection {
  const { data, rows } = points;
  return {
    points: new Float64Array(rows * 2).map((_, i) => (i % 2 ? (i + 1) / 2 : data[i / 2])),
    centroids: centroids.map(([x]) => [x, (rows + 1) / 2]),
    axes: [features[0], 'Row'],
    caption: 'The one feature, as it was clustered, against the row number.',
  };
}

function asTheyAre({ points, centroids, features }: ProjectionInput): Projection {
  return {
    points: new Float64Array(points.data),
    centroids: centroids.map(([x, y]) => [x, y]),
    axes: [features[0], features[1]],
    caption: 'Both features, as they were clustered.',
  };
}

function onPrincipalAxes({ points, centroids }: ProjectionInput): Projection {
  const { data, rows, cols } = points;
  const { means, axes } = principalAxes(points);
  const along = (axis: number, values: ArrayLike<number>, start: number): number => {
    const { direction } = axes[axis];
    let sum = 0;
    for (let col = 0; col < cols; col++) sum += (values[start + col] - means[col]) * direction[col];
    return sum;
  };
  const title = (axis: number): string => `Component ${axis + 1} (${formatShare(axes[axis].share)})`;
  return {
    points: new Float64Array(rows * 2).map((_, i) => along(i & 1, data, (i >> 1) * cols)),
    centroids: centroids.map((centroid) => [along(0, centroid, 0), along(1, centroid, 0)]),
    axes: [title(0), title(1)],
    caption:
      `${cols} features on their first two principal components, which hold ` +
      `${formatShare(axes[0].share + axes[1].share)} of the variance. ` +
      'Clusters that overlap here may be apart in the other directions.',
  };
}

/** Projects onto the first two principal components. One or two features are shown as they are. */
export function project(input: ProjectionInput): Projection {
  if (input.points.cols === 1) return againstRowNumber(input);
  return input.points.cols === 2 ? asTheyAre(input) : onPrincipalAxes(input);
}
