// Gathers what a report shows about a clustered table, as plain data.
import type { Metric } from '@kmeans-kit/core';
import { toRows } from '@kmeans-kit/core/internal';
import type { TableFit } from '../fit-rows';
import { type Notice, notice, withNotes } from '../notices';
import type { Plan } from '../plan/plan';
import { coordinateNames, inOwnUnits, onlyPlace } from '../plan/steps';
import type { PreparedTable } from '../prepare-table';
import { type PreparedRows, rowsOf } from '../prepared-rows';
import type { Matrix } from '../stats/number-stats';
import type { Examples } from './examples';
import type { LabelledSample, Profile } from './profiles';

/** The sampled rows in the table's own units, for a fit of one or two columns. A place has its longitude first. */
export interface Plane {
  axes: { name: string; log: boolean }[];
  place: boolean;
  /** A value on each axis for each row, or NaN for a gap. */
  values: Float64Array;
  centres: number[][];
}

function planeOf(plan: Plan, { data, cols }: Matrix, centroids: number[][]): Plane | undefined {
  const place = onlyPlace(plan) !== undefined;
  if (!place && (cols > 2 || plan.steps.some(({ type }) => type !== 'number'))) return undefined;
  const across = <T>(items: T[]): T[] => (place ? [...items].reverse() : items);
  const axes = plan.features.map((name, at) => ({ name, log: !place && 'log' in plan.steps[at] }));
  const values = Float64Array.from(inOwnUnits(plan, toRows(data, cols)).flatMap(across));
  return { axes: across(axes), place, values, centres: inOwnUnits(plan, centroids).map(across) };
}

/** The fields of a report that come from the table and one fit of it. `points` has NaN for a gap. */
export interface TableReport extends Examples, Omit<LabelledSample, 'mask'>, Omit<Profile, 'sample'> {
  metric: Metric;
  plane?: Plane;
  title: string;
  features: string[];
  centroids: number[][];
  inertia: number;
  notices: Notice[];
  notes: string[];
  columns: string[];
}

/**
 * The profiles, typical rows and outliers of a fit. It reads the table's files again for the rows' text.
 *
 * @example
 * ```ts
 * const page = renderReport({ ...(await reportData(prepared, result)), curve: [] });
 * ```
 */
export async function reportData(
  prepared: PreparedTable | PreparedRows,
  fit: Omit<TableFit, 'profile'> & Partial<TableFit>,
  { signal }: { signal?: AbortSignal } = {},
): Promise<TableReport> {
  signal?.throwIfAborted();
  const given = 'matrix' in prepared ? rowsOf(prepared) : prepared;
  const [rows, result] = (await given.narrowed?.(fit)) ?? [given, fit];
  const { sample, ...profile } = (rows === given && fit.profile) || (await rows.profile(result));
  const { points: filled, mask, labels, weights } = sample as LabelledSample;
  const points = mask
    ? { ...filled, data: filled.data.map((value, at) => (mask[at] ? NaN : value)) }
    : filled;
  const { centroids, inertia, warnings } = result;
  const { metric } = result.model;
  const { plan } = rows;
  // Under cosine a centroid is only a direction, so the plane shows the clusters' means.
  const plane = planeOf(plan, points, centroids);
  if (plane && metric === 'cosine') plane.centres = profile.clusters.map(({ centre }) => centre);
  return {
    title: rows.name,
    features: plan.steps.flatMap(coordinateNames),
    columns: rows.columns,
    ...{ points, labels, weights, metric, plane, centroids, inertia },
    ...profile,
    ...withNotes([...rows.notices, ...plan.notices, ...warnings.map((text) => notice('warning', text))]),
    ...(await rows.examples(result, signal)),
  };
}
