import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Worker } from 'node:worker_threads';
import { createProblem } from '@kmeans-kit/conformance';
import { kmeans } from '@kmeans-kit/core';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ASSIGN, WORKING_AT } from '../assembly/constants';
import { wasmBackend } from '../src';
import { Engine } from '../src/engine';

const { matrix } = createProblem({
  rows: 60_000,
  cols: 16,
  k: 40,
  kind: 'blobs',
  array: 'float32',
  weighting: 'none',
  seed: 1,
});
const options = { k: 400, init: 'random', effort: 'fast', maxIterations: 8 } as const;
const fit = (threads: number) => kmeans(matrix, { ...options, backend: wasmBackend({ threads }) });

let workers: Worker[];
const note = (worker: Worker) => workers.push(worker);
const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

beforeEach(() => {
  workers = [];
  process.on('worker', note);
});

afterEach(() => {
  process.off('worker', note);
  vi.restoreAllMocks();
});

// Engines are kept by thread count, so each test asks for its own.

it('small inputs start no thread', async () => {
  const rows = Array.from({ length: 150 }, (_, row) => [row % 13, row % 5]);
  for (let seed = 0; seed < 50; seed++)
    await kmeans(rows, { k: 3, seed, backend: wasmBackend({ threads: 8 }) });
  await nextTurn();
  expect(workers).toEqual([]);
});

it('large inputs use the threads asked for, and give the result of one', async () => {
  expect(await fit(4)).toEqual(await fit(1));
  await nextTurn();
  expect(workers).toHaveLength(3);
});

it('a thread that dies between tasks does not disturb the fit', async () => {
  await fit(3);
  await nextTurn();
  const tensor = await wasmBackend({ threads: 3 }).upload({ matrix });
  const centroids = await tensor.gather([0, 1, 2, 3, 4, 5, 6]);
  const before = await tensor.classify(centroids);
  await new Promise((resolve) => setTimeout(resolve, 200));
  await workers[0].terminate();
  expect(await tensor.classify(centroids)).toEqual(before);
  await tensor.dispose();
});

it('a thread that dies inside a task fails that fit by name, and the next one works', async () => {
  const expected = await fit(2);
  await nextTurn();
  const exited = once(workers[0], 'exit');
  const { run } = Engine.prototype;
  const spy = vi.spyOn(Engine.prototype, 'run').mockImplementation(function (
    this: Engine,
    kernel,
    job,
    tasks,
    meanwhile,
  ) {
    if (kernel !== ASSIGN) return run.call(this, kernel, job, tasks, meanwhile);
    return run.call(this, kernel, job, tasks, () => {
      const words = new Int32Array(this.heap.buffer);
      while (Atomics.load(words, (WORKING_AT + 64) / 4) === 0);
      void workers[0].terminate();
    });
  });
  // With this many centroids the first pass is long enough to be caught in the middle.
  const doomed = kmeans(matrix, { ...options, k: 4000, backend: wasmBackend({ threads: 2 }) });
  await expect(doomed).rejects.toMatchObject({ code: 'backend', message: expect.stringMatching(/thread/) });
  spy.mockRestore();
  await exited;
  expect(await fit(2)).toEqual(expected);
});

it('idle threads do not keep the process alive', async () => {
  const script = `
    import { kmeans, wasmBackend } from 'kmeans-kit';
    let threads = 1;
    process.on('worker', () => threads++);
    process.on('exit', () => console.log(threads, process.getActiveResourcesInfo().includes('Timeout')));
    const data = Float32Array.from({ length: 400_000 }, (_, at) => Math.sin(at));
    await kmeans({ data, rows: 100_000, cols: 4 }, { k: 20, effort: 'fast', backend: wasmBackend({ threads: 2 }) });
    await new Promise((resolve) => setImmediate(resolve));`;
  const cwd = fileURLToPath(new URL('../../..', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
    cwd,
  });
  expect(stdout).toBe('2 false\n');
});

it('a bad thread count is refused by name', () => {
  expect(() => wasmBackend({ threads: 0 })).toThrow(
    'Option threads must be a whole number, 1 or more, not 0.',
  );
});
