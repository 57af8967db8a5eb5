// Frees a paused fit that can no longer go on, since a generator that is not resumed never reaches its `finally`.
import { onAbort } from '../tensor/guard';

/** It must not refer to the generator or to anything of the caller's, or that would never be collected. */
type Free = () => void;

let dropped: FinalizationRegistry<Free> | undefined;

/** Disposes of the parts in turn, once however often it is called. */
export function disposer(parts: readonly { dispose(): Promise<void> }[]): () => Promise<void> {
  let done: Promise<void> | undefined;
  const disposeAll = async (): Promise<void> => {
    for (const part of parts) await part.dispose();
  };
  return () => (done ??= disposeAll());
}

/** A failure has no one to hear of it here. A generator that is resumed after all meets it again. */
function quietly(dispose: () => Promise<void>): Free {
  return () => void dispose().catch(() => undefined);
}

/** Yields the value. If the signal aborts meanwhile, or the generator is collected, `dispose` is called. */
export function* pauseAt<Value>(
  value: Value,
  dispose: () => Promise<void>,
  signal?: AbortSignal,
): Generator<Value, void> {
  const free = quietly(dispose);
  const stopListening = signal && onAbort(signal, free);
  // Only the paused generator holds this.
  const token = {};
  if ('FinalizationRegistry' in globalThis) dropped ??= new FinalizationRegistry((held) => held());
  dropped?.register(token, free, token);
  try {
    yield value;
  } finally {
    dropped?.unregister(token);
    stopListening?.();
  }
  signal?.throwIfAborted();
}
