// Greedy k-means++ (Arthur and Vassilvitskii, 2007): each centre is the best of a few rows drawn by cost.
import { clearlyLess, totalExactly } from '../exact/cost';
import { distortionOf, type Job } from '../job';
import type { Random } from '../random';
import { MOST_CANDIDATES } from '../tensor/backend';
import { drawRows } from './random-rows';

/** Once the total has fallen this far below its ceiling, costs are weighed again on a finer grid. */
const STALE_CEILING = 1 << 20;

/** Ascending positions along the running total of cost, for `Seeding.sample`. */
export function drawPositions(total: number, count: number, random: Random): Float64Array {
  const positions = new Float64Array(count);
  for (let index = 0; index < count; index++) positions[index] = random() * total;
  return positions.sort();
}

/** As `drawPositions`, but one from each of `count` equal stretches, which covers the rows more evenly. */
export function spreadPositions(total: number, count: number, random: Random): Float64Array {
  const last = total * (1 - Number.EPSILON);
  const positions = new Float64Array(count);
  for (let index = 0; index < count; index++)
    positions[index] = Math.min(((index + random()) / count) * total, last);
  return positions;
}

/** Goes on from the `given` centres, or a random row. Gives fewer than k only if the data has too few distinct points. */
export async function seedPlusPlus(
  { dataset, random, monitor }: Job,
  k: number,
  given?: Float64Array,
): Promise<Float64Array> {
  const { tensor, rows, cols } = dataset;
  const first = given ?? (await tensor.gather(drawRows(dataset, 1, random)));
  const centers = new Float64Array(k * cols);
  centers.set(first);
  if (first.length === centers.length) return centers;

  const trials = Math.min(2 + Math.floor(Math.log(k)), MOST_CANDIDATES);
  const seeding = tensor.startSeeding();
  try {
    await seeding.extend(centers.subarray(0, first.length));
    let total = 0;
    let ceiling = Infinity;
    for (let count = first.length / cols; count < k; count++) {
      if (total * STALE_CEILING < ceiling) {
        ({ total, ceiling } = await totalExactly(rows, total, (trial) => seeding.weigh(trial)));
      }
      if (total === 0) return centers.slice(0, count * cols);
      const candidates = await tensor.gather(await seeding.sample(drawPositions(total, trials, random)));
      const gains = await seeding.probe(candidates);
      let best = 0;
      for (let trial = 1; trial < trials; trial++) if (clearlyLess(gains[best], gains[trial])) best = trial;
      centers.set(candidates.subarray(best * cols, (best + 1) * cols), count * cols);
      total -= gains[best];
      if (count + 1 < k) await seeding.adopt(best);
      await monitor({ phase: 'seeding', iteration: count + 1, cost: distortionOf(dataset, total) });
    }
    return centers;
  } finally {
    await seeding.dispose();
  }
}
