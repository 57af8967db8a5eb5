// The one place where the library's errors and notices are put into words.
import { type Phrase, word } from 'kmeans-kit';
import type { JSX } from 'preact';

export function Message({ of, role }: { of: Error | { phrase: Phrase }; role?: 'alert' }): JSX.Element {
  return <p role={role}>{'phrase' in of ? word(of.phrase) : of.message}</p>;
}
