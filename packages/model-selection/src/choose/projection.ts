// Where a cluster's rows lie along, and to the side of, the line through two centroids.
import type { FitGeometry } from './geometry';

/**
 * A row pulls its centroid towards itself, and K-means picks the labels that make the most of that. With few rows
 * in many dimensions this opens a false gap, so each row is moved back by this multiple of its own pull.
 */
const PULL_DISCOUNT = 2;

/** Along an axis, positions run from 0 at one centroid to 1 at the other, and all lengths are in that unit. */
export interface Axis {
  from: number;
  to: number;
  /** The squared distance between the two centroids. */
  gap: number;
}

/** Fills in the rows of one cluster. */
export function project(geometry: FitGeometry, cluster: number, { from, to, gap }: Axis): void {
  const members = geometry.members[cluster];
  const { weights, metric, projection } = geometry.evidence;
  const { exact, positions, asides } = projection;
  const toStart = geometry.squares(cluster, from);
  const toEnd = geometry.squares(cluster, to);
  const own = cluster === from ? toStart : toEnd;
  const direction = Number(cluster === from) - Number(cluster === to);
  const pull = (PULL_DISCOUNT * direction) / geometry.massOf(cluster) / gap;
  const onSphere = metric === 'cosine';
  const chord = Math.sqrt(gap);
  const arc = onSphere ? 2 * Math.asin(Math.min(1, chord / 2)) : 0;
  for (let index = 0; index < members.length; index++) {
    const member = members[index];
    let position = (exact[member] = ((toStart[index] - toEnd[index]) / gap + 1) / 2);
    let lever = own[index];
    if (onSphere) {
      // A straight line cuts through the sphere that unit rows lie on, and would find it hollow. So the position
      // becomes a latitude, with the line pointing north, and the distance to the side a difference of longitude.
      const height = Math.max(-1, Math.min(1, (position - 0.5) * chord));
      const lengths = Math.sqrt((4 - gap) * (1 - height * height));
      const cosine = lengths > 1e-6 ? (2 - (toStart[index] + toEnd[index]) / 2) / lengths : 1;
      position = 0.5 + Math.asin(height) / arc;
      asides[member] = (2 - 2 * cosine) / gap;
      // Only the part at right angles to the centroid turns it.
      lever *= 1 - lever / 4;
    } else asides[member] = toStart[index] / gap - position * position;
    positions[member] = position + pull * weights[member] * lever;
  }
}
