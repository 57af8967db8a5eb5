// Ctrl-C for a command that has things to clear away outside the process.
import { constants } from 'node:os';
import { clearProgress } from './progress';

export interface Interrupt {
  signal: AbortSignal;
  /** Ends the process as the signal would have, if one has come. */
  exitIfSignalled(): void;
}

/** From now on SIGINT and SIGTERM abort the signal, and end the process after `graceMs` or when they come again. */
export function catchInterrupts(graceMs: number): Interrupt {
  const controller = new AbortController();
  let exitCode: number | undefined;
  function exitIfSignalled(): void {
    if (exitCode === undefined) return;
    clearProgress();
    process.exit(exitCode);
  }
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => {
      exitIfSignalled();
      exitCode = 128 + constants.signals[name];
      controller.abort();
      setTimeout(exitIfSignalled, graceMs);
    });
  }
  return { signal: controller.signal, exitIfSignalled };
}
