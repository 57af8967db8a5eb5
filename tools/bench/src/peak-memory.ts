// Resident memory, read from Linux. getrusage would not do: its peak includes the parent's, and can't be reset.
import { readFileSync, writeFileSync } from 'node:fs';

const RESET_PEAK = '5';

/** The most memory that this process has held, in bytes, threads included. */
export function peakResidentBytes(): number {
  return Number(/VmHWM:\s*(\d+) kB/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]) * 1024;
}

/** How far `call` raises resident memory above its present level, in bytes. */
export async function extraPeakBytes(call: () => Promise<unknown>): Promise<number> {
  writeFileSync('/proc/self/clear_refs', RESET_PEAK);
  const before = peakResidentBytes();
  await call();
  return peakResidentBytes() - before;
}
