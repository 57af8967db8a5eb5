import { jsBackend } from 'kmeans-kit';
import { kmeans, type KMeansOptions, kmeansSteps, type Progress, type TensorBackend } from '@kmeans-kit/core';
import { describe, expect, it } from 'vitest';
import { noise } from './support/noise';

const points = noise(200, 2);

/** A backend that knows which of its tensors, runs and seedings are open, and can fail at its nth call. */
function watched(failingCall = Infinity) {
  const state = { open: new Set<object>(), calls: 0 };
  const watch = <T extends object>(target: T): T => {
    state.open.add(target);
    return new Proxy(target, {
      get(_, name: string) {
        const member = Reflect.get(target, name);
        if (typeof member !== 'function') return member;
        return (...args: unknown[]) => {
          if (name.startsWith('start')) return watch(member.apply(target, args));
          if (name === 'dispose') expect(state.open.delete(target)).toBe(true);
          else if (++state.calls === failingCall) return Promise.reject(new Error('Device lost.'));
          return member.apply(target, args);
        };
      },
    });
  };
  const backend: TensorBackend = {
    name: 'watched',
    upload: async (given) => watch(await jsBackend().upload(given)),
  };
  return { backend, state };
}

describe('progress', () => {
  it('counts the centres chosen, then the iterations with their J', async () => {
    const reports: Progress[] = [];
    const result = await kmeans(points, {
      k: 4,
      effort: 'fast',
      backend: jsBackend(),
      onProgress: (report) => reports.push(report),
    });
    expect(reports).toEqual([
      ...[2, 3, 4].map((iteration) => ({ phase: 'seeding', iteration, cost: expect.any(Number) })),
      ...result.history.map((cost, index) => ({
        phase: 'lloyd',
        iteration: index + 1,
        cost: expect.closeTo(cost, 8),
      })),
    ]);
  });
});

describe('an abort', () => {
  it('before the call uploads nothing', async () => {
    const backend = { name: 'unused', upload: () => expect.unreachable() };
    const signal = AbortSignal.abort();
    await expect(kmeans(points, { k: 2, backend, signal })).rejects.toBe(signal.reason);
    await expect(kmeansSteps(points, { k: 2, backend, signal }).next()).rejects.toBe(signal.reason);
  });

  it('from a timer is heard during a fit that never waits', async () => {
    const controller = new AbortController();
    const onProgress = ({ iteration }: Progress) => {
      if (iteration === 2) setTimeout(() => controller.abort());
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    };
    const { signal } = controller;
    await expect(kmeans(points, { k: 50, backend: jsBackend(), signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});

describe.each<Partial<KMeansOptions>>([{}, { init: 'kmeans||', effort: 'fast' }])(
  'everything on the backend is freed, with %o,',
  (options) => {
    const few = points.slice(0, 30);

    it('after an abort at any report', async () => {
      let reports = 0;
      await kmeans(few, { k: 3, ...options, backend: jsBackend(), onProgress: () => reports++ });
      for (let last = 1; last <= reports; last++) {
        const { backend, state } = watched();
        const controller = new AbortController();
        let seen = 0;
        const onProgress = () => ++seen === last && controller.abort();
        await expect(
          kmeans(few, { k: 3, ...options, backend, signal: controller.signal, onProgress }),
        ).rejects.toMatchObject({ name: 'AbortError' });
        expect([seen, state.open.size]).toEqual([last, 0]);
      }
    });

    it('after success, and after a failure of any call', async () => {
      const whole = watched();
      await kmeans(few, { k: 3, ...options, backend: whole.backend });
      expect(whole.state.open.size).toBe(0);
      for (let call = 1; call <= whole.state.calls; call++) {
        const { backend, state } = watched(call);
        await expect(kmeans(few, { k: 3, ...options, backend })).rejects.toThrow('Device lost.');
        expect(state.open.size).toBe(0);
      }
    });
  },
);

it('the backend is freed after bad input found late, and after steps left early', async () => {
  const { backend, state } = watched();
  await expect(kmeans(points, { k: 201, backend })).rejects.toThrow('200 rows');
  await expect(kmeans([1e-200], { k: 1, backend })).rejects.toThrow('range');
  for await (const step of kmeansSteps(points, { k: 5, backend })) {
    expect(state.open.size).toBe(2);
    if (step.iteration === 1) break;
  }
  expect(state.open.size).toBe(0);
});
