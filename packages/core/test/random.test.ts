import { randomIndex, seededRandom } from '@kmeans-kit/core/internal';
import { describe, expect, it } from 'vitest';
import { drawRows } from '../src/seeding/random-rows';

const DRAWS = 20_000;

/** Pearson's statistic for outcomes numbered from 0. Its mean is one less than their number. */
function chiSquared(chances: number[], draw: (trial: number) => number) {
  const counts = chances.map(() => 0);
  for (let trial = 0; trial < DRAWS; trial++) counts[draw(trial)]++;
  return counts.reduce(
    (sum, count, at) => sum + (count - DRAWS * chances[at]) ** 2 / (DRAWS * chances[at]),
    0,
  );
}

const SIXTEENTHS = Array(16).fill(1 / 16);
// Chance alone passes these once in a thousand times.
const LIMIT = { 3: 13.8, 16: 37.7 };

describe('the random generator', () => {
  it('gives the numbers that saved seeds rely on', () => {
    expect(Array.from({ length: 2 }, seededRandom(0))).toMatchInlineSnapshot(`
      [
        0.5772287645448035,
        0.6597842352571461,
      ]
    `);
  });

  it('gives each seed and stream a sequence of its own', () => {
    const seeds = [0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1, -(2 ** 32), Number.MAX_SAFE_INTEGER];
    const firsts = seeds.flatMap((seed) => [0, 1, 2].map((stream) => seededRandom(seed, stream)()));
    expect(new Set(firsts).size).toBe(24);
  });

  it('is even along a sequence, and from its first number across seeds and streams', () => {
    const random = seededRandom(7);
    expect(chiSquared(SIXTEENTHS, () => 4 * randomIndex(random, 4) + randomIndex(random, 4))).toBeLessThan(
      LIMIT[16],
    );
    expect(chiSquared(SIXTEENTHS, (seed) => randomIndex(seededRandom(seed), 16))).toBeLessThan(LIMIT[16]);
    expect(chiSquared(SIXTEENTHS, (stream) => randomIndex(seededRandom(0, stream), 16))).toBeLessThan(
      LIMIT[16],
    );
  });
});

describe('rows drawn at random', () => {
  const random = seededRandom(8);

  it('are distinct and even', () => {
    expect(drawRows({ rows: 50 }, 50, random).sort((a, b) => a - b)).toEqual([...Array(50).keys()]);
    expect(chiSquared(SIXTEENTHS, () => drawRows({ rows: 16 }, 5, random)[4])).toBeLessThan(LIMIT[16]);
  });

  it('follow the weights, and never include a row of none', () => {
    const weights = Float64Array.of(1, 3, 6, 0);
    expect(chiSquared([0.1, 0.3, 0.6], () => drawRows({ rows: 4, weights }, 1, random)[0])).toBeLessThan(
      LIMIT[3],
    );
    expect(drawRows({ rows: 4, weights }, 4, random).sort()).toEqual([0, 1, 2]);
  });
});
