// Progress reports, abort, and letting the event loop turn during a long fit.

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

const LONGEST_BLOCK_MS = 40;

/** A message, unlike a timer, is not delayed by browsers. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export function createMonitor({ signal, onProgress }: MonitorOptions): Monitor {
  signal?.throwIfAborted();
  let lastTurn = Date.now();
  return (progress) => {
    onProgress?.(progress);
    signal?.throwIfAborted();
    if (Date.now() - lastTurn < LONGEST_BLOCK_MS) return undefined;
    return nextTask().then(() => {
      lastTurn = Date.now();
      signal?.throwIfAborted();
    });
  };
}
