// What the synchronous build calls in place of `await` and the methods of promises. See scripts/synchronous.ts.

/** A real promise here is one that the build could not take out. Going on with it would give a wrong answer. */
export function now<T>(value: T): T {
  if (value instanceof Promise) throw new Error('kmeansSync came upon work that it would have to wait for.');
  return value;
}

export const all = <T>(values: T[]): T[] => values.map(now);

/** A failure has already been thrown, with nothing else at work. */
export const allSettled = <T>(values: T[]): PromiseFulfilledResult<T>[] =>
  all(values).map((value) => ({ status: 'fulfilled', value }));

export function reject(reason: unknown): never {
  throw reason;
}

export function andThen<T, R>(
  work: () => T,
  next: (value: T) => R,
  recover: (error: unknown) => R = reject,
): R {
  let value: T;
  try {
    value = work();
  } catch (error) {
    return recover(error);
  }
  return next(now(value));
}

export const orElse = <T>(work: () => T, recover: (error: unknown) => T): T => andThen(work, now, recover);

export function always<T>(work: () => T, last: () => void): T {
  try {
    return now(work());
  } finally {
    last();
  }
}

export const compile = (bytes: BufferSource): WebAssembly.Module => new WebAssembly.Module(bytes);

export const instantiate = (module: WebAssembly.Module, imports: WebAssembly.Imports): WebAssembly.Instance =>
  new WebAssembly.Instance(module, imports);
