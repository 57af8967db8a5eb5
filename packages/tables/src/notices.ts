// What was done to a table, or assumed about it, as data that each interface puts into its own words.
import { type Phrase, type Term, word } from '@kmeans-kit/core';

export interface Notice {
  /** Such as `'set-aside'` or `'skipped-titles'`. */
  code: string;
  /** The file that it is about, if it is about one. */
  file?: string;
  phrase: Phrase;
  /** The figures and names in the phrase. */
  params: Readonly<Record<string, unknown>>;
}

export function notice(code: string, text: string | Phrase, params = {}, file?: string): Notice {
  return { code, ...(file && { file }), phrase: typeof text === 'string' ? [text] : text, params };
}

/**
 * A notice as a sentence. `name` may give an interface's own words for an option.
 *
 * @example
 * ```ts
 * for (const each of prepared.notices) show(wordNotice(each, (term) => ('option' in term ? labels[term.option] : undefined)));
 * ```
 */
export function wordNotice({ file, phrase }: Notice, name?: (term: Term) => string | undefined): string {
  return `${file ? `${file}: ` : ''}${word(phrase, name)}`;
}

/** Notices, beside their text in the library's words. */
export function withNotes(notices: Notice[]): { notices: Notice[]; notes: string[] } {
  return { notices, notes: notices.map((each) => wordNotice(each)) };
}
