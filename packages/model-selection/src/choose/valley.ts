// Whether the rows thin out between two clusters.
//
// The rows in a tube around the line through two centroids are projected onto that line. The tube is convex, so for
// uniform, Gaussian or any other log-concave data the projection has one peak, wherever K-means has cut it.
// A stretch that is emptier than both ends is therefore evidence of two real clusters.
import type { FitGeometry } from './geometry';
import { type Peak, Profile, type Valley } from './profile';
import { type Axis, project } from './projection';

/** A third cluster is walled off if it lies at least this many standard deviations to the side of the line. */
const LEAST_CLEARANCE = 3;
const MOST_WALLS = 16;
/** No cut through flat data leaves neighbours this far apart, so the clusters beside them need no look. */
const PLAIN = { spreads: 2.75, rows: 50 };

/** Where another centroid lies: along the axis, and its squared distances from the start and from the line. */
interface Bystander {
  cluster: number;
  position: number;
  fromStart: number;
  aside: number;
}

const profile = new Profile();

function spreadOf(geometry: FitGeometry, cluster: number, values: Float64Array): Peak {
  const members = geometry.members[cluster];
  const { weights } = geometry.evidence;
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < members.length; index++) {
    const member = members[index];
    sum += weights[member] * values[member];
    squares += weights[member] * values[member] * values[member];
  }
  const centre = sum / geometry.weights[cluster];
  return { centre, spread: Math.sqrt(Math.max(0, squares / geometry.weights[cluster] - centre * centre)) };
}

/** The other clusters whose farthest rows could reach the part of the tube that is read. */
function bystandersOf(geometry: FitGeometry, { from, to, gap }: Axis, tube: number): Bystander[] {
  const bystanders: Bystander[] = [];
  for (let cluster = 0; cluster < geometry.k; cluster++) {
    if (cluster === from || cluster === to || geometry.members[cluster].length === 0) continue;
    const fromStart = geometry.gap(cluster, from) / gap;
    const position = (fromStart - geometry.gap(cluster, to) / gap + 1) / 2;
    const aside = Math.max(0, fromStart - position * position);
    const outside = Math.max(0, Math.sqrt(aside) - Math.sqrt(tube));
    const beyond = Math.max(0, Math.abs(position - 0.5) - 1);
    if ((outside * outside + beyond * beyond) * gap <= geometry.reach[cluster])
      bystanders.push({ cluster, position, fromStart, aside });
  }
  return bystanders;
}

/**
 * Adds a cluster's rows in the tube to the profile. In many dimensions a tube that holds one cluster also holds its
 * neighbours, which would fill the valley. A wall parallel to the axis, halfway out to such a neighbour, shuts it
 * out and leaves the tube convex.
 */
function addWithinWalls(
  geometry: FitGeometry,
  axis: Axis,
  cluster: number,
  tube: number,
  walls: Bystander[],
): void {
  const members = geometry.members[cluster];
  const { weights, projection } = geometry.evidence;
  const { exact, positions, asides } = projection;
  const toStart = geometry.squares(cluster, axis.from);
  // A cluster's own wall shuts out the most rows, so the distances to the others may never be needed.
  const ordered = walls.toSorted((a, b) => Number(b.cluster === cluster) - Number(a.cluster === cluster));
  const toWalls: number[][] = [];
  for (let index = 0; index < members.length; index++) {
    const member = members[index];
    let isInside = asides[member] <= tube;
    for (let at = 0; isInside && at < ordered.length; at++) {
      const wall = ordered[at];
      const toWall = (toWalls[at] ??= geometry.squares(cluster, wall.cluster));
      const towards = ((toStart[index] - toWall[index]) / axis.gap + wall.fromStart) / 2;
      isInside = towards - exact[member] * wall.position <= wall.aside / 2;
    }
    if (isInside) profile.add(positions[member], weights[member]);
  }
}

export function valleyBetween(geometry: FitGeometry, from: number, to: number): Valley {
  if (geometry.followsOneQuestion(from, to)) return { sides: [0, 0], depth: 0 };
  const axis = { from, to, gap: geometry.gap(from, to) };
  const { positions, asides } = geometry.evidence.projection;
  project(geometry, from, axis);
  project(geometry, to, axis);
  const peaks = [from, to].map((cluster) => spreadOf(geometry, cluster, positions));
  const widths = [from, to].map((cluster) => spreadOf(geometry, cluster, asides));
  // The squared radius holds most rows of the wider cluster. The last term allows for rounding on the axis itself.
  const tube = Math.max(...widths.map(({ centre, spread }) => centre + spread)) + 1e-6;
  const isPlain =
    (peaks[0].spread + peaks[1].spread) * PLAIN.spreads < peaks[1].centre - peaks[0].centre &&
    Math.min(geometry.members[from].length, geometry.members[to].length) >= PLAIN.rows &&
    !geometry.members.some((_, cluster) => geometry.liesBetween(cluster, from, to));
  const bystanders = isPlain ? [] : bystandersOf(geometry, axis, tube);
  for (const { cluster } of bystanders) project(geometry, cluster, axis);

  const clearance = LEAST_CLEARANCE * Math.max(peaks[0].spread, peaks[1].spread);
  const walls = bystanders
    .filter(
      ({ position, aside }) =>
        position > 0 && position < 1 && aside > clearance * clearance && aside < 4 * tube,
    )
    .sort((a, b) => a.aside - b.aside)
    .slice(0, MOST_WALLS);
  profile.clear();
  for (const cluster of [from, to, ...bystanders.map(({ cluster }) => cluster)])
    addWithinWalls(geometry, axis, cluster, tube, walls);
  return profile.valley(peaks[0], peaks[1]);
}
