// The errors of this package, which are all core's KMeansError.
import { KMeansError } from '@kmeans-kit/core';

export function dataError(message: string): KMeansError {
  return new KMeansError('invalid-data', message);
}

export function optionError(message: string): KMeansError {
  return new KMeansError('invalid-option', message);
}

export function sizeError(message: string): KMeansError {
  return new KMeansError('too-large', message);
}

/** A handler that turns a format library's failure into an error that names the file. */
export function unreadable(name: string, format: string): (cause: unknown) => never {
  return (cause) => {
    if (cause instanceof KMeansError) throw cause;
    const detail = (cause instanceof Error ? cause.message : String(cause)).slice(0, 120);
    const message = `${name} is damaged, cut short or not ${format} (${detail}).`;
    throw new KMeansError('invalid-data', message, { cause });
  };
}
