// Progress reports, abort, and letting the event loop turn during a long fit.
import { nextTask } from './next-task';

export interface Progress {
  /** What is being done: `seeding`, `lloyd`, `refining` and so on. */
  phase: string;
  /** Steps finished in this phase: centres chosen, iterations run. */
  iteration: number;
  /** The distortion J so far. */
  cost: number;
}

export interface MonitorOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Call it between steps, and await what it returns. It throws once the signal is aborted. */
export type Monitor = (progress: Progress) => Promise<void> | undefined;

/** An upload, a pass and the loop around them each keep a clock, so a turn can take two or three times this to come. */
export const LONGEST_BLOCK_MS = 20;

/** Gives a function to call between pieces of work, and await. It lets the event loop turn when that is due. */
export function createPause(signal?: AbortSignal): () => Promise<void> | undefined {
  signal?.throwIfAborted();
  let lastTurn = Date.now();
  async function turn(): Promise<void> {
    await nextTask();
    lastTurn = Date.now();
    signal?.throwIfAborted();
  }
  return () => {
    signal?.throwIfAborted();
    return Date.now() - lastTurn < LONGEST_BLOCK_MS ? undefined : turn();
  };
}

export function createMonitor({ signal, onProgress }: MonitorOptions): Monitor {
  const pause = createPause(signal);
  return (progress) => {
    onProgress?.(progress);
    return pause();
  };
}
