// Gathers what a report shows about a clustered table, as plain data.
import type { KMeansResult } from '@kmeans-kit/core';
import type { PreparedTable } from '../prepare/prepared';
import type { Matrix } from '../prepare/statistics';
import { ownDistances } from './distances';
import { originalRows } from './original-rows';
import { profileClusters, type ClusterProfile } from './profiles';

/** A row of the table. */
export interface ExampleRow {
  /** Its position among the data rows, from 0. */
  index: number;
  cluster: number;
  distance: number;
  cells: string[];
}

/** The fields of a report that come from the table and one fit of it. */
export interface TableReport {
  title: string;
  features: string[];
  points: Matrix;
  labels: Int32Array;
  centroids: number[][];
  clusters: ClusterProfile[];
  inertia: number;
  notes: string[];
  columns: string[];
  /** The rows nearest each centroid. */
  typical: ExampleRow[];
  /** The rows farthest from their centroids. */
  outliers: ExampleRow[];
}

const TYPICAL_ROWS = 3;
const OUTLIERS = 10;

/** Keeps in `best` the few rows of lowest score, in order. */
function keepLowest(best: number[], most: number, row: number, scoreOf: (row: number) => number): void {
  if (best.length === most && scoreOf(row) >= scoreOf(best[most - 1])) return;
  best.push(row);
  best.sort((a, b) => scoreOf(a) - scoreOf(b)).splice(most);
}

/** The profiles, typical rows and outliers of a fit. It reads the table's files again for the rows' text. */
export async function reportData(prepared: PreparedTable, result: KMeansResult): Promise<TableReport> {
  const { table, matrix, kept, features } = prepared;
  const { labels, centroids, inertia } = result;
  const distances = ownDistances(matrix, result);
  const nearest = centroids.map((): number[] => []);
  const farthest: number[] = [];
  const near = (row: number): number => distances[row];
  const far = (row: number): number => -distances[row];
  for (let row = 0; row < matrix.rows; row++) {
    keepLowest(nearest[labels[row]], TYPICAL_ROWS, row, near);
    keepLowest(farthest, OUTLIERS, row, far);
  }

  const example = (row: number): ExampleRow => ({
    index: kept ? kept[row] : row,
    cluster: labels[row],
    distance: distances[row],
    cells: [],
  });
  const typical = nearest.flat().map(example);
  const outliers = farthest.map(example);
  const unread = [...typical, ...outliers].sort((a, b) => b.index - a.index);
  for await (const { first, count, cells } of originalRows(table)) {
    for (let row = unread.at(-1); row && row.index < first + count; row = unread.at(-1)) {
      row.cells = cells(row.index - first);
      unread.pop();
    }
    if (unread.length === 0) break;
  }

  return {
    title: table.name,
    features,
    points: matrix,
    labels,
    centroids,
    clusters: profileClusters(prepared, result),
    inertia,
    notes: [...table.notes, ...prepared.notes, ...result.warnings],
    columns: table.columns.map(({ name }) => name),
    typical,
    outliers,
  };
}
