import { jsBackend, kmeans, predict, score } from 'kmeans-kit';
import { skipWithoutAdapter } from '@kmeans-kit/tests/support/webgpu';
import { describe, expect, it, vi } from 'vitest';
import { webgpuBackend } from '../src';
import { Queue } from '../src/gpu/queue';

// Half of it pays for 57 tied rows of two columns.
vi.mock('../src/gpu/watchdog', async (original) => ({ ...(await original()), MOST_WORK: 2 ** 22 }));

const backend = webgpuBackend({ onWarning() {} });

describe.skipIf(skipWithoutAdapter)("within the watchdog's budget", () => {
  it('tied rows are settled over many submissions, and others in one', async () => {
    const model = (
      await kmeans(
        [
          [-1, 0],
          [1, 0],
        ],
        { k: 2, backend: jsBackend() },
      )
    ).model;
    const dispatch = vi.spyOn(Queue.prototype, 'dispatch');
    const settles = () => dispatch.mock.calls.splice(0).filter(([{ name }]) => name === 'settle').length;
    const line = (x: number) => Array.from({ length: 2000 }, (_, y) => [x, y / 1000]);
    await predict(model, line(0.5), { backend });
    expect(settles()).toBe(1);
    expect(new Set(await predict(model, line(0), { backend }))).toEqual(new Set([0]));
    // Each of the 125 workgroups may have claimed a row before the budget is seen to be spent.
    expect(settles()).toBeGreaterThan(2000 / (57 + 125));
    expect(await score(model, line(0), { backend })).toBe(
      await score(model, line(0), { backend: jsBackend() }),
    );
    dispatch.mockRestore();
  });

  it('a fit on a lattice is that of every other backend', async () => {
    const lattice = Array.from({ length: 4000 }, (_, row) => [row % 3, Math.floor(row / 3) % 3]);
    const options = { k: 4, maxIterations: 3 };
    expect(await kmeans(lattice, { ...options, backend })).toEqual(
      await kmeans(lattice, { ...options, backend: jsBackend() }),
    );
  });
});
