import { snap } from '@kmeans-kit/core';
import { clearlyLess, powerOfTwoAbove, seededRandom, totalExactly } from '@kmeans-kit/core/internal';
import { describe, expect, it } from 'vitest';
import { exactSum, toUnits } from './support/big';

async function totalOf(costs: number[], guess: number) {
  let passes = 0;
  const result = await totalExactly(costs.length, guess, async (ceiling) => {
    passes++;
    return { total: costs.reduce((sum, cost) => sum + snap(cost, ceiling), 0), peak: Math.max(...costs) };
  });
  return { ...result, passes };
}

const random = seededRandom(2);
const draw = (cost: (row: number) => number) => Array.from({ length: 1000 }, (_, row) => cost(row));
const COSTS = {
  'even costs': draw(random),
  'tiny costs': draw(() => random() * 1e-280),
  'subnormal costs': draw(() => random() * 1e-310),
  'huge costs': draw(() => random() * 1e270),
  'one cost that dwarfs the rest': draw((row) => (row === 500 ? 1e30 : random())),
  'one cost among zeros': draw((row) => (row === 3 ? 1e-9 : 0)),
};

describe('totalExactly', () => {
  it.each(Object.entries(COSTS))(
    'totals %s exactly and in any order, whatever the guess',
    async (_, costs) => {
      const truth = costs.reduce((sum, cost) => sum + cost);
      for (const guess of [0, 1e-300, truth / 3, truth, truth * 1e3, 1e290]) {
        const result = await totalOf(costs, guess);
        expect(toUnits(result.total)).toBe(exactSum(costs.map((cost) => snap(cost, result.ceiling))));
        expect(result.total / truth).toBeCloseTo(1, 10);
        expect(result.passes).toBeLessThanOrEqual(3);
        expect(
          await totalOf(
            costs.toSorted((a, b) => b - a),
            guess,
          ),
        ).toEqual(result);
      }
    },
  );

  it('needs one pass with a good guess, or when there is no cost', async () => {
    expect((await totalOf(COSTS['even costs'], 450)).passes).toBe(1);
    expect(await totalOf([0, 0], 5)).toMatchObject({ total: 0, passes: 1 });
  });
});

it('powerOfTwoAbove is strictly above, and never subnormal', () => {
  expect([0.3, 1, 1.5, 1024].map(powerOfTwoAbove)).toEqual([0.5, 2, 2, 2048]);
  expect([0, 5e-324, -1].map(powerOfTwoAbove)).toEqual(Array(3).fill(2 ** -1021));
});

it('clearlyLess ignores a difference in the last digits', () => {
  expect([clearlyLess(1 - 1e-13, 1), clearlyLess(1 - 1e-8, 1), clearlyLess(0, 0)]).toEqual([
    false,
    true,
    false,
  ]);
});
