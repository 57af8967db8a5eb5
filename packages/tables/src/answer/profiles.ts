// Describes each cluster in the table's own terms.
import { toRows } from '@kmeans-kit/core/internal';
import { featureNames, scalesOf } from '../prepare/encode';
import type { PreparedTable } from '../prepare/prepared';
import type { Matrix } from '../prepare/statistics';
import type { Labelling } from './distances';

export interface ClusterProfile {
  /** Its number of rows. */
  size: number;
  /** Its rows' mean for each feature, in the table's own units; for a category, the share that has it. */
  centre: number[];
  /** What sets it apart, strongest first, such as "high income". */
  traits: string[];
}

const MOST_TRAITS = 3;
/** In standard deviations from the table's mean. */
const NOTABLE = 0.4;
const EXTREME = 1.5;

/** Adds each row to its cluster's weighted sum. A cluster's `cols` sums are followed by its weight. */
export function addToSums(
  sums: Float64Array,
  { data, rows, cols }: Matrix,
  labels: Int32Array,
  weights?: Float64Array,
): Float64Array {
  for (let row = 0; row < rows; row++) {
    const weight = weights ? weights[row] : 1;
    const at = labels[row] * (cols + 1);
    for (let col = 0; col < cols; col++) sums[at + col] += weight * data[row * cols + col];
    sums[at + cols] += weight;
  }
  return sums;
}

/** A cosine centroid is only a direction, so the means are taken afresh. */
function meansOf({ matrix, weights, clusterSums }: PreparedTable, { labels, model }: Labelling): number[][] {
  const width = matrix.cols + 1;
  const sums =
    clusterSums ?? addToSums(new Float64Array(model.centroids.length * width), matrix, labels, weights);
  return toRows(sums, width).map((sum) => sum.slice(0, -1).map((value) => value / sum[matrix.cols]));
}

/** Points of the prepared space in the table's own units. */
export function inOwnUnits(
  { steps }: Pick<PreparedTable, 'steps'>,
  points: readonly (readonly number[])[],
): number[][] {
  const scales = scalesOf(steps);
  return points.map((point) =>
    point.map((value, col) => {
      const { scale, offset } = scales[col];
      const own = value * scale + offset;
      // What is left of a 0 after scaling and back is only rounding.
      return Math.abs(own) < 1e-14 * Math.abs(offset) ? 0 : own;
    }),
  );
}

function traitsOf({ steps, moments }: PreparedTable, centre: readonly number[]): string[] {
  const features = steps.flatMap((step) => featureNames(step).map((name) => ({ name, type: step.type })));
  return features
    .map(({ name, type }, col) => {
      const score = (centre[col] - moments[col].mean) / moments[col].spread || 0;
      const strength = Math.abs(score);
      if (type === 'category') {
        return { strength: score, text: `${name} (${Math.round(100 * centre[col])}%)` };
      }
      return { strength, text: `${strength >= EXTREME ? 'very ' : ''}${score > 0 ? 'high' : 'low'} ${name}` };
    })
    .filter(({ strength }) => strength >= NOTABLE && Number.isFinite(strength))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_TRAITS)
    .map(({ text }) => text);
}

/** Each cluster's size, its centre, and the features in which it is farthest from the table's mean. */
export function profileClusters(
  prepared: PreparedTable,
  result: Labelling & { sizes: number[] },
): ClusterProfile[] {
  const { metric, centroids } = result.model;
  return inOwnUnits(prepared, metric === 'cosine' ? meansOf(prepared, result) : centroids).map(
    (centre, cluster) => ({
      size: result.sizes[cluster],
      centre,
      traits: traitsOf(prepared, centre),
    }),
  );
}
