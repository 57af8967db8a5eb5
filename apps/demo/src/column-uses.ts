// What the user makes of each column, and the options that tell the library so.
import type { ColumnVerdict, PrepareOptions } from 'kmeans-kit';

type Kind = ColumnVerdict['kinds'][number];

/** A kind means that the column is clustered on. */
export type Use = Kind | 'aside' | 'describe' | 'weights';

/** By column name, the uses that the user has chosen in place of the library's. */
export type Uses = Readonly<Record<string, Use>>;

export function useOf({ name, kind }: ColumnVerdict, uses: Uses): Use {
  return Object.hasOwn(uses, name) ? uses[name] : (kind ?? 'aside');
}

export function isKind(use: Use): use is Kind {
  return use !== 'aside' && use !== 'describe' && use !== 'weights';
}

/** Once one column is changed, all are named with their kinds, so that the library decides none afresh behind the list. */
export function columnOptions(verdicts: readonly ColumnVerdict[], uses: Uses): PrepareOptions {
  if (Object.keys(uses).length === 0) return {};
  const all = verdicts.map((verdict) => ({ ...verdict, use: useOf(verdict, uses) }));
  const named = (matches: (use: Use) => boolean): string[] =>
    all.filter(({ use }) => matches(use)).map(({ name }) => name);
  // A column of numbers with a stray word is given no kind, so that the error is about that word.
  const kinds = all.flatMap(({ name, use, kinds }) =>
    isKind(use) && (use === 'category' || kinds.includes(use)) ? [[name, use] as const] : [],
  );
  return {
    columns: named(isKind),
    kinds: Object.fromEntries(kinds),
    describe: named((use) => use === 'describe'),
    weights: named((use) => use === 'weights')[0],
  };
}
