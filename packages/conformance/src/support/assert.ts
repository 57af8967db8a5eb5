// Assertions that need no test runner and nothing from Node.
import type { KMeansError } from '@kmeans-kit/core';

export function ensure(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Walks two values in step. Arrays and typed arrays compare by their elements. */
function compare(
  actual: unknown,
  expected: unknown,
  path: string,
  slack: (expected: number) => number,
): void {
  if (!isObject(actual) || !isObject(expected)) {
    const numbers = typeof actual === 'number' && typeof expected === 'number';
    if (actual === expected || (numbers && Math.abs(actual - expected) <= slack(expected))) return;
    throw new Error(`${path} is ${String(actual)}, but should be ${String(expected)}`);
  }
  if (typeof expected.length !== 'number') {
    for (const key of Object.keys(expected)) compare(actual[key], expected[key], `${path}.${key}`, slack);
    return;
  }
  compare(actual.length, expected.length, `${path}.length`, () => 0);
  for (let at = 0; at < expected.length; at++) {
    if (actual[at] !== expected[at]) compare(actual[at], expected[at], `${path}[${at}]`, slack);
  }
}

/** Every field of `expected` is in `actual`, to the last bit. */
export function ensureEqual(actual: unknown, expected: unknown, what: string): void {
  compare(actual, expected, what, () => 0);
}

/** As `ensureEqual`, but numbers may be off by a fraction of their size, plus `absolute`. */
export function ensureClose(
  actual: unknown,
  expected: unknown,
  what: string,
  relative = 1e-12,
  absolute = 0,
): void {
  compare(actual, expected, what, (value) => relative * Math.abs(value) + absolute);
}

/** What a promise rejects with. */
export function rejection(promise: Promise<unknown>): Promise<unknown> {
  return promise.then(
    () => Promise.reject(new Error('There should have been an error.')),
    (error: unknown) => error,
  );
}

export async function ensureRefused(
  promise: Promise<unknown>,
  fields: Partial<Pick<KMeansError, 'code' | 'row' | 'column' | 'option'>>,
  wording: RegExp,
): Promise<void> {
  const error = (await rejection(promise)) as KMeansError;
  // By name, since a backend may have been bundled with a copy of core of its own.
  ensure(error.name === 'KMeansError', `The error should be a KMeansError, but is ${String(error)}`);
  ensureEqual(error, fields, 'error');
  ensure(wording.test(error.message), `"${error.message}" should match ${wording}`);
}
