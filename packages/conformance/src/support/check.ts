// What a case is given, and how it runs over random problems.
import type { TensorBackend } from '@kmeans-kit/core';
import fc from 'fast-check';
import { ARRAYS, createProblem, KINDS, type Problem, type Recipe, WEIGHTINGS } from './problems';

export interface Context {
  backend: TensorBackend;
  propertyCases: number;
  seed: number;
  largeRows: number;
}

export type Check = (context: Context) => Promise<void>;

/** Checks by name. */
export type Group = Record<string, Check>;

const upTo = (max: number, min = 1): fc.Arbitrary<number> => fc.integer({ min, max });

/** Each family is large in its own direction, which keeps brute force quick. */
const shapes = fc.oneof(
  { weight: 2, arbitrary: fc.record({ rows: upTo(40), cols: upTo(4), k: upTo(8) }) },
  { weight: 3, arbitrary: fc.record({ rows: upTo(700, 30), cols: upTo(9), k: upTo(20) }) },
  { weight: 2, arbitrary: fc.record({ rows: upTo(300, 30), cols: upTo(70, 10), k: upTo(40) }) },
  { weight: 1, arbitrary: fc.record({ rows: upTo(120, 20), cols: upTo(400, 71), k: upTo(20) }) },
  { weight: 1, arbitrary: fc.record({ rows: upTo(450, 300), cols: upTo(12), k: upTo(300, 41) }) },
);

export type Shape = Pick<Recipe, 'rows' | 'cols' | 'k'>;

const ANY_SHAPE: Shape = { rows: Infinity, cols: Infinity, k: Infinity };

function recipes(most: Shape): fc.Arbitrary<Recipe> {
  return fc
    .record({
      shape: shapes,
      kind: fc.constantFrom(...KINDS),
      array: fc.constantFrom(...ARRAYS),
      weighting: fc.constantFrom(...WEIGHTINGS),
      seed: fc.noShrink(fc.nat()),
    })
    .map(({ shape, ...rest }) => {
      const rows = Math.min(shape.rows, most.rows);
      return { rows, cols: Math.min(shape.cols, most.cols), k: Math.min(shape.k, most.k, rows), ...rest };
    });
}

/** Tries one problem. A failure names its recipe. */
export async function tryRecipe(recipe: Recipe, check: (problem: Problem) => Promise<void>): Promise<void> {
  try {
    await check(createProblem(recipe));
  } catch (error) {
    throw new Error(`${String(error)}\n  on ${JSON.stringify(recipe)}`, { cause: error });
  }
}

/** A check that must hold for every problem. `salt` gives it problems of its own. */
export function property(
  salt: number,
  check: (backend: TensorBackend, problem: Problem) => Promise<void>,
  most = ANY_SHAPE,
): Check {
  return ({ backend, propertyCases, seed }) =>
    fc.assert(
      fc.asyncProperty(recipes(most), (recipe) => tryRecipe(recipe, (problem) => check(backend, problem))),
      // A smaller shape draws other values, so shrinking would cost much and show little.
      {
        numRuns: propertyCases,
        seed: seed * 1000 + salt,
        unbiased: true,
        endOnFailure: true,
        includeErrorInReport: true,
      },
    );
}
