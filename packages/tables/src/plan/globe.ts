// Places as points in space, where nearness holds across the date line and at the poles.

/** The Earth's mean radius, in kilometres. */
export const RADIUS = 6371.0088;
export const DEGREE = Math.PI / 180;

export function toGlobe(latitude: number, longitude: number): number[] {
  const across = RADIUS * Math.cos(latitude * DEGREE);
  return [
    across * Math.cos(longitude * DEGREE),
    across * Math.sin(longitude * DEGREE),
    RADIUS * Math.sin(latitude * DEGREE),
  ];
}

/** The latitude and longitude above a point, to a tenth of a millimetre. A mean of places lies under the surface. */
export function fromGlobe(values: ArrayLike<number>, at: number): number[] {
  const [x, y, z] = [values[at], values[at + 1], values[at + 2]];
  return [Math.atan2(z, Math.hypot(x, y)), Math.atan2(y, x)].map(
    (angle) => Math.round((1e9 * angle) / DEGREE) / 1e9 + 0,
  );
}

/** The kilometres along the surface between two places, from the square of the chord between their unit vectors. */
export const alongSurface = (square: number): number =>
  2 * RADIUS * Math.asin(Math.min(1, Math.sqrt(square) / 2));
