// The blocks of code in a page of the docs.
import { lexer, type Tokens, walkTokens } from 'marked';

export function examplesIn(markdown: string, language = /^(js|javascript)\b/): string[] {
  const examples: string[] = [];
  walkTokens(lexer(markdown), (token) => {
    const { type, lang = '', text } = token as Tokens.Code;
    if (type === 'code' && language.test(lang)) examples.push(text);
  });
  return examples;
}
