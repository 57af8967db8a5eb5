// Keeps the centroids' numbers from printing over each other.

type Pixel = readonly [number, number];

/** A badge further than this many diameters from its centroid would no longer be read as belonging to it. */
const MOST_RINGS = 5;

/** For each centroid's pixel, the nearest place in the box where a badge of this radius covers no earlier one. */
export function placeBadges(
  centroids: readonly Pixel[],
  radius: number,
  box: { width: number; height: number },
): Pixel[] {
  const placed: Pixel[] = [];
  const step = 2 * radius + 2;
  const isFree = ([x, y]: Pixel): boolean => placed.every(([u, v]) => Math.hypot(x - u, y - v) >= 2 * radius);
  const isInside = ([x, y]: Pixel): boolean => Math.min(x, y, box.width - x, box.height - y) >= radius;
  const rings = Array.from({ length: MOST_RINGS }, (_, ring) => ring + 1).flatMap((ring) =>
    Array.from({ length: 8 * ring }, (_, at): Pixel => {
      const angle = (Math.PI * at) / (4 * ring);
      return [ring * step * Math.sin(angle), -ring * step * Math.cos(angle)];
    }),
  );
  for (const centroid of centroids) {
    const around = isFree(centroid) ? [] : rings.map(([x, y]): Pixel => [centroid[0] + x, centroid[1] + y]);
    placed.push(around.find((place) => isInside(place) && isFree(place)) ?? centroid);
  }
  return placed;
}
