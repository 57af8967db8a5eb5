// Notices new rows that are unlike those of the fit, and names the column in which they differ most.
import type { KMeansModel } from '@kmeans-kit/core';
import { quoted } from '../cells';
import { type Notice, notice } from '../notices';
import { columnsOf, type Recipe, widthOf } from '../plan/steps';
import { type Labelling, type Points, rowMeasurer } from './distances';

/** What the rows of a fit were like. */
export interface Baseline {
  /** Each cluster's share of the rows. */
  shares: number[];
  /** For each column of the matrix, the root mean square of the rows' differences from their centroids. */
  distances: number[];
}

/** Some rows' number in each cluster, and their squared differences from their centroids in each column. */
export interface Residuals {
  sizes: number[];
  squares: number[];
}

/** How many times their usual distance rows must lie, and what share must change cluster, however many they are. */
const FAR = 2;
const MOVED = 0.25;
/** A few rows may be far, or in one cluster, by chance. This many standard errors allow for it. */
const CHANCE = 4;

/** `counts` says how many rows each row of a cluster stands for. */
export function addResiduals(
  earlier: Residuals | undefined,
  points: Points,
  labelling: Labelling,
  counts?: number[],
): Residuals {
  const { centroids } = labelling.model;
  const { sizes, squares } = earlier ?? { sizes: centroids.map(() => 0), squares: centroids[0].map(() => 0) };
  const measured = rowMeasurer(points, labelling);
  labelling.labels.forEach((label, row) => {
    const point = measured(row);
    const centroid = centroids[label];
    const count = counts ? counts[label] : 1;
    sizes[label] += count;
    for (let col = 0; col < squares.length; col++)
      squares[col] += count * (point[col] - centroid[col]) * (point[col] - centroid[col]);
  });
  return { sizes, squares };
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const short = (value: number): number => Number(value.toPrecision(6));

export function baselineOf({ sizes, squares }: Residuals): Baseline {
  const rows = sum(sizes);
  return {
    shares: sizes.map((size) => short(size / rows)),
    distances: squares.map((square) => short(Math.sqrt(square / rows))),
  };
}

/** The baseline of a model in which new rows have a `share` of the weight. */
export function blend(old: Baseline, next: Baseline, share: number): Baseline {
  return {
    shares: old.shares.map((own, at) => short(own + share * ((next.shares[at] ?? 0) - own))),
    distances: old.distances.map((own, at) =>
      short(Math.sqrt((1 - share) * own ** 2 + share * next.distances[at] ** 2)),
    ),
  };
}

/** A warning, if the new rows lie far from the centroids, or fall among them in other shares. */
export function driftNotices(
  { steps, model, baseline }: Pick<Recipe, 'steps'> & { model: KMeansModel; baseline?: Baseline },
  residuals: Residuals | undefined,
): Notice[] {
  const rows = sum(residuals?.sizes ?? []);
  if (!baseline || !residuals || rows === 0) return [];
  const now = baselineOf(residuals);
  const owners = steps.flatMap((step) => new Array<string>(widthOf(step)).fill(columnsOf(step).join(', ')));
  const greatest = (figures: number[]): number =>
    figures.reduce((best, figure, at) => (figure > figures[best] ? at : best), 0);
  const meanOf = (shares: number[], col: number): number =>
    sum(shares.map((share, at) => share * model.centroids[at][col]));
  const between = owners.map((_, col) => {
    const mean = meanOf(baseline.shares, col);
    return sum(baseline.shares.map((share, at) => share * (model.centroids[at][col] - mean) ** 2));
  });

  // Where rows sat right on their centroids, a small part of the table's spread stands in for their distance.
  const [before, after] = [
    baseline.distances.map((own, col) => Math.max(own ** 2, between[col] / 400)),
    now.distances.map((own) => own ** 2),
  ];
  const col = greatest(after.map((square, at) => square - before[at]));
  const limit = (FAR + CHANCE / Math.sqrt(rows)) ** 2;
  const isFarInOne = after[col] > 2 * limit * before[col] && after[col] - before[col] > sum(before) / 4;
  if (sum(after) > limit * sum(before) || isFarInOne) {
    const [column, times] = [owners[col], Math.sqrt(after[col] / before[col])];
    const far =
      times < 1e6
        ? `${Number(times.toPrecision(2))} times as far from their centroids as those of the fit`
        : 'away from their centroids, unlike those of the fit';
    return [
      notice('drift', `In ${quoted(column)}, the new rows lie ${far}. Check its unit, or fit again.`, {
        column,
        times,
      }),
    ];
  }

  const gains = now.shares.map((share, at) => share - baseline.shares[at]);
  const error = sum(baseline.shares.map((share) => Math.sqrt((share * (1 - share)) / rows))) / 2;
  if (sum(gains.map(Math.abs)) / 2 <= MOVED + (CHANCE / 2) * error) return [];
  const cluster = greatest(gains);
  const column =
    owners[greatest(between.map((spread, at) => meanOf(gains, at) ** 2 / (spread + before[at]) || 0))];
  const [share, usual] = [now.shares[cluster], baseline.shares[cluster]];
  const text = `Cluster ${cluster} takes ${Math.round(100 * share)}% of the new rows, and took ${Math.round(100 * usual)}% in the fit. They differ most in ${quoted(column)}.`;
  return [notice('shifted-shares', text, { cluster, column, share, usual })];
}
