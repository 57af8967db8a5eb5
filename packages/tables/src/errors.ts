// The errors of this package, which are all core's KMeansError.
import { type ErrorDetails, KMeansError, type Phrase, type Term } from '@kmeans-kit/core';

type Raise = (text: string | Phrase, details?: ErrorDetails & { cause?: unknown }) => KMeansError;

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
    const said = cause instanceof Error ? cause.message : String(cause);
    if (/allocation failed/i.test(said))
      throw sizeError(`There is not enough memory to read ${name}.`, { cause });
    // The runtime's own complaints, as of a property of undefined, tell a user nothing.
    const detail =
      cause instanceof TypeError || cause instanceof RangeError ? '' : ` (${said.slice(0, 120)})`;
    const fault = /unsupported|not supported/i.test(detail)
      ? `uses a feature of ${format} that is not read`
      : `is damaged, cut short or not ${format}`;
    throw new KMeansError('invalid-data', `${name} ${fault}${detail}.`, { cause });
  };
}
