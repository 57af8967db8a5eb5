// Times whole `kmeans` calls with each of several options, and `predict` on the same rows.
import { sum } from 'd3-array';
import { kmeans, type KMeansResult, predict } from 'kmeans-kit';
import { loadPoints, type Workload } from '../data/matrix.js';
import { extraPeakBytes } from '../peak-memory.js';
import { type Timed, timeMedian } from '../timing.js';
import type { KMeansOptions } from './fit.js';

interface Input {
  workload: Workload;
  calls: Partial<KMeansOptions>[];
  /** Time each call once, with no warm-up. */
  once: boolean;
  /** Also time `predict` with the last call's model. */
  predicting?: boolean;
}

export interface WholeCall {
  seconds: number;
  inertia: number;
  /** Σ size², from which the evenness of the clusters follows. */
  squaredSizes: number;
  /** How far the call raised the peak of resident memory. */
  bytes: number;
}

export default async function wholeCalls(
  input: Input,
): Promise<{ fits: WholeCall[]; predictSeconds?: number }> {
  const points = loadPoints(input.workload);
  const repeats = input.once ? { least: 1, most: 1, warmUp: false } : {};
  const fits: WholeCall[] = [];
  let predictSeconds;
  for (const options of input.calls) {
    let timed!: Timed<KMeansResult>;
    const fit = (): Promise<KMeansResult> => kmeans(points, { k: input.workload.k, ...options });
    const bytes = await extraPeakBytes(async () => (timed = await timeMedian(fit, repeats)));
    const { inertia, sizes, model } = timed.result;
    fits.push({ seconds: timed.seconds, inertia, squaredSizes: sum(sizes, (size) => size * size), bytes });
    if (input.predicting && fits.length === input.calls.length)
      predictSeconds = (await timeMedian(() => predict(model, points), repeats)).seconds;
  }
  return { fits, predictSeconds };
}
