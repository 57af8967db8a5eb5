// Sentences as data, so that each interface can name a row, a column or an option in its own way.

/** Something that a sentence points at. Rows and columns are array indices, so they count from 0. */
export type Term =
  { row: number } | { column: number } | { option: string; value?: string | number | boolean };

/** Text with terms in it. It is plain data. */
export type Phrase = readonly (string | Term)[];

/**
 * A template tag that keeps terms apart from the text around them. Phrases nest.
 *
 * @example
 * ```ts
 * phrase`${{ row: 3 }} has a gap. Set ${{ option: 'missing', value: 'drop' }}.`;
 * ```
 */
export function phrase(texts: TemplateStringsArray, ...holes: (string | number | Term | Phrase)[]): Phrase {
  const fillings = holes.map((hole) => (typeof hole === 'number' ? String(hole) : hole));
  return texts.flatMap((text, index) => [text, fillings[index]].flat()).filter(Boolean);
}

function inLibraryTerms(term: Term, opensSentence: boolean): string {
  if ('row' in term) return `row ${term.row}`;
  if ('column' in term) return `column ${term.column}`;
  const { option, value } = term;
  const name = opensSentence ? `option ${option}` : option;
  return value === undefined ? name : `${name}: ${typeof value === 'string' ? `'${value}'` : value}`;
}

/**
 * Puts a phrase into words. Where `name` gives nothing for a term, the library's own words stand.
 *
 * @example
 * ```ts
 * word(error.phrase, (term) => ('row' in term ? `line ${term.row + 2}` : undefined));
 * ```
 */
export function word(parts: Phrase, name?: (term: Term) => string | undefined): string {
  return parts.reduce<string>((text, part) => {
    if (typeof part === 'string') return text + part;
    const opensSentence = /^$|[.:] $/.test(text.slice(-2));
    const words = name?.(part) ?? inLibraryTerms(part, opensSentence);
    return text + (opensSentence ? words.charAt(0).toUpperCase() + words.slice(1) : words);
  }, '');
}
