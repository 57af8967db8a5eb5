// A cache of one. Jobs name all that they need and cache it, because a cancel ends the worker and its memory.

/** Calls `make` only when its input differs, as JSON, from the last. */
export function keepLast<Input, Output>(make: (input: Input) => Output): (input: Input) => Output {
  let last: { key: string; output: Output } | undefined;
  return (input) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, output: make(input) };
    return last.output;
  };
}
