// Chooses K for each of several sets, with no options.
import { chooseK, type Confidence } from 'kmeans-kit';
import { timeOnce } from '../timing.js';

export interface Chosen {
  seconds: number;
  k: number;
  confidence: Confidence;
  /** The largest K swept. */
  last: number;
}

export default async function chooseAll(sets: number[][][]): Promise<Chosen[]> {
  const chosen: Chosen[] = [];
  for (const points of sets) {
    if (chosen.length === 0) await chooseK(points);
    const { seconds, result } = await timeOnce(() => chooseK(points));
    chosen.push({ seconds, k: result.k, confidence: result.confidence, last: result.curve.length });
  }
  return chosen;
}
