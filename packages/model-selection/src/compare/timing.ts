// Times calls, and says when two timings really differ.
import type { Timing } from './types';

/** Browsers blur their clocks by up to a millisecond, so quicker calls are timed in batches this long. */
const BATCH_SECONDS = 0.01;
/** The same code differs by about this much from one process to the next, however steady each is. */
const CLEAR_RATIO = 1.15;

export async function timed<T>(call: () => T | Promise<T>): Promise<{ seconds: number; value: T }> {
  const start = performance.now();
  const value = await call();
  return { seconds: (performance.now() - start) / 1000, value };
}

/** The mean seconds of a call, made again and again for at least `least` seconds. */
export async function secondsPerCall(call: () => unknown, least = BATCH_SECONDS): Promise<number> {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    await call();
    const seconds = (performance.now() - start) / 1000;
    if (seconds >= least) return seconds / calls;
  }
}

export function timingOf(samples: readonly number[]): Timing {
  const sorted = [...samples].sort((a, b) => a - b);
  const runs = sorted.length;
  // The number of samples below the true median is binomial, whatever their distribution.
  const outside = Math.max(0, Math.floor((runs - 1.96 * Math.sqrt(runs)) / 2));
  return {
    median: (sorted[(runs - 1) >> 1] + sorted[runs >> 1]) / 2,
    low: sorted[outside],
    high: sorted[runs - 1 - outside],
    runs,
  };
}

export function isClearlyFaster(a: Timing, b: Timing): boolean {
  return a.high * CLEAR_RATIO < b.low;
}
