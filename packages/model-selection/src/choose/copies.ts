// Finds rows that were copied, as a join or a repeated export does. Copies would pass for tiny clusters.
import type { DenseMatrix } from '@kmeans-kit/core';
import { stepsBetween, unevenness } from './grains';

/** Up to this many points, each met this often or more, are taken for clusters with no spread. */
const REAL_POINTS = { most: 128, leastRows: 5 };
/** Rows coincide by chance unless the columns' values allow this many times more points than there are. */
const LEAST_ROOM = 20;

/** The rows of each distinct point, which a weighted sum of its values tells from the others. */
function rowsByPoint({ data, rows, cols }: DenseMatrix): number[][] {
  const points = new Map<number, number[]>();
  for (let row = 0; row < rows; row++) {
    let key = 0;
    for (let column = 0; column < cols; column++)
      key += (data[row * cols + column] - data[column]) * (Math.PI / (column + Math.E));
    const same = points.get(key);
    if (same) same.push(row);
    else points.set(key, [row]);
  }
  return [...points.values()];
}

function hasRoomFor({ data, cols }: DenseMatrix, points: number[][]): boolean {
  for (let column = 0, room = 1; column < cols; column++) {
    const levels = new Set(points.map(([row]) => data[row * cols + column]));
    room *= levels.size * unevenness(stepsBetween(levels));
    if (room >= LEAST_ROOM * points.length) return true;
  }
  return false;
}

/**
 * If the typical row comes m times over, gives the rows in lots of up to m equal ones, each of which is one
 * piece of evidence. A point that is far more common than the rest still makes many lots.
 */
export function lotsOfCopies(matrix: DenseMatrix): number[][] | undefined {
  const points = rowsByPoint(matrix);
  const typical = Int32Array.from(points, ({ length }) => length).sort()[points.length >> 1];
  const arePlaces = points.length <= REAL_POINTS.most && typical >= REAL_POINTS.leastRows;
  if (typical === 1 || arePlaces || !hasRoomFor(matrix, points)) return undefined;
  return points.flatMap((rows) =>
    Array.from({ length: Math.ceil(rows.length / typical) }, (_, lot) =>
      rows.slice(lot * typical, (lot + 1) * typical),
    ),
  );
}
