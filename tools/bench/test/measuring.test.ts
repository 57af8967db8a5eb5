import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { blobs, distinctRows } from '../src/data/generated.js';
import { inertiaOf } from '../src/data/inertia.js';
import { loadPoints, loadStart, toRows } from '../src/data/matrix.js';
import { customWorkload, workload } from '../src/data/workloads.js';
import { speedUp } from '../src/lloyd-runs.js';
import { settings } from '../src/settings.js';
import { timeMedian } from '../src/timing.js';

describe('timeMedian', () => {
  afterEach(() => vi.useRealTimers());

  function callTaking(...milliseconds: number[]) {
    vi.useFakeTimers({ toFake: ['performance'] });
    return vi.fn(() => void vi.advanceTimersByTime(milliseconds.shift()!));
  }

  it('leaves out the warm-up and takes the median', async () => {
    const call = callTaking(9000, 1000, 7000, 2000);
    expect((await timeMedian(call)).seconds).toBe(2);
    expect(call).toHaveBeenCalledTimes(4);
  });

  it('repeats a quick call up to the limit', async () => {
    const call = callTaking(...Array(20).fill(1));
    await timeMedian(call, { most: 5 });
    expect(call).toHaveBeenCalledTimes(6);
  });
});

it('takes the speed-up over the fastest peer', () => {
  expect(speedUp({ seconds: 2 }, [{ seconds: 9 }, { seconds: 6 }])).toBe(3);
  expect(speedUp({ seconds: 2 }, [])).toBeNaN();
});

it('sums squared distances to the labelled centroids', () => {
  const points = { data: Float32Array.of(0, 0, 3, 4, 9, 9), rows: 3, cols: 2 };
  expect(
    inertiaOf(
      points,
      [
        [0, 0],
        [9, 7],
      ],
      [0, 0, 1],
    ),
  ).toBe(29);
});

describe('workloads', () => {
  beforeAll(async () => {
    settings.cache = settings.data = await mkdtemp(join(tmpdir(), 'bench-'));
  });
  afterAll(() => rm(settings.cache, { recursive: true }));

  it('start from distinct rows, however many repeat', () => {
    const points = { data: Float32Array.of(0, 0, 0, 0, 0, 0, 1, 2), rows: 8, cols: 1 };
    expect([...distinctRows(points, 3)].sort()).toEqual([0, 1, 2]);
    expect(() => distinctRows(points, 4)).toThrow('fewer than 4 distinct rows');
  });

  it('are made once and read back unchanged', async () => {
    const make = vi.fn(() => blobs(20, 3));
    await customWorkload('small', { k: 2, make });
    const cached = await customWorkload('small', { k: 2, make });
    expect(make).toHaveBeenCalledOnce();
    expect(loadPoints(cached)).toEqual(blobs(20, 3));
    expect(toRows(blobs(20, 3))).toEqual(expect.arrayContaining(loadStart(cached)));
  });

  it('name a missing public set and the way to supply it', async () => {
    await expect(workload('birch')).rejects.toThrow(/birch3\.csv is not in .*--data/);
  });
});
