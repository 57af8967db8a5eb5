// Refuses, before anything is read, a fit that this machine's memory cannot hold.
import { builtin } from '../builtin';
import { KMeansError } from '../errors';

export interface MatrixSize {
  rows: number;
  cols: number;
  float32: boolean;
}

/** Beside each value, a 16-bit copy to filter with. Beside each row, its label, bounds and distances. */
const FILTER_BYTES = 2;
const ROW_BYTES = 48;
/** Asking the system takes longer than a small fit. */
const LEAST_CHECKED_BYTES = 2 ** 26;

/**
 * The most that this process could hold, by what Node says; a browser does not say. What it holds now counts
 * too, as that may be an earlier fit's, and free for the next.
 */
function availableBytes(): number {
  const { process } = globalThis;
  const os = builtin<{ freemem(): number; totalmem(): number }>('node:os');
  // An edge runtime's stand-in for the module counts no memory at all.
  if (!os?.totalmem()) return Infinity;
  // Only Linux counts as free the caches that it would give up.
  const machine = process.platform === 'linux' ? os.freemem() + process.memoryUsage.rss() : os.totalmem();
  return Math.min(machine, process.constrainedMemory() || Infinity);
}

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}

/** The bytes of the rows, and of the least that a fit keeps beside them. */
export function memoryFor({ rows, cols, float32 }: MatrixSize): number {
  return rows * (cols * ((float32 ? 4 : 8) + FILTER_BYTES) + ROW_BYTES);
}

/** Throws unless there is room for a fit beside `heldBytes`, which the process must keep meanwhile. */
export function checkMemory(size: MatrixSize, heldBytes = 0): void {
  const { rows, cols } = size;
  const needed = memoryFor(size);
  if (needed < LEAST_CHECKED_BYTES) return;
  const spare = Math.max(0, availableBytes() - heldBytes);
  if (needed <= spare) return;
  const message = `${rows} rows × ${cols} columns need at least ${gigabytes(needed)} of memory, and this machine has ${gigabytes(spare)} to spare. Fit them as a stream of batches, or spread them over more machines as workers (the bullmq backend).`;
  throw new KMeansError('too-large', message, { reason: 'memory', params: { rows, cols, needed, spare } });
}
