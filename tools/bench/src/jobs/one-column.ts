// Times one library's optimal clustering of log-normal values.
import ckmeans from 'ckmeans';
import { randomLcg, randomLogNormal } from 'd3-random';
import { kmeans } from 'kmeans-kit';
import { ckmeans as simpleCkmeans } from 'simple-statistics';
import { timeMedian } from '../timing.js';

/** Each gives the lowest value of each cluster. */
const LIBRARIES = {
  async 'kmeans-kit'(values, k) {
    const { labels } = await kmeans(values, { k });
    const lowest = new Array<number>(k).fill(Infinity);
    values.forEach((value, row) => (lowest[labels[row]] = Math.min(lowest[labels[row]], value)));
    return lowest.sort((a, b) => a - b);
  },
  ckmeans: async (values, k) => ckmeans(values, k),
  'simple-statistics': async (values, k) => simpleCkmeans(values, k).map(([lowest]) => lowest),
} satisfies Record<string, (values: number[], k: number) => Promise<number[]>>;

export type LibraryName = keyof typeof LIBRARIES;

/** Small inputs are timed in batches of about this many values. */
const BATCH_VALUES = 100_000;

export default async function oneColumn(input: {
  library: LibraryName;
  rows: number;
  k: number;
}): Promise<{ seconds: number; breaks: number[] }> {
  const values = Array.from({ length: input.rows }, randomLogNormal.source(randomLcg(0.5))());
  const calls = Math.ceil(BATCH_VALUES / input.rows);
  const { seconds, result } = await timeMedian(async () => {
    for (let call = 1; call < calls; call++) await LIBRARIES[input.library](values, input.k);
    return LIBRARIES[input.library](values, input.k);
  });
  return { seconds: seconds / calls, breaks: result };
}
