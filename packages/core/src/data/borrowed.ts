// Notices that the caller has changed an array that a call still reads. Copying it would double the memory.
import { KMeansError } from '../errors';
import type { NumericArray } from './matrix';

/** Enough to see an array that is refilled or detached, and few enough to look at before every pass. */
const SAMPLED_VALUES = 64;
/** A digest reads all of an array of up to this many 32-bit words, and this many of a larger one. */
const DIGESTED_WORDS = 2 ** 20;
/** A changed value can keep a loop from ending, so the digest is also compared after this many passes, and doublings. */
const FIRST_DIGESTED_PASS = 1024;

function refuse(): never {
  const message =
    'The data was changed while it was in use. Leave the array alone until the call has ended, or pass a copy.';
  throw new KMeansError('invalid-data', message, { reason: 'changed' });
}

function sampleAt(values: ArrayLike<unknown>, index: number, count: number): unknown {
  const value = values[Math.floor(((index + 1) * values.length - 1) / count)];
  if (typeof value !== 'object' || value === null) return value;
  const row = value as ArrayLike<unknown>;
  return row[index % row.length];
}

/** Gives a function that throws if a few evenly spaced values, of a flat array or of rows, are not as they are now. */
export function watchSample(values: ArrayLike<unknown>): () => void {
  const { length } = values;
  const count = Math.min(length, SAMPLED_VALUES);
  const sample: unknown[] = [];
  for (let index = 0; index < count; index++) sample.push(sampleAt(values, index, count));
  return () => {
    if (values.length !== length) refuse();
    for (let index = 0; index < count; index++)
      if (!Object.is(sampleAt(values, index, count), sample[index])) refuse();
  };
}

function digestOf({ buffer, byteOffset, byteLength }: NumericArray): number {
  const view = new DataView(buffer, byteOffset, byteLength);
  // An odd stride meets both halves of a float64.
  const stride = 4 * (Math.ceil(byteLength / 4 / DIGESTED_WORDS) | 1);
  let digest = 0;
  for (let at = 0; at + 4 <= byteLength; at += stride) {
    digest = Math.imul(digest ^ view.getInt32(at, true), 0x9e3779b1);
    digest ^= digest >>> 15;
  }
  return digest;
}

/** Both throw if the arrays have changed. */
export interface Watch {
  /** Cheap enough to call before every pass. */
  glance(): void;
  /** For before a result is handed over. */
  inspect(): void;
}

export function watchArrays(arrays: readonly NumericArray[]): Watch {
  const samples = arrays.map(watchSample);
  const digests = arrays.map(digestOf);
  let passes = 0;
  let digestedPass = FIRST_DIGESTED_PASS;
  function inspect(): void {
    for (const check of samples) check();
    if (arrays.some((array, index) => digestOf(array) !== digests[index])) refuse();
  }
  function glance(): void {
    for (const check of samples) check();
    if (++passes < digestedPass) return;
    digestedPass *= 2;
    inspect();
  }
  return { glance, inspect };
}
