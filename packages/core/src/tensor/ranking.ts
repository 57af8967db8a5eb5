// Keeps the few rows of highest score out of many.
import type { RankedRow } from './backend';

export function bestRanked(rows: RankedRow[], count: number): RankedRow[] {
  return rows.sort((a, b) => b.score - a.score || a.row - b.row).slice(0, count);
}

/** Offer rows in ascending order. Only scores above `threshold` are kept, and ties go to the lowest row. */
export class Ranking {
  private kept: RankedRow[] = [];

  constructor(
    private readonly count: number,
    private threshold = 0,
  ) {}

  offer(row: number, label: number, score: number): void {
    if (!(score > this.threshold)) return;
    this.kept.push({ row, label, score });
    if (this.kept.length < 2 * this.count + 16) return;
    this.kept = this.best();
    this.threshold = this.kept[this.count - 1].score;
  }

  best(): RankedRow[] {
    return bestRanked(this.kept, this.count);
  }
}
