// The classic criteria, for each fit of a sweep.
import type { Dataset } from '@kmeans-kit/core/internal';
import { calinskiHarabaszOf, daviesBouldinOf, dispersionOf } from '../metrics/dispersion';
import { labelRows } from '../metrics/labelled';
import { averageScores, sampleByCluster, scoreRows } from '../metrics/silhouette';
import type { Fit } from './sweep';

export interface Scores {
  silhouette: number | null;
  calinskiHarabasz: number | null;
  daviesBouldin: number | null;
}

export interface Scoring {
  /** How many rows the silhouette scores. Every fit takes them from the front of one `order`, so errors cancel. */
  probes: number;
  order: Int32Array;
  /** How many rows the dataset stands for. */
  observations: number;
}

export async function scoresOf(
  dataset: Dataset,
  { k, labels, cost }: Fit,
  scoring: Scoring,
): Promise<Scores> {
  if (k === 1) return { silhouette: null, calinskiHarabasz: null, daviesBouldin: null };
  const labelled = labelRows(dataset, labels, k);
  const dispersion = await dispersionOf(labelled);
  const rows = sampleByCluster(labelled, scoring.probes, scoring.order);
  return {
    silhouette: averageScores(labelled, rows, await scoreRows(labelled, rows)).overall,
    calinskiHarabasz: cost > 0 ? calinskiHarabaszOf(labelled, dispersion, scoring.observations) : null,
    daviesBouldin: daviesBouldinOf(labelled, dispersion),
  };
}
