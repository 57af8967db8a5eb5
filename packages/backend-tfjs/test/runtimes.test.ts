import {
  createProblem,
  describeConformance,
  flat,
  KINDS,
  moveCentroids,
  somePoints,
  square,
} from '@kmeans-kit/conformance';
import { extentOf, kmeans, predict } from '@kmeans-kit/core';
import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { jsBackend } from 'kmeans-kit';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { tfjsBackend } from '../src';
import { uploadRows } from '../src/rows';

const { matrix } = createProblem({
  rows: 500,
  cols: 5,
  k: 4,
  kind: 'blobs',
  array: 'float64',
  weighting: 'none',
  seed: 1,
});

describe.each([
  { runtime: 'cpu', propertyCases: 2 },
  { runtime: 'wasm', propertyCases: 6 },
])('on the $runtime runtime', ({ runtime, propertyCases }) => {
  beforeAll(async () => expect(await tf.setBackend(runtime)).toBe(true));

  describeConformance('tfjs', tfjsBackend(), { describe, it, propertyCases, largeRows: 2001 });

  it('leaks no tensor over twenty fits, one aborted and one refused', async () => {
    const before = tf.memory().numTensors;
    const backend = tfjsBackend({ maxTensorSize: 1000 });
    for (let seed = 0; seed < 18; seed++) await kmeans(matrix, { k: 4, seed, effort: 'fast', backend });
    const stop = new AbortController();
    const onProgress = () => stop.abort(new Error('Enough'));
    await expect(kmeans(matrix, { k: 4, backend, signal: stop.signal, onProgress })).rejects.toThrow(
      'Enough',
    );
    await expect(kmeans(matrix, { k: 501, backend })).rejects.toThrow('Option k');
    expect(tf.memory().numTensors).toBe(before);
    expect(tf.getBackend()).toBe(runtime);
  });

  it('holds more rows than one tensor does in several, with the same result', async () => {
    const before = tf.memory().numTensors;
    const backend = tfjsBackend({ maxTensorSize: 700 });
    const tensor = await backend.upload({ matrix });
    expect(tf.memory().numTensors - before).toBe(5);
    await tensor.dispose();
    const options = { k: 4, effort: 'fast' } as const;
    expect(await kmeans(matrix, { ...options, backend })).toEqual(
      await kmeans(matrix, { ...options, backend: jsBackend() }),
    );
  });

  it('makes no tensor over its limit, with wide rows and many centroids', async () => {
    const wide = { data: new Float32Array(40 * 48).map((_, at) => Math.sin(at * at)), rows: 40, cols: 48 };
    const options = { k: 13, init: 'random', effort: 'fast', maxIterations: 2 } as const;
    const track = vi.spyOn(tf.engine(), 'trackTensor');
    const result = await kmeans(wide, { ...options, backend: tfjsBackend({ maxTensorSize: 256 }) });
    expect(Math.max(...track.mock.calls.map(([tensor]) => tensor.size))).toBe(250);
    track.mockRestore();
    expect(result).toEqual(await kmeans(wide, { ...options, backend: jsBackend() }));
    const tooSmall = tfjsBackend({ maxTensorSize: 49 });
    await expect(kmeans(wide, { k: 2, backend: tooSmall })).rejects.toMatchObject({ code: 'too-large' });
  });

  it('is not disturbed by scopes that the caller ends', async () => {
    const options = { k: 4, effort: 'fast' } as const;
    const before = tf.memory().numTensors;
    tf.engine().startScope();
    const onProgress = () => (tf.engine().endScope(), tf.engine().startScope());
    const result = await kmeans(matrix, { ...options, onProgress, backend: tfjsBackend() });
    expect(tf.memory().numTensors).toBe(before);
    tf.engine().endScope();
    expect(result).toEqual(await kmeans(matrix, { ...options, backend: jsBackend() }));
  });

  it('tells apart centroids that are too far out for float32', async () => {
    const model = {
      kind: 'kmeans',
      version: 1,
      metric: 'euclidean',
      centroids: [[3e100], [-1e100], [2e100]],
    };
    expect([...(await predict(model as never, [1, 2], { backend: tfjsBackend() }))]).toEqual([1, 1]);
  });

  it.each(KINDS)('keeps each tile within its declared error, on %s', async (kind) => {
    for (const [seed, cols] of [1, 3, 40, 700].entries()) {
      const problem = createProblem({
        rows: 20,
        cols,
        k: 6,
        kind,
        array: 'float64',
        weighting: 'none',
        seed,
      });
      const [centroids] = moveCentroids(somePoints(problem, 6), problem);
      const rows = uploadRows(tf, problem.matrix, extentOf(problem.matrix.data).largest, 1e6);
      const tile = await rows.distances(
        new Int32Array(20).map((_, row) => row),
        flat(centroids),
      );
      const { relative, absolute, scale, saturation } = rows.error;
      tile.forEach((value, at) => {
        const row = Math.floor(at / centroids.length);
        const truth = square(problem.matrix, row, centroids[at % centroids.length]);
        const error = value < saturation! ? Math.abs(value * scale! - truth) : value * scale! - truth;
        expect(error).toBeLessThanOrEqual(relative * truth + absolute![row]);
      });
      await rows.dispose();
    }
  });
});
