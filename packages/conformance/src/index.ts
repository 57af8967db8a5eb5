// The one suite that every backend passes.
import type { TensorBackend } from '@kmeans-kit/core';
import { badInput } from './cases/bad-input';
import { fits } from './cases/fits';
import { knownAnswers } from './cases/known-answers';
import { largeInputs } from './cases/large-inputs';
import { lifecycle } from './cases/lifecycle';
import { operations } from './cases/operations';
import { outageCases, type Outages } from './cases/outages';
import { variants } from './cases/variants';
import type { Check, Group } from './support/check';

export type { Outage, Outages } from './cases/outages';
// For tests of a backend's own: the suite's problems, its float64 answers, and its checks of single operations.
export { bruteForce, flat, square } from './support/brute-force';
export { moveCentroids, somePoints } from './support/centroids';
export { checkRuns } from './support/check-run';
export { checkShortlists } from './support/check-shortlists';
export { checkDistanceSums, checkNearestN } from './support/check-tensor';
export { ARRAYS, createProblem, KINDS, type Problem, type Recipe } from './support/problems';

const GROUPS: Record<string, Group> = {
  'known answers': knownAnswers,
  'bad input': badInput,
  operations,
  'whole fits': fits,
  'large inputs': largeInputs,
  lifecycle,
  variants,
};

export interface ConformanceOptions {
  /** How many random problems each property is tried on. Default 25. */
  propertyCases?: number;
  /** Chooses those problems. Default 1. */
  seed?: number;
  /** The number of rows in the large inputs. Default 24,001. */
  largeRows?: number;
  /** For a backend that waits on threads, a device or workers: how to stall and to lose them. */
  outages?: Outages;
}

export interface ConformanceCase {
  group: string;
  name: string;
  /** Rejects if the backend fails. It needs no test runner, and nothing from Node. */
  run(): Promise<void>;
}

/** A function is called once, when the first case runs. Closing the backend is left to the caller. */
export type BackendSource = TensorBackend | (() => TensorBackend | Promise<TensorBackend>);

/** The two functions that vitest, Jest, Mocha and node:test have in common. */
export interface TestRunner {
  describe(name: string, body: () => void): unknown;
  it(name: string, body: () => Promise<void>): unknown;
}

/** Every case, as a plain async function. */
export function conformanceCases(source: BackendSource, options: ConformanceOptions = {}): ConformanceCase[] {
  const { propertyCases = 25, seed = 1, largeRows = 24_001, outages = {} } = options;
  let opening: TensorBackend | Promise<TensorBackend> | undefined;
  const run = async (check: Check): Promise<void> => {
    const backend = await (opening ??= typeof source === 'function' ? source() : source);
    await check({ backend, propertyCases, seed, largeRows });
  };
  return Object.entries({ ...GROUPS, outages: outageCases(outages) }).flatMap(([group, checks]) =>
    Object.entries(checks).map(([name, check]) => ({ group, name, run: () => run(check) })),
  );
}

/** Registers every case with a test runner. Allow each a minute or more. */
export function describeConformance(
  title: string,
  source: BackendSource,
  { describe, it, ...options }: TestRunner & ConformanceOptions,
): void {
  const cases = conformanceCases(source, options);
  for (const group of new Set(cases.map((each) => each.group))) {
    describe(`${title}: ${group}`, () => {
      for (const { name, run } of cases.filter((each) => each.group === group)) it(name, run);
    });
  }
}
