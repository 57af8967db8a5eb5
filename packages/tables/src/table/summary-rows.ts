// Tells the rows at the foot of a table that only sum up the rows above: totals, averages and the like.
import { isBlank, type Cell } from '../cells';
import { meanOf, type NumberStats } from '../stats/number-stats';

/** How many of a file's last rows may be summaries. */
export const FOOT_ROWS = 8;

/** A total without a label is over this many times any value above it. */
const STANDS_OUT = 3;
const TOP_ROWS = 100;

const TOTAL = /^(?:(?:grand )?totals?|sum|summe|gesamt|totaal|totale)\b|^(?:итого|合計|合计)/i;
const AVERAGE = /^(?:average|avg|mean|mittelwert|durchschnitt|moyenne|promedio)\W*$/i;
const STATISTIC = /^(?:min(?:imum)?|max(?:imum)?|median|count|std|st ?dev|sd)\W*$/i;

const largestOf = ({ min, max }: NumberStats): number => Math.max(0, max, -min);

/** Judges the last rows of one file, in order, against the numbers above them. */
export class SummaryRows {
  private hasBegun = false;

  /** `isCategory` tells whether rows above hold some word too, as they do where Average is a grade. */
  constructor(private readonly isCategory: (word: string) => boolean) {}

  /**
   * A label alone is not enough, as a firm may be called Total: the numbers must bear it out. `above` summarises
   * a column over the rows above, or over the last few of them.
   */
  test(
    cells: readonly Cell[],
    values: readonly number[],
    above: (col: number, rows?: number) => NumberStats,
  ): boolean {
    const first = cells.find((cell) => !isBlank(cell));
    const label = typeof first === 'string' ? first.trim() : '';
    const isLabelled = TOTAL.test(label) || AVERAGE.test(label) || STATISTIC.test(label);
    if (this.hasBegun && (isLabelled || values.every(Number.isNaN))) return true;
    const isAverage = AVERAGE.test(label);
    if (isAverage && this.isCategory(label)) return false;
    const matches = values.filter((value, col) => {
      // Without a label, only a value that stands far out is worth a pass over its column.
      if (
        Number.isNaN(value) ||
        (!isLabelled && Math.abs(value) <= STANDS_OUT * largestOf(above(col, TOP_ROWS)))
      )
        return false;
      const stats = above(col);
      const [count, sum, largest] = [stats.count, stats.count * meanOf(stats), largestOf(stats)];
      if (count < 2) return false;
      if (isAverage) return Math.abs(value - sum / count) < 0.01 * largest;
      // The last file of several may end in the total of them all.
      if (TOTAL.test(label) && count > TOP_ROWS && Math.abs(value) > TOP_ROWS * largest) return true;
      return (
        Math.abs(value - sum) < 1e-3 * Math.abs(sum) && (isLabelled || Math.abs(sum) > STANDS_OUT * largest)
      );
    });
    const most = Math.floor(values.filter((value) => !Number.isNaN(value)).length / 2) + 1;
    const isSummary = matches.length >= (isAverage ? most : isLabelled || isBlank(cells[0]) ? 1 : 2);
    this.hasBegun ||= isSummary;
    return isSummary;
  }
}
