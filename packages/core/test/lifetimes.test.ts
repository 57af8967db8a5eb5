import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, it, vi } from 'vitest';
import { kernelBackend, kmeans, kmeansSteps } from '../src';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;
const POINTS = [0, 1, 2, 10, 11, 12];
const turn = () => new Promise((resolve) => setTimeout(resolve));

/** A device for one column, whose uploads and tiles each wait for a gate, if one is set. */
function gated() {
  const state = { live: 0, upload: undefined as unknown, tile: undefined as unknown };
  const backend = kernelBackend({
    name: 'gated',
    async upload({ data }) {
      state.live++;
      await state.upload;
      return {
        error: { relative: 1e-15 },
        async distances(rows, centroids) {
          await state.tile;
          return Float64Array.from(
            [...rows].flatMap((row) => [...centroids].map((at) => (data[row] - at) ** 2)),
          );
        },
        dispose: () => void state.live--,
      };
    },
  });
  return { backend, state };
}

describe('an abort', () => {
  it.each(['upload', 'tile'] as const)(
    'ends the wait for an %s, whose memory is freed once it comes',
    async (wait) => {
      const { backend, state } = gated();
      let open!: (value?: unknown) => void;
      const controller = new AbortController();
      // The abort comes only once the device is waiting at the gate.
      state[wait] = { then: (resolve) => ((open = resolve), controller.abort()) };
      const { signal } = controller;
      await expect(kmeans(POINTS, { k: 2, backend, signal })).rejects.toMatchObject({ name: 'AbortError' });
      expect(state.live).toBe(1);
      open();
      await vi.waitFor(() => expect(state.live).toBe(0));
    },
  );

  it('needs one listener, however many fits share the signal', async () => {
    const { backend } = gated();
    const { signal } = new AbortController();
    const listen = vi.spyOn(signal, 'addEventListener');
    await Promise.all(Array.from({ length: 20 }, () => kmeans(POINTS, { k: 2, backend, signal })));
    expect(listen).toHaveBeenCalledOnce();
  });
});

describe('a paused fit', () => {
  it('is freed once it is dropped, and not while it is held', async () => {
    const { backend, state } = gated();
    const { signal } = new AbortController();
    const held = kmeansSteps(POINTS, { k: 2, backend });
    await held.next();
    await (() => kmeansSteps(POINTS, { k: 2, backend, signal }).next())();
    expect(state.live).toBe(2);
    await vi.waitFor(() => (collect(), expect(state.live).toBe(1)), 10_000);
    collect();
    await turn();
    expect(state.live).toBe(1);
    expect((await held.next()).value).toMatchObject({ iteration: 1 });
    await held.return(undefined as never);
    expect(state.live).toBe(0);
  });

  it('is freed by an abort, which its next step reports', async () => {
    const { backend, state } = gated();
    const controller = new AbortController();
    const steps = kmeansSteps(POINTS, { k: 2, backend, signal: controller.signal });
    await steps.next();
    controller.abort(new Error('Enough'));
    await turn();
    expect(state.live).toBe(0);
    await expect(steps.next()).rejects.toThrow('Enough');
    expect(state.live).toBe(0);
  });
});
