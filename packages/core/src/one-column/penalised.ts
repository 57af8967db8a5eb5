// The best partition of a sorted column when each cluster costs a penalty, and there may be any number of them.
// A later start that once beats an earlier one always does, so the starts in play form a queue (Galil and Park).
// It works with differences of costs alone: the costs themselves, from sums of squares, would cancel.
import type { SortedColumn } from './sorted-column';

const VALUES_PER_PAUSE = 2 ** 14;

export class PenalisedPartition {
  /** For each end, where the last cluster of the best partition up to there starts. */
  private readonly lastStarts: Int32Array;
  /** For each start in the queue: its place, the first end at which it is the best, and its handicap. */
  private readonly starts: Int32Array;
  private readonly takeovers: Int32Array;
  /** It beats the start before it once joining their two runs would cost this much. */
  private readonly handicaps: Float64Array;
  private head = 0;
  private tail = 0;
  /** How much more the values so far cost from the queue's last start than from its first. */
  private lag = 0;

  constructor(private readonly column: SortedColumn) {
    this.lastStarts = new Int32Array(column.length + 1);
    this.starts = new Int32Array(column.length);
    this.takeovers = new Int32Array(column.length);
    this.handicaps = new Float64Array(column.length);
  }

  /** The clusters' bounds, from 0 to the column's length. */
  async solve(penalty: number, pause: () => Promise<void> | undefined): Promise<number[]> {
    const { length } = this.column;
    this.head = this.tail = this.lag = 0;
    for (let done = 0; done < length; done += VALUES_PER_PAUSE) {
      this.advance(done, Math.min(length, done + VALUES_PER_PAUSE), penalty);
      await pause();
    }
    const bounds = [length];
    for (let end = length; end > 0;) bounds.push((end = this.lastStarts[end]));
    return bounds.reverse();
  }

  private advance(from: number, to: number, penalty: number): void {
    for (let at = from; at < to; at++) {
      if (at > 0) this.offerStart(at, penalty);
      this.takeValue(at);
    }
  }

  private takeValue(at: number): void {
    const { column, starts, takeovers, handicaps, tail } = this;
    let { head, lag } = this;
    for (; head < tail && takeovers[head + 1] <= at + 1; head++)
      lag -= handicaps[head + 1] - column.mergeCost(starts[head], starts[head + 1], at);
    this.lastStarts[at + 1] = starts[head];
    this.head = head;
    this.lag =
      head < tail
        ? lag + column.mergeCost(starts[tail], at, at + 1) - column.mergeCost(starts[head], at, at + 1)
        : 0;
  }

  private offerStart(start: number, penalty: number): void {
    const { column, starts, takeovers, handicaps, head } = this;
    let { tail } = this;
    let handicap = penalty - this.lag;
    if (column.mergeCost(starts[tail], start, column.length) < handicap) return;
    for (; tail > head && column.mergeCost(starts[tail], start, takeovers[tail]) >= handicap; tail--)
      handicap += handicaps[tail] - column.mergeCost(starts[tail - 1], starts[tail], start);
    // It often takes over near where the last start to be offered did.
    const first = Math.max(start, takeovers[tail]) + 1;
    const guess = Math.max(first, takeovers[this.tail]);
    takeovers[tail + 1] = this.takeover(starts[tail], start, handicap, first, guess);
    starts[tail + 1] = start;
    handicaps[tail + 1] = handicap;
    this.tail = tail + 1;
    this.lag = penalty;
  }

  /** The first end from `low` up at which `start` beats `rival`. Steps from the guess double, and then halve. */
  private takeover(rival: number, start: number, handicap: number, low: number, guess: number): number {
    const { column } = this;
    let high = column.length;
    for (let end = guess, step = 1; low < high; step *= 2) {
      if (end < low || end >= high) end = (low + high) >>> 1;
      if (column.mergeCost(rival, start, end) >= handicap) end = (high = end) - step;
      else end = (low = end + 1) + step - 1;
    }
    return high;
  }
}
