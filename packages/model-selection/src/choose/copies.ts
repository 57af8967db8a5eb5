// Finds rows that were copied, as a join or a repeated export does. Copies would pass for tiny clusters.
import type { HostRows } from '../host-rows';
import { TINY } from './strays';

/** Rows coincide by chance unless the columns allow this many times more points than there are. */
const LEAST_ROOM = 20;

/**
 * The rows to keep: one of each point. A common point keeps a second, so that it
 * is not taken for a stray row. `landmark` is in general position, so that the distance to it tells points apart.
 */
export function withoutCopies(held: HostRows, landmark: Float64Array, room: number): Int32Array | undefined {
  const squareOf = held.squaresTo(landmark);
  const points = new Map<number, number[]>();
  for (let row = 0; row < held.rows; row++) {
    const key = squareOf(row, 0);
    if (!points.get(key)?.push(row)) points.set(key, [row]);
  }
  if (points.size === held.rows || room < LEAST_ROOM * points.size) return undefined;
  const typical = Int32Array.from(points.values(), ({ length }) => length).sort()[points.size >> 1];
  return Int32Array.from(
    [...points.values()].flatMap((rows) => rows.slice(0, TINY * rows.length > typical ? 2 : 1)),
  );
}
