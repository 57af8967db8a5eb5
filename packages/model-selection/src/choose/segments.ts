// Most real tables have no distinct clusters and still need segments: a handful that come back reliably.
import type { KMeansResult } from '@kmeans-kit/core';
import type { Job } from '@kmeans-kit/core/internal';
import { type Stability, stabilityOf } from '../stability';
import { fitAt } from './sweep-job';
import { slightSegments } from './strays';

/** Hennig's mark of a stable cluster. */
export const RELIABLE = 0.75;
const HANDFUL = 6;

export interface Segmentation {
  clustering: KMeansResult;
  stability: Stability;
  /** The clusters that are too small to act on. */
  strays: number[];
  /** The stability of the least stable of the others, to the two digits that a reader is shown. */
  least: number;
}

export async function judgeSegments(job: Job, clustering: KMeansResult): Promise<Segmentation> {
  const stability = await stabilityOf(job, clustering.labels, clustering.k);
  const strays = slightSegments(job.dataset, clustering);
  const lowest = Math.min(...stability.clusters.filter((_, cluster) => !strays.includes(cluster)));
  const least = Number(lowest.toFixed(2));
  return { clustering, stability, strays, least };
}

/** One for each K of a handful from `first` up, and no further than `last`. */
export async function segmentations(job: Job, first: number, last: number): Promise<Segmentation[]> {
  const tried: Segmentation[] = [];
  for (let k = first; k <= Math.min(last, Math.max(HANDFUL, first)); k++)
    tried.push(await judgeSegments(job, await fitAt(job, k)));
  return tried;
}

/** Whether it sets more than strays apart. */
function isUseful({ clustering, strays }: Segmentation): boolean {
  return clustering.k - strays.length > 1;
}

/** Best first: those with the fewest strays; of them, the most segments that are all reliable, or else the most stable. */
export function rankSegmentations(tried: Segmentation[]): Segmentation[] {
  const merit = ({ clustering, least }: Segmentation): number => (least >= RELIABLE ? clustering.k : least);
  return tried.toSorted(
    (a, b) =>
      Number(isUseful(b)) - Number(isUseful(a)) || a.strays.length - b.strays.length || merit(b) - merit(a),
  );
}
