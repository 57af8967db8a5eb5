// Holds every backend to the caller's signal, so that a device, thread or worker that never answers cannot hang a call.
import type { Tensor } from './backend';

/** How long after an abort a backend has to finish what it is doing. Past that, it tidies up unawaited. */
const GRACE_MS = 500;

/** One listener serves all of a signal's waits, since Node warns of a leak past ten. */
const listenersBySignal = new WeakMap<AbortSignal, Set<() => void>>();

/** Calls `listener` once the signal is aborted, or now if it is. Gives the function that stops listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = listenersBySignal.get(signal) ?? new Set();
  if (!listenersBySignal.has(signal)) listenOnce(signal, listeners);
  if (signal.aborted) listener();
  else listeners.add(listener);
  return () => void listeners.delete(listener);
}

function listenOnce(signal: AbortSignal, listeners: Set<() => void>): void {
  listenersBySignal.set(signal, listeners);
  signal.addEventListener('abort', () => listeners.forEach((listener) => listener()), { once: true });
}

/** Settles as `work` does, unless that outlasts an abort by the grace: then as `giveUp` does. */
function withinGrace<T>(work: Promise<T>, signal: AbortSignal, giveUp: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopListening = onAbort(signal, () => (timer = setTimeout(() => resolve(giveUp()), GRACE_MS)));
    const end = (): void => {
      stopListening();
      if (timer !== undefined) clearTimeout(timer);
    };
    work.then(end, end);
    work.then(resolve, reject);
  });
}

const ignore = (): void => undefined;

/** An upload that ends with the signal. A tensor that comes too late is freed. */
export function guardUpload(upload: Promise<Tensor>, signal?: AbortSignal): Promise<Tensor> {
  if (!signal || !(upload instanceof Promise)) return upload;
  return withinGrace(upload, signal, () => {
    upload.then((tensor) => tensor.dispose()).catch(ignore);
    return Promise.reject(signal.reason);
  });
}

/** The items, with each wait for one ended by the signal. A source that has stalled is closed once it goes on. */
export function guardItems<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  signal?: AbortSignal,
): Iterable<Item> | AsyncIterable<Item> {
  if (!signal || !(Symbol.asyncIterator in items)) return items;
  const source = items[Symbol.asyncIterator]();
  const close = async (): Promise<IteratorResult<Item>> =>
    (await source.return?.()) ?? { done: true, value: undefined };
  const next = (): Promise<IteratorResult<Item>> =>
    withinGrace(Promise.resolve(source.next()), signal, () => {
      close().catch(ignore);
      return Promise.reject(signal.reason);
    });
  return { [Symbol.asyncIterator]: () => ({ next, return: close }) };
}

/**
 * The tensor, with each operation of it and of its runs and seedings ended by the signal, and preceded by `check`.
 * Memory is never freed under an operation that has been given up: its disposals wait their turn, unawaited.
 */
export function guardTensor(tensor: Tensor, signal?: AbortSignal, check?: () => void): Tensor {
  if (!signal && !check) return tensor;
  let abandoned: Promise<unknown> | undefined;

  function perform(name: string, operation: () => unknown): unknown {
    if (name !== 'dispose') {
      signal?.throwIfAborted();
      check?.();
    } else if (abandoned) {
      abandoned = abandoned.then(operation).catch(ignore);
      return Promise.resolve();
    }
    const outcome = operation();
    if (name.startsWith('start')) return guard(outcome as object);
    if (!signal || !(outcome instanceof Promise)) return outcome;
    return withinGrace(outcome, signal, () => {
      abandoned = outcome.catch(ignore);
      return name === 'dispose' ? Promise.resolve() : Promise.reject(signal.reason);
    });
  }

  function guard<Target extends object>(target: Target): Target {
    return new Proxy(target, {
      get(_, name) {
        const member: unknown = Reflect.get(target, name);
        if (typeof member !== 'function') return member;
        return (...args: unknown[]) => perform(String(name), () => member.apply(target, args));
      },
    });
  }

  return guard(tensor);
}
