// Times one whole `kmeans` call on sparse rows for each of several seeds.
import { kmeans } from 'kmeans-kit';
import { type Corpus, loadCorpus } from '../data/corpus.js';
import { timeOnce } from '../timing.js';
import type { Fit, KMeansOptions } from './fit.js';

interface Input {
  corpus: Corpus;
  seeds: number[];
  options: KMeansOptions;
}

export default async function fitSparse({ corpus, seeds, options }: Input): Promise<Fit[]> {
  const points = loadCorpus(corpus);
  const runs: Fit[] = [];
  for (const seed of seeds) {
    const { seconds, result } = await timeOnce(() => kmeans(points, { ...options, seed }));
    runs.push({ seconds, inertia: result.inertia, iterations: result.iterations });
  }
  return runs;
}
