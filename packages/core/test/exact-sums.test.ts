import { extentOf, SumLayout } from '@kmeans-kit/core';
import { joinExtents, seededRandom, sumGrid } from '@kmeans-kit/core/internal';
import { describe, expect, it } from 'vitest';
import { exactTotal } from '../src/exact/sum-grid';
import { exactSum, toUnits } from './support/big';

const random = seededRandom(1);
const signed = () => 2 * random() - 1;
const anyPower = (low: number, high: number) => 2 ** Math.floor(low + random() * (high - low));

const VALUES: Record<string, () => number> = {
  bytes: () => Math.floor(256 * random()),
  'integers past 2^53': () => Math.round(signed() * anyPower(0, 70)),
  tenths: () => Math.floor(10 * random()) / 10,
  float32: () => Math.fround(signed() * anyPower(-20, 20)),
  'float32 subnormals': () => Math.fround(signed() * anyPower(-149, -120)),
  'a large offset': () => 1.7e12 + random(),
  'values just under a power of two': () => 2 - Number.EPSILON * Math.ceil(3 * random()),
  'the whole range': () => signed() * anyPower(-1074, 398),
  subnormals: () => Math.round(signed() * 1e6) * Number.MIN_VALUE,
  zeros: () => 0,
};

const WEIGHTS: Record<string, (() => number) | undefined> = {
  'no weights': undefined,
  counts: () => Math.floor(5 * random()),
  fractions: random,
  'weights of any size': () => random() * anyPower(-200, 99),
};

function summing(values: Float64Array, weights?: Float64Array) {
  const grid = sumGrid(values.length, extentOf(values), weights && extentOf(weights));
  const layout = new SumLayout(grid, 1);
  const sum = (rows: number[], sign = 1, table = new Float64Array(layout.stride)) => {
    for (const row of rows) layout.add(table, 0, values, row, weights?.[row] ?? 1, sign);
    return table;
  };
  const mean = () => {
    const target = new Float64Array(1);
    layout.mean(sum([...values.keys()]), 0, target, 0);
    return target[0];
  };
  return { grid, layout, sum, mean };
}

describe.each(Object.keys(VALUES))('sums of %s', (kind) => {
  it.each(Object.keys(WEIGHTS))(
    'are exact in any order, in shards and after removals, with %s',
    (weighting) => {
      // The grid changes where the number of rows passes a power of two.
      for (const count of [1, 2, 3, 62, 63, 64, 510]) {
        const values = new Float64Array(count).map(VALUES[kind]);
        const weights = WEIGHTS[weighting] && new Float64Array(count).map(WEIGHTS[weighting]);
        const { layout, sum } = summing(values, weights);
        const rows = [...values.keys()];
        const whole = sum(rows);
        const products = values.map((value, row) => value * (weights?.[row] ?? 1));
        expect(exactSum(whole.subarray(layout.valuesOffset))).toBe(exactSum(products));
        expect(exactSum(whole.subarray(1, layout.valuesOffset))).toBe(exactSum(weights ?? [count]));
        expect(layout.size(whole, 0)).toBe(count);

        expect(sum(rows.toSorted((a, b) => products[a] - products[b]))).toEqual(whole);
        const [some, others] = [rows.filter((row) => row % 3 === 0), rows.filter((row) => row % 3 !== 0)];
        const rest = sum(others);
        expect(sum(some).map((part, at) => part + rest[at])).toEqual(whole);
        expect(sum(some, -1, whole)).toEqual(rest);
      }
    },
  );
});

describe('a mean', () => {
  it.each(['bytes', 'tenths', 'float32', 'a large offset', 'integers past 2^53'])(
    'of %s is the nearest float64 to the true one',
    (kind) => {
      for (let count = 1; count < 200; count += 3) {
        const values = new Float64Array(count).map(VALUES[kind]);
        const mean = summing(values).mean();
        const miss = (value: number) => {
          const gap = toUnits(value) * BigInt(count) - exactSum(values);
          return gap < 0n ? -gap : gap;
        };
        const neighbours = [-1n, 1n].map(
          (step) =>
            new Float64Array(
              new BigInt64Array(Float64Array.of(mean).buffer).map((bits) => bits + step).buffer,
            )[0],
        );
        for (const other of neighbours.filter(Number.isFinite))
          expect(miss(mean)).toBeLessThanOrEqual(miss(other));
      }
    },
  );

  it('of equal rows is that row', () => {
    for (let count = 1; count < 300; count++) {
      const value = signed() * anyPower(-300, 300);
      expect(summing(new Float64Array(count).fill(value)).mean()).toBe(value);
    }
  });

  it('keeps what is left when huge values cancel', () => {
    expect(summing(Float64Array.of(1e100, 1, -1e100, 2)).mean()).toBe(0.75);
  });
});

describe('the grid', () => {
  it('gives a billion bytes one part, so that pixels pay nothing for exactness', () => {
    expect(sumGrid(1e9, extentOf(Uint8Array.of(1, 255)))).toEqual({ values: [], weights: [] });
  });

  it('totals weights that plain addition gets wrong', () => {
    const weights = new Float64Array(10).fill(0.1);
    expect(exactTotal(weights, summing(weights, weights).grid)).toBe(1);
  });
});

describe('an extent', () => {
  it('describes the values, whatever array holds them', () => {
    expect(extentOf(Float64Array.of(0, -7, 2))).toEqual({
      largest: 7,
      smallest: 2,
      integers: true,
      float32: true,
    });
    expect(extentOf(Float64Array.of(0.1, 3))).toEqual({
      largest: 3,
      smallest: 0.1,
      integers: false,
      float32: false,
    });
    expect(extentOf(Int32Array.of(2 ** 24 + 1)).float32).toBe(false);
    expect(extentOf(Uint8Array.of(0, 0))).toMatchObject({ largest: 0, smallest: Infinity });
  });

  it('of shards is that of the whole, and keeps a NaN', () => {
    const values = Float64Array.of(4, 0.5, 0, -9, 0.1);
    expect(joinExtents(extentOf(values.subarray(0, 3)), extentOf(values.subarray(3)))).toEqual(
      extentOf(values),
    );
    expect(joinExtents(extentOf(Float64Array.of(1, NaN, 5)), extentOf(values)).largest).toBeNaN();
  });
});
