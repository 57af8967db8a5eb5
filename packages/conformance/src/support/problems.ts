// Seeded data of the kinds that trip up fast kernels.
import type { DenseMatrix, NumericArray } from '@kmeans-kit/core';
import { type Random, randomIndex, seededRandom } from '@kmeans-kit/core/internal';

/** Gives one cell, for a row that belongs to one of a few hidden groups. */
type Cell = (group: number, column: number) => number;

function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[randomIndex(random, choices.length)];
}

/** The same number, from 0 to 1, each time that a group and column come up. */
function centres(random: Random): Cell {
  const known: number[][] = [];
  return (group, column) => ((known[group] ??= [])[column] ??= random());
}

function blobs(random: Random): Cell {
  const centre = centres(random);
  return (group, column) => 20 * centre(group, column) - 10 + 3 * (random() - random());
}

function mapped(cell: Cell, change: (value: number, column: number) => number): Cell {
  return (group, column) => change(cell(group, column), column);
}

function scaled(random: Random, scales: number[]): Cell {
  const scale = pick(random, scales);
  return mapped(blobs(random), (value) => value * scale);
}

/** `wide` says whether the array holds float64, and so the far ends of the range. */
const CELLS = {
  blobs,
  noise: (random) => () => random(),
  ties: (random) => () => randomIndex(random, 4),
  tenths: (random) => () => randomIndex(random, 10) / 10,
  duplicates: (random) => mapped(centres(random), (value) => 9 * value),
  'near duplicates': (random, wide) =>
    mapped(centres(random), (value) => value * (1 + random() * (wide ? 1e-13 : 1e-6))),
  'mostly zeros': (random) => mapped(blobs(random), (value) => (value > 6 ? value : 0)),
  offset: (random, wide) => {
    const offset = pick(random, wide ? [1e6, -3e9, 1.7e12] : [1e3, -1e6]);
    return mapped(blobs(random), (value) => value + offset);
  },
  outliers: (random, wide) => {
    const size = pick(random, wide ? [1e4, 1e9, 1e25, 1e60] : [1e4, 1e9, 1e25]);
    const rate = pick(random, [0.002, 0.01]);
    return mapped(blobs(random), (value) => (random() < rate ? value * size : value));
  },
  tiny: (random, wide) => scaled(random, wide ? [1e-100, 1e-42, 1e-23] : [1e-39, 1e-23]),
  huge: (random, wide) => scaled(random, wide ? [1e19, 1e40, 1e100] : [1e19, 1e36]),
  'mixed scales': (random) => {
    const scales: number[] = [];
    return mapped(
      blobs(random),
      (value, column) => value * (scales[column] ??= pick(random, [1e-8, 1e-3, 1, 1e5, 1e9])),
    );
  },
} satisfies Record<string, (random: Random, wide: boolean) => Cell>;

const INTEGER_ARRAYS = [
  { Type: Uint8Array, low: 0, high: 255 },
  { Type: Uint8ClampedArray, low: 0, high: 255 },
  { Type: Int8Array, low: -128, high: 127 },
  { Type: Uint16Array, low: 0, high: 65535 },
  { Type: Int16Array, low: -32768, high: 32767 },
  { Type: Uint32Array, low: 0, high: 2 ** 32 - 1 },
  { Type: Int32Array, low: -(2 ** 31), high: 2 ** 31 - 1 },
];

const WEIGHTS = {
  none: undefined,
  counts: (random: Random) => randomIndex(random, 4),
  fractions: (random: Random) => (random() < 0.2 ? 0 : 3 * random()),
  uneven: (random: Random) => pick(random, [0, 1e-9, 1, 1e9]) * random(),
};

export const KINDS = Object.keys(CELLS) as (keyof typeof CELLS)[];
// The commonest inputs are listed more than once, to be drawn more often.
export const ARRAYS = ['float64', 'float64', 'float32', 'float32', 'integer'] as const;
export const WEIGHTINGS = ['none', 'none', 'none', 'counts', 'fractions', 'uneven'] as const;

/** All that it takes to make a problem again. */
export interface Recipe {
  rows: number;
  cols: number;
  k: number;
  kind: keyof typeof CELLS;
  array: (typeof ARRAYS)[number];
  weighting: keyof typeof WEIGHTS;
  seed: number;
}

export interface Problem extends Recipe {
  matrix: DenseMatrix;
  weights?: Float64Array;
  /** For the check's own choices. */
  random: Random;
}

/** Stretches the values over a whole integer type, unless they fit it as they are. */
function toIntegers(values: Float64Array, random: Random): NumericArray {
  const { Type, low, high } = pick(random, INTEGER_ARRAYS);
  if (values.every((value) => Number.isInteger(value) && value >= low && value <= high))
    return new Type(values);
  const least = values.reduce((a, b) => Math.min(a, b));
  const span = values.reduce((a, b) => Math.max(a, b)) - least || 1;
  return new Type(values.map((value) => low + Math.round(((value - least) / span) * (high - low))));
}

export function createProblem(recipe: Recipe): Problem {
  const { rows, cols, k, kind, array, weighting, seed } = recipe;
  const random = seededRandom(seed, 77);
  const cell = CELLS[kind](random, array === 'float64');
  const groups = 1 + randomIndex(random, 2 * k);
  // The matrix is a view that starts inside its buffer, as one read from a file is.
  const values = new Float64Array(1 + rows * cols);
  for (let row = 0; row < rows; row++) {
    const group = randomIndex(random, groups);
    for (let column = 0; column < cols; column++) values[1 + row * cols + column] = cell(group, column);
  }
  values[0] = values[1];
  const typed =
    array === 'integer'
      ? toIntegers(values, random)
      : array === 'float32'
        ? new Float32Array(values)
        : values;
  const weigh = WEIGHTS[weighting];
  const weights = weigh && new Float64Array(rows).map(() => weigh(random));
  if (weights) weights[randomIndex(random, rows)] = 1;
  return { ...recipe, matrix: { data: typed.subarray(1), rows, cols }, weights, random };
}

export function choose<T>({ random }: Problem, choices: readonly T[]): T {
  return pick(random, choices);
}
