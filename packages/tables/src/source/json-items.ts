// Cuts the text of a JSON array between its items, so that an array of any length is parsed a few items at a time.

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
/** With bit 5 set, square brackets are curly ones. */
const [CASE_BIT, OPENING, CLOSING] = [0x20, 0x7b, 0x7d];

/** Each text is an array of some of the items. If the whole is not valid JSON, then one of them is not. */
export async function* arraysOfItems(
  pieces: AsyncIterable<string>,
  check: (length: number) => void,
): AsyncGenerator<string> {
  let rest = '';
  let depth = 0;
  let inString = false;
  let isEscaped = false;
  for await (const piece of pieces) {
    let cut = -1;
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      if (inString) {
        inString = isEscaped || code !== QUOTE;
        isEscaped = !isEscaped && code === BACKSLASH;
      } else if (code === QUOTE) inString = true;
      else if ((code | CASE_BIT) === OPENING) depth++;
      else if ((code | CASE_BIT) === CLOSING) depth--;
      else if (code === COMMA && depth === 1) cut = at;
    }
    if (cut >= 0) yield `${rest}${piece.slice(0, cut)}]`;
    rest = cut >= 0 ? `[${piece.slice(cut + 1)}` : rest + piece;
    check(rest.length);
  }
  yield rest;
}
