import { jsBackend } from '@kmeans-kit/backend-js';
import { kmeans, type TensorBackend } from '@kmeans-kit/core';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { compare } from '../src';
import { timingOf } from '../src/compare/timing';

const POINTS = [[0, 0], [0, 2], [10, 0], [10, 2], [20, 0], [20, 2]]; // prettier-ignore

// The clock moves only when a backend says so, which makes every time exact.
let now = 0;
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => now));
afterEach(() => void vi.restoreAllMocks());

/** The js backend, whose nth call takes `milliseconds(n)`. */
function taking(name: string, milliseconds: (call: number) => number): TensorBackend {
  const js = jsBackend();
  let calls = 0;
  return { name, upload: (points) => ((now += milliseconds(calls++)), js.upload(points)) };
}
const race = (backends: Parameters<typeof compare>[1]['backends'], more = {}) =>
  compare(POINTS, { k: 3, effort: 'fast', backends, ...more });

it('takes the median, and the order statistics that bound it', () => {
  expect(timingOf([9, 1, 4, 2])).toEqual({ median: 3, low: 1, high: 9, runs: 4 });
  // Of 15 runs, the 4th to the 12th hold the median with probability 0.965.
  expect(timingOf(Array.from({ length: 15 }, (_, i) => 15 - i))).toEqual({
    median: 8,
    low: 4,
    high: 12,
    runs: 15,
  });
});

it('keeps a slow first call out of the median, and names a clear winner', async () => {
  const result = await race([taking('steady', () => 60), taking('cold', (call) => (call ? 20 : 900))]);
  expect(result.entries[1]).toMatchObject({
    name: 'cold',
    fit: { median: 0.02, runs: 15 },
    predict: { median: 0.02 },
    firstCall: { seconds: 0.9, peakBytes: null },
    inertia: 6,
    agreement: 1,
  });
  expect(result.fastest).toEqual({ fit: ['cold'], predict: ['cold'] });
  expect(result.summary).toContain('Fit: cold is fastest, 3.0× as fast as steady.');
  expect(structuredClone(result)).toEqual(result);
});

it.each([
  ['a small steady lead', () => 21],
  ['a large lead inside the spread', (call: number) => [15, 40, 60][call % 3]],
])('finds %s too close to call', async (_, milliseconds) => {
  const result = await race([taking('a', () => 20), taking('b', milliseconds), taking('c', () => 200)]);
  expect(result.fastest.fit).toEqual(['a', 'b']);
  expect(result.summary).toContain('Fit: too close to call between a and b.');
});

it('runs a slow backend three times, unless told how often', async () => {
  const runs = async (more = {}) => (await race([taking('slow', () => 3000)], more)).entries[0].fit.runs;
  expect([await runs(), await runs({ repeats: 5 })]).toEqual([3, 5]);
});

it('reports a backend that fails to load, fails later, or gives other labels', async () => {
  const honest = taking('honest', () => 50);
  const wrong: TensorBackend = {
    name: 'wrong',
    upload: ({ matrix }) => honest.upload({ matrix: { ...matrix, data: matrix.data.toReversed().sort() } }),
  };
  const tired = taking('tired', (call) => (call < 12 ? 50 : JSON.parse('{')));
  const result = await race([
    { name: 'absent', load: () => Promise.reject(new Error('No driver.')) },
    honest,
    wrong,
    tired,
  ]);
  expect(result.unavailable).toMatchObject([{ name: 'absent', reason: 'No driver.' }, { name: 'tired' }]);
  expect(result.disagreeing).toEqual(['wrong']);
  expect(result.summary).toMatch(/^The labels of wrong differ/);
});

it('sets efforts and algorithms side by side, with the inertia that kmeans gives', async () => {
  const points = Array.from({ length: 60 }, (_, row) => [Math.sin(row * row), Math.cos(7 * row)]);
  const backend = { ...taking('js', () => 400), runtime: 'test' };
  const grid = { efforts: ['fast', 'balanced'], algorithms: ['lloyd', 'bisecting'] } as const;
  const { entries, disagreeing, lowestInertia } = await compare(points, {
    k: 8,
    backends: [backend],
    ...grid,
  });
  expect(entries.map(({ name }) => name)).toEqual([
    'js lloyd fast',
    'js lloyd balanced',
    'js bisecting fast',
    'js bisecting balanced',
  ]);
  for (const { effort, algorithm, inertia, runtime } of entries) {
    expect([inertia, runtime]).toEqual([
      (await kmeans(points, { k: 8, effort, algorithm, backend })).inertia,
      'test',
    ]);
  }
  expect(lowestInertia).toContain('js lloyd balanced');
  expect(lowestInertia).not.toContain('js lloyd fast');
  expect(disagreeing).toEqual([]);
});

it('includes the peers that are installed, where they would solve the same problem', async () => {
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 50));
  const { entries } = await compare(POINTS, { k: 1, backends: [jsBackend()], peers: true });
  expect(entries).toMatchObject(
    ['js', 'ml-kmeans', 'skmeans'].map((name) => ({ name, inertia: 406, agreement: 1 })),
  );

  const importPeer = () => Promise.reject(new Error('Not found.'));
  expect((await race([jsBackend(), 'skmeans'], { peers: true, importPeer })).unavailable).toMatchObject([
    { name: 'skmeans', reason: 'Install it: npm install skmeans' },
  ]);
  expect((await race([jsBackend(), 'skmeans'], { weights: [1, 1, 1, 1, 1, 2] })).unavailable).toMatchObject([
    { name: 'skmeans', reason: 'It takes no weights.' },
  ]);
});

it('refuses bad data and options, and stops when aborted', async () => {
  const backends = [taking('js', () => 50)];
  await expect(compare([[1], [NaN]], { k: 1, backends })).rejects.toMatchObject({
    code: 'invalid-data',
    row: 1,
  });
  await expect(race(['wasm' as never])).rejects.toMatchObject({ option: 'backends' });
  await expect(race(backends, { efforts: ['hard'] })).rejects.toMatchObject({ option: 'efforts' });
  const controller = new AbortController();
  const onProgress = ({ round }: { round: number }) => round === 2 && controller.abort();
  await expect(race(backends, { signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
});
