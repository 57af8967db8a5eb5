import { kmeans } from '@kmeans-kit/core';
import { afterEach, expect, it, vi } from 'vitest';
import { tfjsBackend } from '../src';

const fit = () => kmeans([1, 2, 9], { k: 2, backend: tfjsBackend() });

afterEach(() => void vi.resetModules());

it('says what to install if TensorFlow.js is missing', async () => {
  vi.doMock('@tensorflow/tfjs', () => Promise.reject(new Error('Cannot find package')));
  await expect(fit()).rejects.toMatchObject({
    code: 'backend',
    message: expect.stringContaining('npm install @tensorflow/tfjs'),
  });
});

it('refuses a runtime with 16-bit floats', async () => {
  vi.doMock('@tensorflow/tfjs', () => ({
    ready() {},
    getBackend: () => 'webgl',
    env: () => ({ getBool: () => false }),
  }));
  await expect(fit()).rejects.toThrow('webgl runtime has only 16-bit floats');
});

it.each([
  [2 ** 10, 'less than float32'],
  [2 ** 23, [[1.5], [9]]],
])(
  'tries the native runtime, and refuses one that multiplies in TF32: fractions of 1 / %i',
  async (steps, outcome) => {
    vi.doUnmock('@tensorflow/tfjs');
    const tf = await import('@tensorflow/tfjs');
    const coarse = (values) => tf.div(tf.round(tf.mul(values, steps)), steps);
    vi.doMock('@tensorflow/tfjs', () => ({
      ...tf,
      getBackend: () => 'tensorflow',
      matMul: (a, b) => tf.matMul(coarse(a), b),
    }));
    const got = await fit().then(
      ({ centroids }) => centroids,
      ({ message }) => message,
    );
    expect(got).toEqual(typeof outcome === 'string' ? expect.stringContaining(outcome) : outcome);
  },
);

it('names a bad option', () => {
  expect(() => tfjsBackend({ maxTensorSize: 0 })).toThrow('Option maxTensorSize must be');
});
