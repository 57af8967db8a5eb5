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

it('names a bad option', () => {
  expect(() => tfjsBackend({ maxTensorSize: 0 })).toThrow('Option maxTensorSize must be');
});
