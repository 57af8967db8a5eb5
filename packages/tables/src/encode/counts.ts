// Counts what encoding could not take as it was, over any number of batches, and tells of it.
import { counted, joined, quoted } from '../cells';
import { type Notice, notice } from '../notices';
import type { MissingPolicy } from '../plan/options';

export interface Counts {
  /** The rows that were left out for their gaps, and for being all zeros under cosine. */
  gappy: number;
  zeros: number;
  /** Each column's gaps, and its cells that matched none of its levels. The values of a vector share a name. */
  columns: { name: string; gaps: number; unknown: number }[];
}

export interface GapCounts {
  /** How many gaps each feature had, if it had any. */
  gaps: { column: string; count: number }[];
  /** The same, where they were filled with the median. */
  filled: { column: string; count: number }[];
}

export function addCounts(first: Counts | undefined, second: Counts): Counts {
  if (!first) return second;
  const columns = first.columns.map(({ name, gaps, unknown }, at) => ({
    name,
    gaps: gaps + second.columns[at].gaps,
    unknown: unknown + second.columns[at].unknown,
  }));
  return { gappy: first.gappy + second.gappy, zeros: first.zeros + second.zeros, columns };
}

export function gapNotices(
  missing: MissingPolicy,
  { gappy, zeros, columns }: Counts,
): GapCounts & { notices: Notice[] } {
  const byName = new Map(columns.flatMap(({ name, gaps }) => (gaps > 0 ? [[name, gaps] as const] : [])));
  const gaps = [...byName].map(([column, count]) => ({ column, count }));
  const total = counted(
    gaps.reduce((sum, { count }) => sum + count, 0),
    'gap',
  );
  const each = joined(gaps.map(({ column, count }) => `${count} in ${quoted(column)}`));
  // Where the rows that were left out account for every gap, there is no more to say.
  const notices = [
    missing === 'median' &&
      gaps.length > 0 &&
      notice('filled', `Filled ${total} with the column's median: ${each}.`, { gaps }),
    missing === 'ignore' &&
      gaps.some(({ count }) => count > gappy) &&
      notice('gaps', `Found ${total} (${each}), and placed those rows by their other values.`, { gaps }),
    gappy > 0 &&
      notice(
        'dropped',
        `Left out ${counted(gappy, 'row')} with ${missing === 'drop' ? 'a gap' : 'no value in any feature'}.`,
        { count: gappy },
      ),
    zeros > 0 &&
      notice(
        'zeros',
        `Left out ${counted(zeros, 'row')} of zeros, which the cosine metric gives no direction.`,
        { count: zeros },
      ),
    ...columns.map(({ name: column, unknown: count }) => {
      const text = `In ${quoted(column)}, the category of ${counted(count, 'row')} is new, and counts as none of the model's.`;
      return count > 0 && notice('new-category', text, { column, count });
    }),
  ];
  return {
    gaps,
    filled: missing === 'median' ? gaps : [],
    notices: notices.filter((each) => each !== false),
  };
}
