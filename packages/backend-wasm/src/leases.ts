// Lets tensors share engines, and keeps an engine warm for a moment after its last tensor is gone.
import { Engine } from './engine';

/** What tensors may expect to use of an engine's 4 GiB. The rest is for the tables that grow with k. */
export const ENGINE_BYTES = 3 * 2 ** 30;
/** WebAssembly memory cannot shrink, so an idle engine above this size is dropped after a while. */
const SMALL_BYTES = 16 * 2 ** 20;
const IDLE_MILLISECONDS = 3000;

interface Entry {
  threads: number;
  ready: Promise<Engine>;
  engine?: Engine;
  reserved: number;
  idleTimer?: ReturnType<typeof setTimeout>;
}

const entries = new Set<Entry>();

export interface Lease {
  engine: Engine;
  release(): void;
}

function entryFor(threads: number, bytes: number): Entry {
  for (const entry of entries) {
    const fits = entry.reserved === 0 || entry.reserved + bytes <= ENGINE_BYTES;
    if (entry.threads === threads && fits && !entry.engine?.damaged) return entry;
  }
  const entry = { threads, ready: Engine.create(threads), reserved: 0 };
  entries.add(entry);
  return entry;
}

function retireWhenIdle(entry: Entry, engine: Engine): void {
  if (engine.activeThreads === 1 && !engine.damaged && engine.heap.buffer.byteLength <= SMALL_BYTES) return;
  if (entry.idleTimer !== undefined) clearTimeout(entry.idleTimer);
  entry.idleTimer = setTimeout(() => {
    if (entry.reserved > 0) return;
    entries.delete(entry);
    engine.close();
  }, IDLE_MILLISECONDS);
  entry.idleTimer.unref?.();
}

export async function leaseEngine(threads: number, bytes: number): Promise<Lease> {
  const entry = entryFor(threads, bytes);
  entry.reserved += bytes;
  try {
    entry.engine ??= await entry.ready;
  } catch (error) {
    entries.delete(entry);
    throw error;
  }
  const { engine } = entry;
  return {
    engine,
    release() {
      entry.reserved -= bytes;
      if (entry.reserved === 0) retireWhenIdle(entry, engine);
    },
  };
}
