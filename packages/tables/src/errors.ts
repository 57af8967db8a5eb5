// The errors of this package, which are all core's KMeansError.
import { type ErrorDetails, KMeansError, type Phrase, type Term } from '@kmeans-kit/core';

type Raise = (text: string | Phrase, details?: ErrorDetails) => KMeansError;

export const dataError: Raise = (text, details) => new KMeansError('invalid-data', text, details);
export const optionError: Raise = (text, details) => new KMeansError('invalid-option', text, details);
export const sizeError: Raise = (text, details) => new KMeansError('too-large', text, details);

/** An option inside a phrase, which each interface calls by its own flag or control. */
export function option(name: string, value?: string | boolean): Term {
  return value === undefined ? { option: name } : { option: name, value };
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
