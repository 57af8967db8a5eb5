// Counts what encoding could not take as it was, over any number of batches, and tells of it.
import { counted, joined, quoted } from '../cells';
import { type Notice, notice } from '../notices';
import type { Recipe } from '../plan/steps';

export interface Counts {
  /** The rows that were left out, totals apart. */
  dropped: number;
  /** For each step, its column's gaps, and its cells that matched none of its levels. */
  gaps: number[];
  unknown: number[];
}

export function addCounts(first: Counts | undefined, second: Counts): Counts {
  const add = (key: 'gaps' | 'unknown'): number[] =>
    second[key].map((count, at) => count + (first?.[key][at] ?? 0));
  return { dropped: (first?.dropped ?? 0) + second.dropped, gaps: add('gaps'), unknown: add('unknown') };
}

export function gapNotices(
  { steps, missing }: Recipe,
  { dropped, gaps, unknown }: Counts,
): { filled: { column: string; count: number }[]; notices: Notice[] } {
  const filled = steps.flatMap(({ type, column }, at) =>
    missing === 'median' && type === 'number' && gaps[at] > 0 ? { column, count: gaps[at] } : [],
  );
  const notices: Notice[] = [];
  if (filled.length > 0) {
    const total = filled.reduce((sum, { count }) => sum + count, 0);
    const each = joined(filled.map(({ column, count }) => `${count} in ${quoted(column)}`));
    notices.push(
      notice('filled', `Filled ${counted(total, 'gap')} with the column's median: ${each}.`, { filled }),
    );
  }
  if (dropped > 0)
    notices.push(notice('dropped', `Left out ${counted(dropped, 'row')} with a gap.`, { count: dropped }));
  unknown.forEach((count, at) => {
    const { column } = steps[at];
    const text = `In ${quoted(column)}, the category of ${counted(count, 'row')} is new, and counts as none of the model's.`;
    if (count > 0) notices.push(notice('new-category', text, { column, count }));
  });
  return { filled, notices };
}
