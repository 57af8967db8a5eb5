// Gathers what a report shows about a clustered table, as plain data.
import type { KMeansResult } from '@kmeans-kit/core';
import { type Notice, notice, withNotes } from '../notices';
import type { PreparedTable } from '../prepare-table';
import { type PreparedRows, rowsOf } from '../prepared-rows';
import type { Examples } from './examples';
import type { ClusterProfile, Profile } from './profiles';
import type { LabelledSample } from './tally';

/** The fields of a report that come from the table and one fit of it. */
export interface TableReport extends Examples, LabelledSample {
  title: string;
  features: string[];
  centroids: number[][];
  clusters: ClusterProfile[];
  inertia: number;
  notices: Notice[];
  notes: string[];
  columns: string[];
}

/**
 * The profiles, typical rows and outliers of a fit. It reads the table's files again for the rows' text.
 *
 * @example
 * const page = renderReport({ ...(await reportData(prepared, result)), curve: [] });
 */
export async function reportData(
  prepared: PreparedTable | PreparedRows,
  result: KMeansResult,
  profile?: Profile,
): Promise<TableReport> {
  const rows = 'matrix' in prepared ? rowsOf(prepared) : prepared;
  const { clusters, sample } = (profile ?? (await rows.profile(result))) as Required<Profile>;
  const { centroids, inertia, warnings } = result;
  return {
    title: rows.name,
    features: rows.plan.features,
    columns: rows.columns,
    ...sample,
    centroids,
    clusters,
    inertia,
    ...withNotes([...rows.notices, ...rows.plan.notices, ...warnings.map((text) => notice('warning', text))]),
    ...(await rows.examples(result)),
  };
}
