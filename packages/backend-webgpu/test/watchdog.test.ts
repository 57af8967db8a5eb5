import { checkNearestN, checkShortlists, createProblem } from '@kmeans-kit/conformance';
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

  it.each(['blobs', 'ties'] as const)('rankings of %s are cut into parts, and stay exact', async (kind) => {
    const shape = { rows: 301, cols: 2, k: 150 };
    const problem = createProblem({ ...shape, kind, array: 'float32', weighting: 'fractions', seed: 4 });
    const dispatch = vi.spyOn(Queue.prototype, 'dispatch');
    await checkNearestN(backend, problem);
    await checkShortlists(backend, problem, 5);
    const scans = dispatch.mock.calls.filter(([{ name }]) => name.startsWith('scan')).map((call) => call[2]);
    dispatch.mockRestore();
    expect(scans.some(({ first, start }) => first > 0 && start > 0)).toBe(true);
    expect(Math.max(...scans.map(({ start, end }) => end - start))).toBe(8);
  });

  it('a row that ties with every centroid gets the first of them', async () => {
    const data = Float32Array.from({ length: 40 }, (_, row) => (row % 2 ? 0 : 3));
    const tensor = await backend.upload({ matrix: { data, rows: 40, cols: 1 } });
    // The last two are the nearest to 3, and the furthest from 0.
    const centroids = new Float64Array(300).map((_, at) => (at < 298 ? (-1) ** at : at - 296));
    const { labels, squares } = await tensor.nearestN!(centroids, 2);
    await tensor.dispose();
    expect([...labels]).toEqual(Array(20).fill([299, 298, 0, 1]).flat());
    expect([...squares]).toEqual(Array(20).fill([0, 1, 1, 1]).flat());
  });

  it('a fit on a lattice is that of every other backend', async () => {
    const lattice = Array.from({ length: 4000 }, (_, row) => [row % 3, Math.floor(row / 3) % 3]);
    const options = { k: 4, maxIterations: 3 };
    expect(await kmeans(lattice, { ...options, backend })).toEqual(
      await kmeans(lattice, { ...options, backend: jsBackend() }),
    );
  });
});
