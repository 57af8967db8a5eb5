// The one place where the library's errors and notices are put into words, which name the page's own controls.
import { type Notice, type Term, wordNotice } from 'kmeans-kit';
import type { JSX } from 'preact';
import { nameOfOption, READ_CONTROLS, READ_LABEL } from '../table-controls';

function inPageTerms(term: Term): string | undefined {
  if ('option' in term) return nameOfOption(term.option, term.value);
  return 'row' in term ? `row ${term.row + 1}` : `feature ${term.column + 1}`;
}

/** A `KMeansError` has the fields of a notice. Any other error has only its text. */
export function Message({
  of,
  ...attributes
}: {
  of: Error | Notice;
  role?: 'alert';
  class?: string;
}): JSX.Element {
  if (!('phrase' in of)) return <p {...attributes}>{of.message}</p>;
  const isFoldedAway = of.phrase.some(
    (part) => typeof part === 'object' && 'option' in part && part.option in READ_CONTROLS,
  );
  return (
    <p {...attributes}>
      {wordNotice(of, inPageTerms)}
      {isFoldedAway && ` See “${READ_LABEL}”.`}
    </p>
  );
}
