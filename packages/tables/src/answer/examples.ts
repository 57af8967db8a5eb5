// Finds the rows nearest each centroid and those farthest from theirs, batch by batch.
import { createPause, Ranking } from '@kmeans-kit/core/internal';
import type { Encoded } from '../encode/encode';
import { type Labelling, ownDistances } from './distances';

/** A row of the table. */
export interface ExampleRow {
  /** Its position among the data rows, from 0. */
  index: number;
  cluster: number;
  distance: number;
  cells: string[];
}

export interface Examples {
  /** The rows nearest each centroid. */
  typical: ExampleRow[];
  /** The rows farthest from their centroids. */
  outliers: ExampleRow[];
}

const TYPICAL_ROWS = 3;
const OUTLIERS = 10;

/** Of some candidates, which come in the table's order, the places of the typical ones and of the outliers. */
function rank(labels: ArrayLike<number>, distances: ArrayLike<number>): number[][] {
  const nearest: Ranking[] = [];
  const farthest = new Ranking(OUTLIERS, -Infinity);
  for (let row = 0; row < labels.length; row++) {
    (nearest[labels[row]] ??= new Ranking(TYPICAL_ROWS, -Infinity)).offer(row, 0, -distances[row]);
    farthest.offer(row, 0, distances[row]);
  }
  return [nearest, [farthest]].map((rankings) =>
    rankings.flatMap((each) => each.best().map(({ row }) => row)),
  );
}

export function mergeExamples(...lists: Examples[]): Examples {
  const all = lists.flatMap(({ typical, outliers }) => [...typical, ...outliers]);
  const rows = [...new Map(all.map((row) => [row.index, row])).values()].sort((a, b) => a.index - b.index);
  const places = rank(
    rows.map(({ cluster }) => cluster),
    rows.map(({ distance }) => distance),
  );
  const [typical, outliers] = places.map((each) => each.map((at) => rows[at]));
  return { typical, outliers };
}

export async function examples(
  encoded: Encoded,
  labelling: Labelling,
  earlier?: Examples,
  signal?: AbortSignal,
): Promise<Examples> {
  const { table, kept } = encoded;
  const distances = ownDistances(encoded, labelling);
  const [typical, outliers] = rank(labelling.labels, distances).map((rows) =>
    rows.map((row): ExampleRow => ({
      index: table.first + (kept ? kept[row] : row),
      cluster: labelling.labels[row],
      distance: distances[row],
      cells: [],
    })),
  );
  const unread = [...typical, ...outliers].sort((a, b) => b.index - a.index);
  const pause = createPause(signal);
  let first = table.first;
  for await (const { count, cells } of table.blocks()) {
    await pause();
    for (let row = unread.at(-1); row && row.index < first + count; row = unread.at(-1)) {
      row.cells = cells(row.index - first);
      unread.pop();
    }
    if (unread.length === 0) break;
    first += count;
  }
  return earlier ? mergeExamples(earlier, { typical, outliers }) : { typical, outliers };
}
