// Where a cluster's rows lie along, and to the side of, the line through two centroids.
import type { FitGeometry } from './geometry';

/**
 * A row pulls its centroid towards itself, and K-means picks the labels that make the most of that. With few rows
 * in many dimensions this opens a false gap, so each row is moved back by this multiple of its own pull.
 */
const PULL_DISCOUNT = 2;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Along an axis, positions run from 0 at one centroid to 1 at the other, and all lengths are in that unit. */
export interface Axis {
  from: number;
  to: number;
  /** The squared distance between the two centroids. */
  gap: number;
  blur: number;
}

/** Plain arrays, since a small typed array is slow to allocate. */
export interface Projection {
  /** Each row's position on the straight line. */
  exact: number[];
  /** Those positions as the profile takes them: corrected for the row's pull, and blurred. */
  positions: number[];
  /** Each row's squared distance from the line. */
  asides: number[];
}

/**
 * A straight line cuts through the sphere that unit rows lie on, and would find it hollow. So positions become
 * latitudes, with the line pointing north, and the distance to the side becomes a difference of longitude.
 */
function bendOntoSphere(
  { positions, asides }: Projection,
  toStart: number[],
  toEnd: number[],
  gap: number,
): void {
  const chord = Math.sqrt(gap);
  const arc = 2 * Math.asin(Math.min(1, chord / 2));
  for (let index = 0; index < positions.length; index++) {
    const height = Math.max(-1, Math.min(1, (positions[index] - 0.5) * chord));
    const lengths = Math.sqrt((4 - gap) * (1 - height * height));
    const cosine = lengths > 1e-6 ? (2 - (toStart[index] + toEnd[index]) / 2) / lengths : 1;
    positions[index] = 0.5 + Math.asin(height) / arc;
    asides[index] = (2 - 2 * cosine) / gap;
  }
}

export function project(geometry: FitGeometry, cluster: number, { from, to, gap, blur }: Axis): Projection {
  const members = geometry.members[cluster];
  const { weights, metric } = geometry.evidence;
  const toStart = geometry.squares(cluster, from);
  const toEnd = geometry.squares(cluster, to);
  const exact = toStart.map((square, index) => ((square - toEnd[index]) / gap + 1) / 2);
  const asides = toStart.map((square, index) => square / gap - exact[index] * exact[index]);
  const positions = exact.slice();
  const rows = { exact, positions, asides };
  if (metric === 'cosine') bendOntoSphere(rows, toStart, toEnd, gap);

  const own = cluster === from ? toStart : toEnd;
  const direction = Number(cluster === from) - Number(cluster === to);
  const pull = (PULL_DISCOUNT * direction) / geometry.massOf(cluster) / gap;
  for (let index = 0; index < members.length; index++) {
    // On the sphere only the part at right angles to the centroid turns it.
    const lever = metric === 'cosine' ? own[index] * (1 - own[index] / 4) : own[index];
    const turn = members[index] * GOLDEN_RATIO;
    positions[index] += pull * weights[members[index]] * lever + blur * (turn - Math.floor(turn) - 0.5);
  }
  return rows;
}
