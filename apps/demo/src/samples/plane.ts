// Seeded samples of points on a plane.
import { randomLcg, randomNormal } from 'd3-random';
import type { KMeansModel } from 'kmeans-kit';
import type { Bounds, Point } from '../components/frame';

/** Every sample lies within this. The plots that show one have the same proportions. */
export const PLANE: Bounds = { left: 0, right: 150, bottom: 0, top: 100 };

/** A centre's x and y, a standard deviation, and a number of points. */
type Group = [number, number, number, number];

/** Whether a point lies on the `PLANE`. */
export function isOnPlane(x: number, y: number): boolean {
  return x > PLANE.left && x < PLANE.right && y > PLANE.bottom && y < PLANE.top;
}

function gaussians(groups: Group[], multiple = 1): Float32Array {
  const normal = randomNormal.source(randomLcg(0.42))();
  const points = new Float32Array(2 * multiple * groups.reduce((sum, group) => sum + group[3], 0));
  for (let at = 0; at < points.length;) {
    // The groups take turns, so that none is painted over another.
    for (const [x, y, spread, count] of groups) {
      for (const end = at + 2 * count; at < end;) {
        points[at] = x + spread * normal();
        points[at + 1] = y + spread * normal();
        if (isOnPlane(points[at], points[at + 1])) at += 2;
      }
    }
  }
  return points;
}

function generate(count: number, point: (random: () => number, index: number) => number[]): Float32Array {
  const random = randomLcg(0.42);
  return Float32Array.from(Array.from({ length: count }, (_, index) => point(random, index)).flat());
}

const SEVEN_GROUPS: Group[] = [
  [24, 74, 6.5, 160],
  [22, 27, 6, 130],
  [58, 48, 7, 170],
  [76, 83, 5, 110],
  [94, 20, 6.5, 150],
  [116, 73, 6.5, 160],
  [132, 38, 5, 120],
];

/** Each makes its points, x and y in turn. */
export const PLANE_SAMPLES = {
  sevenGroups: () => gaussians(SEVEN_GROUPS),
  million: () => gaussians(SEVEN_GROUPS, 1000),
  fiveGroups: () =>
    gaussians([
      [34, 78, 5, 160],
      [36, 21, 5, 160],
      [75, 50, 5, 160],
      [115, 80, 5, 160],
      [116, 22, 5, 160],
    ]),
  unequal: () =>
    gaussians([
      [55, 50, 16, 800],
      [118, 72, 3.5, 90],
      [122, 34, 3.5, 90],
    ]),
  moons: () =>
    generate(900, (random, index) => {
      const [angle, radius, side] = [Math.PI * random(), 34 + 6 * (random() + random()), index % 2 ? 1 : -1];
      return [75 + side * (radius * Math.cos(angle) - 20), 50 + side * (radius * Math.sin(angle) - 9)];
    }),
  noise: () => generate(1000, (random) => [5 + 140 * random(), 5 + 90 * random()]),
  blank: () => new Float32Array(),
};

export type PlaneSample = keyof typeof PLANE_SAMPLES;

/** Points on the plane, as the library takes them. */
export function planeMatrix(points: Float32Array): { data: Float32Array; rows: number; cols: number } {
  return { data: points, rows: points.length / 2, cols: 2 };
}

/** Centroids on the plane, as the library takes them. */
export function planeModel(centroids: readonly Point[]): KMeansModel {
  return { kind: 'kmeans', version: 1, metric: 'euclidean', centroids: centroids as number[][] };
}
