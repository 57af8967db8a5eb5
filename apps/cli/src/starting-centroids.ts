// `--init FILE`: the centroids of a saved model or of a table, as points of this fit.
import { KMeansError } from '@kmeans-kit/core';
import * as tables from '@kmeans-kit/tables';
import { openSource } from './input';
import { readModel } from './models';

interface Centroids {
  /** In the table's own units. */
  points: number[][];
  names?: string[];
}

async function readCentroids(path: string): Promise<Centroids> {
  const source = await tables.sized(await openSource(path));
  if (/^\W*\{[^]*"(?:kind|centroids)"/.test(new TextDecoder().decode(await source.read(0, 256)))) {
    const saved = await readModel(path);
    if (saved.kind !== 'table') return { points: saved.centroids };
    return {
      points: tables.inOwnUnits(saved, saved.model.centroids),
      names: saved.steps.flatMap(tables.featureNames),
    };
  }
  const { numbers, rows, columns, layout } = await tables.readTable(source);
  const points = Array.from({ length: rows }, (_, row) =>
    Array.from(numbers.subarray(row * columns.length, (row + 1) * columns.length)),
  );
  return { points, names: layout.header.some(Boolean) ? columns.map(({ name }) => name) : undefined };
}

/** Named values are matched to the features by name, and others by position. A category that they lack is 0. */
export async function startingCentroids(path: string, plan: tables.Plan): Promise<number[][]> {
  const { points, names } = await readCentroids(path);
  const { steps, features } = plan;
  const refuse = (fault: string): never => {
    throw new KMeansError('invalid-data', `--init ${path} ${fault}.`);
  };
  if (!names && points[0].length !== features.length)
    refuse(
      `has ${tables.counted(points[0].length, 'column')}, but the fit has ${tables.counted(features.length, 'feature')}`,
    );
  const find = tables.columnFinder((names ?? features).map((name) => ({ name })));
  const levels = new Set(
    steps.flatMap((step) => (step.type === 'category' ? tables.featureNames(step) : [])),
  );
  const cols = features.map(
    (name) => find(name) ?? (levels.has(name) ? -1 : refuse(`has no column ${JSON.stringify(name)}`)),
  );
  return points.map((point, row) => {
    const own = cols.map((col) => (col < 0 ? 0 : point[col]));
    const gap = own.findIndex(Number.isNaN);
    if (gap >= 0) refuse(`has no number for ${JSON.stringify(features[gap])} in centroid ${row + 1}`);
    return steps.length > 0 ? tables.fromOwnUnits(plan, own) : own;
  });
}
