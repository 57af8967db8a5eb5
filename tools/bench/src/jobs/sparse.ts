// Times one whole `kmeans` call on sparse rows for each of several seeds.
import { kmeans } from 'kmeans-kit';
import { type Corpus, loadCorpus } from '../data/corpus.js';
import { extraPeakBytes } from '../peak-memory.js';
import { timeOnce } from '../timing.js';
import type { Fit, KMeansOptions } from './fit.js';

interface Input {
  corpus: Corpus;
  seeds: number[];
  options: KMeansOptions;
}

export interface SparseFits {
  runs: Fit[];
  /** How far the first call raised resident memory. */
  peakBytes: number;
}

export default async function fitSparse({ corpus, seeds, options }: Input): Promise<SparseFits> {
  const points = loadCorpus(corpus);
  const runs: Fit[] = [];
  const peaks = [];
  for (const seed of seeds) {
    const fit = async (): Promise<void> => {
      const { seconds, result } = await timeOnce(() => kmeans(points, { ...options, seed }));
      runs.push({ seconds, inertia: result.inertia, iterations: result.iterations });
    };
    peaks.push(await extraPeakBytes(fit));
  }
  return { runs, peakBytes: peaks[0] };
}
