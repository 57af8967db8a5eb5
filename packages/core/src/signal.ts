// Signals of any origin: another realm's, a polyfill's, or one from before `throwIfAborted`.

export function isSignal(value: unknown): value is AbortSignal {
  const { aborted, addEventListener } = Object(value) as Partial<AbortSignal>;
  return typeof aborted === 'boolean' && typeof addEventListener === 'function';
}

/** One stand-in for each signal, so that calls which share a signal still share a listener. */
const standIns = new WeakMap<AbortSignal, AbortSignal>();

/** The signal itself, or a view of it with the `reason` and `throwIfAborted` that it lacks. */
export function completeSignal(signal: AbortSignal): AbortSignal {
  if (typeof signal.throwIfAborted === 'function') return signal;
  const standIn =
    standIns.get(signal) ??
    ({
      get aborted() {
        return signal.aborted;
      },
      get reason() {
        return (
          signal.reason ?? Object.assign(new Error('This operation was aborted'), { name: 'AbortError' })
        );
      },
      throwIfAborted() {
        if (signal.aborted) throw this.reason;
      },
      addEventListener: signal.addEventListener.bind(signal),
      removeEventListener: signal.removeEventListener.bind(signal),
    } as AbortSignal);
  standIns.set(signal, standIn);
  return standIn;
}
