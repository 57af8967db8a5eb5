// Timing within one process.
import { median } from 'd3-array';

/** How often to repeat: `least` times, then up to `most` while the runs total less than `seconds`. */
export interface Repeats {
  least?: number;
  most?: number;
  seconds?: number;
  warmUp?: boolean;
}

export interface Timed<Result> {
  seconds: number;
  result: Result;
}

export async function timeOnce<Result>(call: () => Result | Promise<Result>): Promise<Timed<Result>> {
  const start = performance.now();
  const result = await call();
  return { seconds: (performance.now() - start) / 1000, result };
}

/** The median time of `call` after one warm-up, and its last result. */
export async function timeMedian<Result>(
  call: () => Result | Promise<Result>,
  { least = 3, most = 9, seconds = 1, warmUp = true }: Repeats = {},
): Promise<Timed<Result>> {
  if (warmUp) await call();
  const times: number[] = [];
  for (let total = 0; ;) {
    const run = await timeOnce(call);
    times.push(run.seconds);
    total += run.seconds;
    const isEnough = times.length >= most || (times.length >= least && total >= seconds);
    if (isEnough) return { seconds: median(times) ?? NaN, result: run.result };
  }
}
